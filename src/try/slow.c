/* A run that times out costs seconds, so we cannot afford a search made of such runs. Instead,
 * brief runs find a suspect: the first case that a brief run does not get past. A brief run proves
 * nothing, so the suspect then gets a run with the full limit. */
#include "try/slow.h"

#include "try/culprit.h"

/* Runs `count` of the `cases` with the full limits. If they fail too, the failure adopts them. */
static try_outcome adopt_if_slow(try_harness *harness, try_failure *failure,
                                 const cases_batch *cases, size_t first, size_t count) {
    cases_batch part = cases_slice(cases, first, count);
    const try_outcome outcome = try_run_to_confirm(harness, &part, harness->solution->limits);
    if (try_shows(&outcome, failure->kind))
        try_adopt(failure, &part, &outcome);
    cases_free(&part);
    return outcome;
}

/* A run may use up its time on the clock only because the machine was busy. So if that has happened
 * just once, see whether it happens again. */
static void repeat_a_single_stall(try_harness *harness, try_failure *failure) {
    if (!failure->outcome.exit.stalled || harness->history.runs_showing[failure->kind] > 1)
        return;
    const try_outcome again =
        adopt_if_slow(harness, failure, &failure->batch, 0, failure->batch.count);
    failure->is_flaky = again.end == TRY_FINISHED;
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
    if (fails) {
        try_adopt(failure, &smallest, &outcome);
        failure->is_smallest_case = true;
    }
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

/* The suspect is slow, but within the limit. Cases get harder as they go, so try the last one. */
static void adopt_last_if_slow(try_harness *harness, try_failure *failure, const cases_batch *all,
                               size_t suspect) {
    const size_t last = all->count - 1;
    if (suspect < last)
        adopt_if_slow(harness, failure, all, last, 1);
}

/* The suspect is quick alone, so run it after the cases before it. If that is too slow, the failure
 * keeps just those cases. Returns whether it is quick even then. */
static bool is_quick_after_earlier(try_harness *harness, try_failure *failure,
                                   const cases_batch *all, size_t suspect, try_limits brief) {
    const try_outcome outcome = adopt_if_slow(harness, failure, all, 0, suspect + 1);
    const bool had_every_case = suspect + 1 == all->count;
    if (had_every_case && outcome.end == TRY_FINISHED) /* the same cases timed out before */
        failure->is_flaky = true;
    return is_quick(&outcome, brief);
}

/* Gives the suspect the full limit. Returns whether it is innocent, that is, quick after all. */
static bool is_innocent(try_harness *harness, try_failure *failure, const cases_batch *all,
                        size_t suspect, try_limits brief) {
    const try_outcome alone = adopt_if_slow(harness, failure, all, suspect, 1);
    if (is_quick(&alone, brief))
        return is_quick_after_earlier(harness, failure, all, suspect, brief);
    if (alone.end == TRY_FINISHED)
        adopt_last_if_slow(harness, failure, all, suspect);
    return false; /* usually because it has timed out alone, and is now the failure's only case */
}

/* A busy machine can hold up a brief run, and so make an innocent case the suspect. Then we go on
 * from the next case, and give brief runs more time. */
static void go_through_suspects(try_harness *harness, try_failure *failure,
                                const cases_batch *all) {
    try_limits brief = try_brief_limits(harness, failure);
    size_t quick_count = 0;
    while (quick_count < all->count) {
        const size_t suspect = find_suspect(harness, failure->kind, all, brief, quick_count);
        if (!should_go_on(harness, failure->kind) ||
            !is_innocent(harness, failure, all, suspect, brief))
            return;
        quick_count = suspect + 1;
        if (brief.clock_seconds < harness->solution->limits.clock_seconds / 4)
            brief.clock_seconds *= 2;
    }
}

void try_find_slow_case(try_harness *harness, try_failure *failure) {
    /* Work from a copy, as the failure's own batch changes when it adopts a part. */
    cases_batch all = cases_slice(&failure->batch, 0, failure->batch.count);
    if (all.count > 1)
        go_through_suspects(harness, failure, &all);
    cases_free(&all);
    if (!failure->is_flaky && should_go_on(harness, failure->kind))
        repeat_a_single_stall(harness, failure);
}
