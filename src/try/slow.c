#include "try/search.h"

#include <string.h>

/* A hurried run gets this part of the limit. A start is slow if it takes this part. */
static const double hurry = 0.125, least_seconds = 0.25, slow_start = 0.4;

/* A FILE of thousands of cases would otherwise be hurried many times. */
enum { TIME_OUTS_MAX = 6 };

try_runner try_hurried(try_runner runner, double start) {
    const double part = runner.job.seconds * hurry;
    runner.job.patience = (part > least_seconds ? part : least_seconds) + 2 * start;
    return runner;
}

static try_outcome run_slice(const try_runner *runner, const cases_batch *batch, size_t first,
                             size_t count) {
    cases_batch slice = cases_slice(batch, first, count);
    const try_outcome outcome = try_run_batch(runner, &slice);
    cases_free(&slice);
    return outcome;
}

/* The index of the case that ends the shortest prefix that a hurried run cannot finish. */
static size_t find_suspect(const try_runner *hurried, const cases_batch *batch) {
    size_t passes = 0, fails = batch->count;
    for (int time_outs = 0; passes + 1 < fails && time_outs < TIME_OUTS_MAX;) {
        const size_t middle = (passes + fails) / 2;
        if (run_slice(hurried, batch, 0, middle).kind < TRY_SLOW) {
            passes = middle;
        } else {
            fails = middle;
            time_outs++;
        }
    }
    return fails - 1;
}

/* Makes a part of the failure the whole of it, if that part is too slow. Returns how it ran. */
static try_outcome adopt_if_slow(const try_runner *runner, try_failure *failure, size_t first,
                                 size_t count) {
    const try_outcome outcome = run_slice(runner, &failure->batch, first, count);
    if (outcome.kind >= TRY_SLOW) {
        cases_replace(&failure->batch, cases_slice(&failure->batch, first, count));
        failure->outcome = outcome;
    }
    return outcome;
}

/* Returns the evidence, if it finds no one case. */
static unsigned find_case(const try_runner *runner, const try_runner *hurried,
                          try_failure *failure) {
    const size_t count = failure->batch.count;
    const size_t suspect = find_suspect(hurried, &failure->batch);
    /* If earlier cases passed in a hurry, one that only waits need not wait its full time again. */
    const bool only_waits = failure->outcome.kind == TRY_STALLED && suspect > 0;
    const try_outcome alone = adopt_if_slow(only_waits ? hurried : runner, failure, suspect, 1);
    if (alone.kind >= TRY_SLOW)
        return 0;

    /* If it is merely slow, the cases are getting harder, and the last is the hardest. */
    const bool is_last = suspect + 1 == count;
    if (alone.ending.seconds > hurried->job.patience / 2)
        return !is_last && adopt_if_slow(runner, failure, count - 1, 1).kind >= TRY_SLOW
                   ? 0
                   : TRY_TOGETHER;

    /* It is quick, so those before it play a part; unless the search gave up before they passed. */
    const bool was_searched_fully = count <= 1U << TIME_OUTS_MAX;
    if (was_searched_fully &&
        (is_last || adopt_if_slow(runner, failure, 0, suspect + 1).kind >= TRY_SLOW))
        return failure->batch.count > 1 ? TRY_NEEDS_EARLIER : 0;
    return TRY_TOGETHER;
}

void try_narrow(const try_runner *runner, try_failure *failure) {
    double start = 0; /* the time that the smallest case takes */
    if (failure->outcome.kind == TRY_SLOW || failure->batch.count > 1) {
        /* With more time, a slow start comes to an end, and an endless loop does not. */
        try_runner patient = *runner;
        patient.job.seconds *= 2;
        cases_batch smallest = try_small_case(0);
        const try_outcome easy = try_run_batch(&patient, &smallest);
        const bool is_same = strcmp(smallest.items[0].text, failure->batch.items[0].text) == 0 &&
                             failure->batch.count == 1;
        if (easy.kind >= (is_same ? TRY_CRASH : TRY_SLOW) &&
            !(failure->evidence & TRY_PASSES_SOME)) {
            cases_replace(&failure->batch, smallest);
            failure->outcome = easy;
            failure->evidence |= TRY_FAILS_SMALLEST;
            return;
        }
        cases_free(&smallest);
        failure->evidence |= easy.kind < TRY_WRONG ? TRY_PASSES_SOME : 0U;
        start = easy.kind < TRY_CRASH ? easy.ending.seconds : 0;
    }
    const try_runner hurried = try_hurried(*runner, start);
    if (start > runner->job.seconds * slow_start)
        failure->evidence |= TRY_SLOW_START;
    else if (try_run_batch(&hurried, &failure->batch).kind < TRY_WRONG)
        failure->evidence |= TRY_FLAKY;
    else if (failure->batch.count > 1)
        failure->evidence |= find_case(runner, &hurried, failure);
}
