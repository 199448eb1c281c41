/* A run that times out costs seconds, so we cannot afford a search made of such runs. Instead:
 *
 * 1. We run one easy case. If even that is slow, there is no culprit to look for.
 * 2. Brief runs find a suspect: the first case that a brief run does not get past.
 * 3. A brief run proves nothing, so the suspect gets a run with the full limits.
 * 4. If it finishes that, it was a false alarm, and we go back to step 2 with the cases after it.
 *
 * A case may be slow only after earlier ones, so the runs of step 2 keep those in. But once they
 * take a while by themselves, they would hide the case that we look for. Then we leave them out. */
#include "try/slow.h"

bool try_starts_slowly(const try_harness *harness) {
    return harness->history.quickest > 0.4 * harness->solution->limits.cpu_seconds;
}

/* Step 1: an easy case */

/* A command such as "java A.java" spends seconds on compiling. Twice the limit lets that finish,
 * and so tells it from a loop that never ends. */
static try_limits easy_case_limits(const try_solution *solution) {
    try_limits limits = solution->limits;
    if (!solution->is_source)
        limits.cpu_seconds *= 2;
    return limits;
}

/* The easy case is the smallest one. If that is too slow as well, the failure adopts it, as it is
 * easier for the user to follow. */
static try_outcome run_smallest_case(try_harness *harness, try_failure *failure) {
    cases_batch smallest = try_small_case(TRY_SMALLEST_INDEX);
    const try_outcome outcome =
        try_run_to_confirm(harness, &smallest, easy_case_limits(harness->solution));
    if (try_shows(&outcome, failure->kind))
        try_adopt(failure, &smallest, &outcome);
    cases_free(&smallest);
    return outcome;
}

/* If the smallest is the very case that was slow, we take one with next to nothing to search. */
static try_outcome run_one_step_case(try_harness *harness) {
    cases_batch one_step = try_small_case(TRY_ONE_STEP_INDEX);
    const try_outcome outcome =
        try_run_to_confirm(harness, &one_step, easy_case_limits(harness->solution));
    cases_free(&one_step);
    return outcome;
}

/* Step 2: a suspect */

/* We stop looking if time is up, or if a run has shown something to mend first, such as a crash. */
static bool should_go_on(const try_harness *harness, const try_failure *failure) {
    return try_has_time(harness) && try_first_to_mend(&harness->history) == failure->kind;
}

/* Whether a brief run would have been plenty: it would do even with only half of a CPU. */
static bool is_quick(const try_outcome *outcome, try_limits brief) {
    return outcome->end == TRY_FINISHED && 2 * outcome->exit.seconds <= brief.clock_seconds;
}

/* How far the search has got. The cases before `end` finish. Runs start with case `first`. */
typedef struct {
    size_t first, end;
} progress;

/* Returns with `end` at the suspect. This is a binary search, but it cuts at a quarter and not at a
 * half, because a guess that is too short costs much less time than one that is too long. */
static progress find_suspect(try_harness *harness, const try_failure *failure, try_limits brief,
                             progress done) {
    size_t slow_end = failure->batch.count;
    while (done.end + 1 < slow_end && should_go_on(harness, failure)) {
        const size_t untried = slow_end - done.end - 1;
        const size_t guess = done.end + 1 + untried / 4;
        cases_batch part = cases_slice(&failure->batch, done.first, guess - done.first);
        const try_outcome outcome = try_run_cases(harness, &part, brief);
        cases_free(&part);
        if (is_quick(&outcome, brief))
            done.end = guess;
        else if (outcome.end == TRY_FINISHED)
            done.first = done.end = guess;
        else
            slow_end = guess;
    }
    return done;
}

/* Step 3: the full limits */

/* Runs the cases from `first` up to `end`. If they are too slow, the failure adopts them. */
static try_outcome run_in_full(try_harness *harness, try_failure *failure, size_t first,
                               size_t end) {
    if (!should_go_on(harness, failure))
        return (try_outcome){.end = TRY_CUT_SHORT};
    cases_batch part = cases_slice(&failure->batch, first, end - first);
    const try_outcome outcome = try_run_to_confirm(harness, &part, harness->solution->limits);
    if (try_shows(&outcome, failure->kind))
        try_adopt(failure, &part, &outcome);
    cases_free(&part);
    return outcome;
}

/* Runs the suspect alone. If that is quick, it may yet be slow after the cases before it. */
static try_outcome examine(try_harness *harness, try_failure *failure, try_limits brief,
                           progress done) {
    const size_t suspect = done.end;
    const bool is_whole_failure = done.first == 0 && suspect + 1 == failure->batch.count;
    const try_outcome alone = run_in_full(harness, failure, suspect, suspect + 1);
    if (!is_quick(&alone, brief) || done.first == suspect || is_whole_failure)
        return alone;
    return run_in_full(harness, failure, done.first, suspect + 1);
}

/* Steps 2 to 4 */
static try_slow_search search_cases(try_harness *harness, try_failure *failure) {
    try_limits brief = try_brief_limits(harness);
    const size_t count = failure->batch.count;
    progress done = {0, 0};
    bool has_tried_last = false;
    while (done.end < count) {
        done = find_suspect(harness, failure, brief, done);
        const try_outcome outcome = examine(harness, failure, brief, done);
        if (outcome.end != TRY_FINISHED)
            break;
        done.end++;
        if (!is_quick(&outcome, brief))
            done.first = done.end;

        /* Where cases take a while, we may not have time for them all. The last is the hardest. */
        if (done.first > 0 && done.end < count && !has_tried_last) {
            has_tried_last = true;
            if (run_in_full(harness, failure, count - 1, count).end != TRY_FINISHED)
                break;
        }
        if (brief.clock_seconds < harness->solution->limits.clock_seconds / 4)
            brief.clock_seconds *= 2; /* the machine may be busy */
    }
    return (try_slow_search){.had_only_false_alarms = done.end == count};
}

try_slow_search try_narrow_slow_failure(try_harness *harness, try_failure *failure) {
    const try_outcome easy = try_is_smallest_case(&failure->batch)
                                 ? run_one_step_case(harness)
                                 : run_smallest_case(harness, failure);
    const bool is_slow_on_anything = try_shows(&easy, failure->kind) || try_starts_slowly(harness);
    if (is_slow_on_anything || failure->batch.count == 1)
        return (try_slow_search){.had_only_false_alarms = false};
    return search_cases(harness, failure);
}
