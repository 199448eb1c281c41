/* Finds the case behind a time-out or a flood. Each such run costs a whole limit, so brief runs
 * make a guess: the first case that one of them does not get past. A run with the full limit then
 * confirms it. A brief run that does not finish is no time-out. */
#include "try/culprit.h"

enum { NOTHING_TO_SEARCH = 2 };       /* the index of a case in seed 1 with L = 1, or no signs */
static const double slow_start = 0.4; /* of the limit */

/* Runs some of the failure's cases in full, and keeps only those if they fail too. */
static try_outcome narrow_if_failing(try_harness *harness, try_failure *failure, size_t first,
                                     size_t count) {
    cases_batch part = cases_slice(&failure->batch, first, count);
    const try_outcome outcome = try_run_to_confirm(harness, &part, harness->solution->limits);
    try_adopt(failure, part, &outcome, try_shows(&outcome, failure->kind));
    return outcome;
}

/* Time on the clock may have been lost to something else, so one such time-out is no proof. */
static void confirm_a_stall(try_harness *harness, try_failure *failure) {
    if (!failure->outcome.exit.stalled || harness->history.runs_showing[failure->kind] > 1)
        return;
    const try_outcome again = narrow_if_failing(harness, failure, 0, failure->batch.count);
    failure->is_flaky = again.end == TRY_FINISHED;
}

bool try_starts_slowly(const try_harness *harness) {
    return harness->history.quickest > slow_start * harness->solution->limits.cpu_seconds;
}

bool try_run_easy_case(try_harness *harness, try_failure *failure) {
    /* If the smallest case is the one that failed, take one with nothing to search. */
    const bool was_smallest = try_is_smallest_case(&failure->batch);
    cases_batch easy = try_small_case(was_smallest ? NOTHING_TO_SEARCH : 0);

    /* A command may compile. With more time that comes to an end, and an endless loop does not. */
    try_limits limits = harness->solution->limits;
    if (!harness->solution->is_source)
        limits.cpu_seconds *= 2;
    const try_outcome outcome = try_run_to_confirm(harness, &easy, limits);
    const bool fails_too = try_shows(&outcome, failure->kind);
    if (try_adopt(failure, easy, &outcome, fails_too && !was_smallest))
        failure->is_smallest_case = true;
    if (fails_too)
        return false;
    if (try_starts_slowly(harness)) {
        confirm_a_stall(harness, failure);
        return false;
    }
    return true;
}

/* Whether to go on. A prefix that finishes may show a failure that matters more. */
static bool is_still_wanted(const try_harness *harness, const try_failure *failure) {
    return try_has_time(harness) && try_first_to_mend(&harness->history) == failure->kind;
}

/* The index of the first case that a brief run does not get past, given that it gets past the first
 * `quick_count`. Runs that finish are the cheap ones, so the search cuts at a quarter, not a half.
 */
static size_t find_suspect(try_harness *harness, const try_failure *failure, try_limits brief,
                           size_t quick_count) {
    size_t slow_count = failure->batch.count;
    while (quick_count + 1 < slow_count && is_still_wanted(harness, failure)) {
        const size_t guess = quick_count + 1 + (slow_count - quick_count - 1) / 4;
        cases_batch prefix = cases_slice(&failure->batch, 0, guess);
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

typedef enum { SETTLED, FALSE_ALARM } suspicion;

/* Gives the suspect the full limit: alone, and then after the cases before it. */
static suspicion test_suspect(try_harness *harness, try_failure *failure, size_t suspect,
                              try_limits brief) {
    const size_t last = failure->batch.count - 1;
    const try_outcome alone = narrow_if_failing(harness, failure, suspect, 1);
    if (alone.end != TRY_FINISHED)
        return SETTLED;

    /* It finished, so the failure still has all its cases. */
    if (!is_quick(&alone, brief)) {
        if (suspect < last) /* the cases get harder, so the last may be too slow */
            narrow_if_failing(harness, failure, last, 1);
        return SETTLED;
    }
    const try_outcome prefix = narrow_if_failing(harness, failure, 0, suspect + 1);
    const bool was_every_case = suspect == last;
    failure->is_flaky = was_every_case && prefix.end == TRY_FINISHED;
    return is_quick(&prefix, brief) && !was_every_case ? FALSE_ALARM : SETTLED;
}

void try_find_slow_case(try_harness *harness, try_failure *failure) {
    try_limits brief = try_brief_limits(harness, failure);
    size_t quick_count = 0;
    while (failure->batch.count > 1) {
        const size_t suspect = find_suspect(harness, failure, brief, quick_count);
        if (!is_still_wanted(harness, failure))
            return;
        if (test_suspect(harness, failure, suspect, brief) == SETTLED)
            break;
        /* A busy machine held the brief run up. Go on from there, with more patience. */
        quick_count = suspect + 1;
        if (brief.clock_seconds < harness->solution->limits.clock_seconds / 4)
            brief.clock_seconds *= 2;
    }
    if (!failure->is_flaky)
        confirm_a_stall(harness, failure);
}
