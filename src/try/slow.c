/* A run that times out costs seconds, so we cannot afford a search made of such runs. Instead,
 * brief runs find a suspect: the first case that a brief run does not get past. A brief run proves
 * nothing, so the suspect then gets a run with the full limit. */
#include "try/slow.h"

/* A run of some of the failure's cases, with the full limits. */
typedef struct {
    size_t first, count;
    try_outcome outcome;
} full_run;

static full_run run_in_full(try_harness *harness, const cases_batch *cases, size_t first,
                            size_t count) {
    cases_batch part = cases_slice(cases, first, count);
    const full_run run = {.first = first,
                          .count = count,
                          .outcome = try_run_to_confirm(harness, &part, harness->solution->limits)};
    cases_free(&part);
    return run;
}

/* Leaves the failure with only the cases of that run. */
static void adopt_run(try_failure *failure, const full_run *run) {
    cases_replace(&failure->batch, cases_slice(&failure->batch, run->first, run->count));
    failure->outcome = run->outcome;
}

/* A run may use up its time on the clock only because the machine was busy. So if that has happened
 * just once, see whether it happens again. */
static void repeat_a_single_stall(try_harness *harness, try_failure *failure) {
    if (!failure->outcome.exit.stalled || harness->history.runs_showing[failure->kind] > 1)
        return;
    const full_run again = run_in_full(harness, &failure->batch, 0, failure->batch.count);
    if (try_shows(&again.outcome, failure->kind))
        adopt_run(failure, &again);
    else if (again.outcome.end == TRY_FINISHED)
        failure->is_flaky = true;
}

/* A solution that is slow on anything */

bool try_starts_slowly(const try_harness *harness) {
    return harness->history.quickest > 0.4 * harness->solution->limits.cpu_seconds;
}

/* A command such as "java A.java" spends seconds on compiling. Twice the limit lets that finish,
 * and so tells it from a loop that never ends. */
static try_limits easy_case_limits(const try_solution *solution) {
    try_limits limits = solution->limits;
    if (!solution->is_source)
        limits.cpu_seconds *= 2;
    return limits;
}

static bool fails_the_one_step_case(try_harness *harness, try_kind kind) {
    cases_batch one_step = try_small_case(TRY_ONE_STEP_INDEX);
    const try_outcome outcome =
        try_run_to_confirm(harness, &one_step, easy_case_limits(harness->solution));
    cases_free(&one_step);
    return try_shows(&outcome, kind);
}

/* If it does fail, the failure adopts that case, which is easier for the user to follow. */
static bool fails_the_smallest_case(try_harness *harness, try_failure *failure) {
    cases_batch smallest = try_small_case(TRY_SMALLEST_INDEX);
    const try_outcome outcome =
        try_run_to_confirm(harness, &smallest, easy_case_limits(harness->solution));
    const bool fails = try_shows(&outcome, failure->kind);
    if (fails)
        try_adopt(failure, &smallest, &outcome);
    cases_free(&smallest);
    return fails;
}

/* The easy case is usually the smallest one. If that is the very case that was slow, we take the
 * one in which the solution has next to nothing to do. */
static bool fails_an_easy_case(try_harness *harness, try_failure *failure) {
    if (try_is_smallest_case(&failure->batch))
        return fails_the_one_step_case(harness, failure->kind);
    return fails_the_smallest_case(harness, failure);
}

try_slowness try_run_easy_case(try_harness *harness, try_failure *failure) {
    if (fails_an_easy_case(harness, failure))
        return TRY_NO_CASE_TO_FIND;
    if (try_starts_slowly(harness)) {
        repeat_a_single_stall(harness, failure);
        return TRY_NO_CASE_TO_FIND;
    }
    return TRY_SOME_CASE_IS_SLOW;
}

/* A solution that is slow on some case */

/* We stop looking if time is up, or if a run has shown something to mend first, such as a crash. */
static bool should_go_on(const try_harness *harness, try_kind kind) {
    return try_has_time(harness) && try_first_to_mend(&harness->history) == kind;
}

/* Returns the index of the first case that a brief run does not get past. The first `quick_count`
 * cases are known to be quick. This is a binary search, but it cuts at a quarter and not at a half,
 * because a guess that is too short costs much less time than one that is too long. */
static size_t find_suspect(try_harness *harness, try_kind kind, const cases_batch *all,
                           try_limits brief, size_t quick_count) {
    size_t slow_count = all->count;
    while (quick_count + 1 < slow_count && should_go_on(harness, kind)) {
        const size_t untried = slow_count - quick_count - 1;
        const size_t guess = quick_count + 1 + untried / 4;
        cases_batch prefix = cases_slice(all, 0, guess);
        if (try_run_cases(harness, &prefix, brief).end == TRY_FINISHED)
            quick_count = guess;
        else
            slow_count = guess;
        cases_free(&prefix);
    }
    return slow_count - 1;
}

static bool is_quick(const try_outcome *outcome, try_limits brief) {
    return outcome->end == TRY_FINISHED && outcome->exit.seconds <= brief.clock_seconds / 2;
}

/* `alone` is the run of a suspect that was not quick. If that run timed out, it is returned. If it
 * finished in time, we run the last case instead and return that, as later cases are harder. */
static full_run alone_or_last(try_harness *harness, const cases_batch *all, full_run alone) {
    const size_t last = all->count - 1;
    if (alone.outcome.end == TRY_FINISHED && alone.first < last)
        return run_in_full(harness, all, last, 1);
    return alone;
}

/* Finds a suspect, and gives it the full limit. Returns the last run that was made. */
static full_run search_cases(try_harness *harness, try_kind kind, const cases_batch *all) {
    try_limits brief = try_brief_limits(harness);
    size_t quick_count = 0;
    for (;;) {
        const size_t suspect = find_suspect(harness, kind, all, brief, quick_count);
        if (!should_go_on(harness, kind))
            return (full_run){.outcome.end = TRY_CUT_SHORT};

        const full_run alone = run_in_full(harness, all, suspect, 1);
        if (!is_quick(&alone.outcome, brief))
            return alone_or_last(harness, all, alone);

        /* It is quick alone, but may be slow after the cases before it. */
        const full_run prefix = run_in_full(harness, all, 0, suspect + 1);
        const bool no_case_is_left = suspect + 1 == all->count;
        if (!is_quick(&prefix.outcome, brief) || no_case_is_left)
            return prefix;

        /* It is quick there too, so a busy machine must have held up the brief run. Go on from the
         * next case, and give the brief runs more time. */
        quick_count = suspect + 1;
        if (brief.clock_seconds < harness->solution->limits.clock_seconds / 4)
            brief.clock_seconds *= 2;
    }
}

void try_find_slow_case(try_harness *harness, try_failure *failure) {
    if (failure->batch.count > 1) {
        const full_run run = search_cases(harness, failure->kind, &failure->batch);
        const bool had_every_case = run.count == failure->batch.count;
        if (try_shows(&run.outcome, failure->kind))
            adopt_run(failure, &run);
        else if (had_every_case && run.outcome.end == TRY_FINISHED)
            failure->is_flaky = true;
    }
    if (!failure->is_flaky && should_go_on(harness, failure->kind))
        repeat_a_single_stall(harness, failure);
}
