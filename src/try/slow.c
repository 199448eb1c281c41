/* A run that times out costs seconds, so we cannot afford a search made of such runs. Instead:
 *
 * 1. We run one easy case. If even that is slow, there is no culprit to look for.
 * 2. Brief runs find a suspect: the first case that a brief run does not get past.
 * 3. A brief run proves nothing, so the suspect gets a run with the full limits. If it finishes
 *    that, a second such run tries other cases that may be to blame.
 * 4. If the last of those runs was quick, the suspect was a false alarm. Then we go back to step 2
 *    with the cases after it. */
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

/* A run of some of the failure's cases. It owns the batch. */
typedef struct {
    cases_batch batch;
    try_outcome outcome;
} full_run;

static full_run run_in_full(try_harness *harness, const cases_batch *all, size_t first,
                            size_t count) {
    full_run run = {.batch = cases_slice(all, first, count)};
    run.outcome = try_run_to_confirm(harness, &run.batch, harness->solution->limits);
    return run;
}

/* Whether a brief run would have been plenty: it would do even with only half of a CPU. */
static bool is_quick(const try_outcome *outcome, try_limits brief) {
    return outcome->end == TRY_FINISHED && 2 * outcome->exit.seconds <= brief.clock_seconds;
}

/* Runs the suspect alone, and then, if that is not enough to go by, one other choice of cases.
 * Returns the last run. */
static full_run examine(try_harness *harness, const cases_batch *all, size_t suspect,
                        try_limits brief) {
    const size_t last = all->count - 1;
    full_run alone = run_in_full(harness, all, suspect, 1);
    if (alone.outcome.end != TRY_FINISHED || suspect == last)
        return alone;
    cases_free(&alone.batch);

    /* It is quick alone, but may be slow after the cases before it. */
    if (is_quick(&alone.outcome, brief))
        return run_in_full(harness, all, 0, suspect + 1);

    /* It takes a while. Later cases are harder, so the last one may be too slow by itself. */
    return run_in_full(harness, all, last, 1);
}

/* Steps 2 to 4 */
static try_slow_search search_cases(try_harness *harness, try_failure *failure) {
    try_limits brief = try_brief_limits(harness);
    const size_t count = failure->batch.count;
    size_t quick_count = 0;
    while (quick_count < count) {
        const size_t suspect = find_suspect(harness, failure, brief, quick_count);
        if (!should_go_on(harness, failure))
            break;

        full_run run = examine(harness, &failure->batch, suspect, brief);
        if (try_shows(&run.outcome, failure->kind)) {
            try_adopt(failure, &run.batch, &run.outcome);
            cases_free(&run.batch);
            break;
        }
        cases_free(&run.batch);
        if (!is_quick(&run.outcome, brief)) /* it is slow but within the limit, or it broke off */
            break;

        /* That was a false alarm, as on a busy machine. Go on, and allow more time. */
        quick_count = suspect + 1;
        if (brief.clock_seconds < harness->solution->limits.clock_seconds / 4)
            brief.clock_seconds *= 2;
    }
    return (try_slow_search){.had_only_false_alarms = quick_count == count};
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
