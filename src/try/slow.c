/* A run that times out costs seconds, so we cannot afford a search made of such runs. Instead:
 *
 * 1. We run one easy case. If even that is slow, there is no culprit to look for.
 * 2. Brief runs find a suspect: the first case that a brief run does not get past.
 * 3. A brief run proves nothing, so the suspect gets a run with the full limits.
 * 4. If the suspect turns out to be quick, we go back to step 2 with the cases after it. */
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

/* Returns the index of the first case that a brief run does not get past. The first `quick_count`
 * cases are known to be quick. This is a binary search, but it cuts at a quarter and not at a half,
 * because a guess that is too short costs much less time than one that is too long. */
static size_t find_suspect(try_harness *harness, const try_failure *failure, try_limits brief,
                           size_t quick_count) {
    size_t slow_count = failure->batch.count;
    while (quick_count + 1 < slow_count && should_go_on(harness, failure)) {
        const size_t untried = slow_count - quick_count - 1;
        const size_t guess = quick_count + 1 + untried / 4;
        cases_batch prefix = cases_slice(&failure->batch, 0, guess);
        if (try_run_cases(harness, &prefix, brief).end == TRY_FINISHED)
            quick_count = guess;
        else
            slow_count = guess;
        cases_free(&prefix);
    }
    return slow_count - 1;
}

/* Step 3: the full limits */

typedef enum {
    QUICK,         /* a brief run would have been plenty */
    TAKES_A_WHILE, /* but it finishes within the limit */
    DOES_NOT_FINISH
} pace;

/* Runs `count` of the failure's cases with the full limits, and returns their pace. If they are too
 * slow, the failure adopts them. */
static pace run_part(try_harness *harness, try_failure *failure, size_t first, size_t count,
                     try_limits brief) {
    cases_batch part = cases_slice(&failure->batch, first, count);
    const try_outcome outcome = try_run_to_confirm(harness, &part, harness->solution->limits);
    if (try_shows(&outcome, failure->kind))
        try_adopt(failure, &part, &outcome);
    cases_free(&part);
    if (outcome.end != TRY_FINISHED)
        return DOES_NOT_FINISH;
    return outcome.exit.seconds <= brief.clock_seconds / 2 ? QUICK : TAKES_A_WHILE;
}

/* Returns QUICK if the suspect is cleared. Otherwise the search is over, and the failure has
 * adopted whatever was too slow. */
static pace run_suspect(try_harness *harness, try_failure *failure, size_t suspect,
                        try_limits brief) {
    const size_t last = failure->batch.count - 1;
    const pace alone = run_part(harness, failure, suspect, 1, brief);
    if (suspect == last || alone == DOES_NOT_FINISH)
        return alone;

    /* Later cases are harder, so if this one takes a while, the last may be too slow by itself. */
    if (alone == TAKES_A_WHILE) {
        run_part(harness, failure, last, 1, brief);
        return TAKES_A_WHILE;
    }

    /* It is quick alone, but may be slow after the cases before it. */
    return run_part(harness, failure, 0, suspect + 1, brief);
}

/* Steps 2 to 4 */
static try_slow_search search_cases(try_harness *harness, try_failure *failure) {
    try_limits brief = try_brief_limits(harness);
    size_t quick_count = 0;
    while (quick_count < failure->batch.count) {
        const size_t suspect = find_suspect(harness, failure, brief, quick_count);
        if (!should_go_on(harness, failure))
            return TRY_NOT_CLEARED;
        if (run_suspect(harness, failure, suspect, brief) != QUICK)
            return TRY_NOT_CLEARED;
        quick_count = suspect + 1;

        /* A busy machine must have held up that brief run, so give the next ones more time. */
        if (brief.clock_seconds < harness->solution->limits.clock_seconds / 4)
            brief.clock_seconds *= 2;
    }
    return TRY_ALL_CLEARED;
}

try_slow_search try_narrow_slow_failure(try_harness *harness, try_failure *failure) {
    const try_outcome easy = try_is_smallest_case(&failure->batch)
                                 ? run_one_step_case(harness)
                                 : run_smallest_case(harness, failure);
    const bool is_slow_on_anything = try_shows(&easy, failure->kind) || try_starts_slowly(harness);
    if (is_slow_on_anything || failure->batch.count == 1)
        return TRY_NOT_CLEARED;
    return search_cases(harness, failure);
}
