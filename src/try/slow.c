/* Each time-out costs a whole limit, so hurried runs make a guess. Only full runs are evidence. */
#include "try/search.h"

#include <string.h>

static const double slow_start = 0.4; /* of the limit */

/* The index of the case that ends the shortest prefix that a hurried run cannot finish, given that
 * the first `finishes` cases do. Runs that finish are cheap, so it cuts at a quarter. */
static size_t find_suspect(const try_runner *hurried, const cases_batch *batch, size_t finishes) {
    size_t hangs = batch->count;
    while (finishes + 1 < hangs) {
        const size_t middle = finishes + 1 + (hangs - finishes - 1) / 4;
        if (try_run_part(hurried, batch, 0, middle).kind == TRY_SLOW)
            hangs = middle;
        else
            finishes = middle;
    }
    return hangs - 1;
}

/* Makes a part of the failure the whole of it, if that part is too slow. Returns how it ran. */
static try_outcome adopt_if_slow(const try_runner *runner, try_failure *failure, size_t first,
                                 size_t count) {
    const try_outcome outcome = try_run_part(runner, &failure->batch, first, count);
    if (outcome.kind == TRY_SLOW) {
        cases_replace(&failure->batch, cases_slice(&failure->batch, first, count));
        failure->outcome = outcome;
    }
    return outcome;
}

/* Returns the evidence, if it finds no one case. */
static unsigned find_case(const try_runner *runner, try_runner hurried, try_failure *failure) {
    const size_t last = failure->batch.count - 1;
    const double quick = hurried.job.patience / 2;
    for (size_t finishes = 0; hurried.job.patience < runner->job.patience / 2;) {
        const size_t suspect = find_suspect(&hurried, &failure->batch, finishes);
        const try_outcome alone = adopt_if_slow(runner, failure, suspect, 1);
        if (alone.kind == TRY_SLOW)
            return 0;
        /* If it is merely slow, the cases are getting harder, and the last is the hardest. */
        if (alone.ending.seconds > quick)
            return suspect < last && adopt_if_slow(runner, failure, last, 1).kind == TRY_SLOW
                       ? 0
                       : TRY_TOGETHER;
        /* It is quick, and so are those before it. */
        const try_outcome prefix = suspect ? adopt_if_slow(runner, failure, 0, suspect + 1) : alone;
        if (prefix.kind == TRY_SLOW) /* more cases than the judge has are reason enough */
            return alone.kind < TRY_WRONG && suspect < PROBLEM_ROUND ? TRY_NEEDS_EARLIER
                                                                     : TRY_TOGETHER;
        if (suspect == last)
            return TRY_FLAKY;
        if (prefix.ending.seconds > quick)
            break;
        finishes = suspect + 1; /* a busy machine held the hurried run up */
        hurried.job.patience *= 2;
    }
    return TRY_TOGETHER;
}

void try_narrow(const try_runner *runner, try_failure *failure) {
    cases_batch easy = try_small_case(0);
    const bool is_smallest =
        failure->batch.count == 1 && strcmp(easy.items[0].text, failure->batch.items[0].text) == 0;
    if (is_smallest) /* then take one with nothing to search */
        cases_replace(&easy, try_small_case(2));

    /* A command may compile. With more time that comes to an end, and an endless loop does not. */
    try_runner patient = *runner, hurried = *runner;
    patient.job.seconds *= runner->copy ? 1 : 2;
    const try_outcome start = try_run_batch(&patient, &easy);
    const double to_start = start.kind <= TRY_WRONG ? start.ending.seconds : 0;
    hurried.job.patience = runner->hurry + 2 * to_start;
    failure->evidence |= start.kind < TRY_WRONG ? TRY_PASSES_SOME : 0U;
    if (start.kind == TRY_SLOW && is_smallest) {
        failure->evidence |= TRY_FAILS_ALL;
    } else if (start.kind == TRY_SLOW) {
        cases_replace(&failure->batch, cases_slice(&easy, 0, 1));
        failure->outcome = start;
        failure->evidence |= TRY_FAILS_SMALLEST;
    } else if (to_start > runner->job.seconds * slow_start) {
        failure->evidence |= TRY_SLOW_START;
    } else {
        if (failure->batch.count > 1)
            failure->evidence |= find_case(runner, hurried, failure);
        else if (try_run_batch(&hurried, &failure->batch).kind < TRY_WRONG)
            failure->evidence |= TRY_FLAKY;
        if (!(failure->evidence & (TRY_FLAKY | TRY_TOGETHER)))
            failure->evidence |= try_probe(runner, &hurried, failure);
    }
    cases_free(&easy);
}
