#include "try/slow.h"

#include "try/inputs.h"

/* A hurried run gets this part of the limit. A start is slow if it takes this part. */
static const double hurry = 0.125, least_seconds = 0.25, slow_start = 0.4;

/* A FILE of thousands of cases would otherwise be hurried many times. */
enum { TIME_OUTS_MAX = 6 };

try_solution try_hurried(try_solution solution, double start) {
    const double part = solution.job.seconds * hurry;
    solution.job.patience = (part > least_seconds ? part : least_seconds) + 2 * start;
    return solution;
}

static try_outcome run_slice(const try_solution *solution, const cases_batch *batch, size_t first,
                             size_t count) {
    cases_batch slice = cases_slice(batch, first, count);
    const try_outcome outcome = try_run_batch(solution, &slice);
    cases_free(&slice);
    return outcome;
}

/* The index of the case that ends the shortest prefix that a hurried run cannot finish. */
static size_t find_suspect(const try_solution *hurried, const cases_batch *batch) {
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

static void keep_slice(try_failure *failure, size_t first, size_t count,
                       const try_outcome *outcome) {
    cases_replace(&failure->batch, cases_slice(&failure->batch, first, count));
    failure->outcome = *outcome;
}

static void find_case(const try_solution *solution, try_failure *failure, double start) {
    const try_solution hurried = try_hurried(*solution, start);
    const size_t count = failure->batch.count;
    const size_t suspect = find_suspect(&hurried, &failure->batch);
    /* Where earlier cases passed in a hurry, one that only waits need not wait its full time again.
     */
    const bool only_waits = failure->outcome.kind == TRY_STALLED && suspect > 0;
    try_outcome outcome = run_slice(only_waits ? &hurried : solution, &failure->batch, suspect, 1);
    if (outcome.kind >= TRY_SLOW) {
        keep_slice(failure, suspect, 1, &outcome);
        return;
    }
    /* If the suspect is quick alone, those before it play a part. If it is merely slow, the cases
     * are getting harder, and the last is the hardest. */
    const bool is_quick = outcome.ending.seconds < hurried.job.patience / 2;
    const size_t first = is_quick ? 0 : count - 1, length = is_quick ? suspect + 1 : 1;
    if (suspect + 1 < count &&
        (outcome = run_slice(solution, &failure->batch, first, length)).kind >= TRY_SLOW)
        keep_slice(failure, first, length, &outcome);
    /* In a longer input, the search may have stopped before the cases just ahead of it passed. */
    const bool needs_earlier =
        is_quick && failure->batch.count == suspect + 1 && count <= 1U << TIME_OUTS_MAX;
    if (failure->batch.count > 1)
        failure->evidence |= needs_earlier ? TRY_NEEDS_EARLIER : TRY_TOGETHER;
}

void try_narrow(const try_solution *solution, try_failure *failure) {
    if (failure->outcome.kind == TRY_STALLED && failure->batch.count == 1)
        return;
    /* With more time, a slow start comes to an end, and an endless loop does not. */
    try_solution patient = *solution;
    patient.job.seconds *= 2;
    cases_batch smallest = try_small_case(0);
    const try_outcome easy = try_run_batch(&patient, &smallest);
    if (easy.kind >= TRY_SLOW && !(failure->evidence & TRY_PASSES_SOME)) {
        cases_replace(&failure->batch, smallest);
        failure->outcome = easy;
        failure->evidence |= TRY_FAILS_SMALLEST;
        return;
    }
    cases_free(&smallest);
    failure->evidence |= easy.kind < TRY_WRONG ? TRY_PASSES_SOME : 0U;
    if (easy.kind < TRY_SLOW && easy.ending.seconds > solution->job.seconds * slow_start)
        failure->evidence |= TRY_SLOW_START;
    else if (failure->batch.count > 1)
        find_case(solution, failure, easy.kind < TRY_SLOW ? easy.ending.seconds : 0);
}
