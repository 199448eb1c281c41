/* Say that an input of 50 cases fails. We first find the shortest prefix that still fails, such as
 * cases 1 to 7, since early cases are the small ones. Then we run case 7 alone. If that passes, the
 * failure needs some of cases 1 to 6 too, and we leave out as many of those as we can. */
#include "try/culprit.h"

#include "try/slow.h"

/* Runs `count` of the failure's cases, and adopts them if they fail. Returns whether they did. */
static bool adopt_part_if_failing(try_harness *harness, try_failure *failure, size_t first,
                                  size_t count) {
    cases_batch part = cases_slice(&failure->batch, first, count);
    const try_outcome outcome =
        try_run_cases(harness, &part, try_limits_to_repeat(harness, failure));
    const bool fails = try_shows(&outcome, failure->kind);
    if (fails)
        try_adopt(failure, &part, &outcome);
    cases_free(&part);
    return fails;
}

/* Two crashes are alike if their exit statuses are the same. Two wrong results are alike if the
 * checker grades them the same: both are wrong, say, or both are missing. */
static bool is_alike(const try_outcome *outcome, const try_failure *failure) {
    if (!try_shows(outcome, failure->kind))
        return false;
    if (failure->kind == TRY_CRASH)
        return outcome->exit.status == failure->outcome.exit.status;
    if (failure->kind == TRY_WRONG)
        return outcome->check.grade == failure->outcome.check.grade;
    return true;
}

bool try_adopt_if_alike(try_harness *harness, try_failure *failure, const cases_batch *batch) {
    /* Shrinking offers many batches more than once. A second run is not worth its time. */
    if (try_has_run(&harness->history, batch))
        return false;
    const try_outcome outcome =
        try_run_cases(harness, batch, try_limits_to_repeat(harness, failure));
    if (!is_alike(&outcome, failure))
        return false;
    try_adopt(failure, batch, &outcome);
    return true;
}

/* How many cases were answered rightly before the failure, as far as the output tells. */
static size_t cases_before(const try_failure *failure) {
    if (failure->kind != TRY_WRONG && failure->kind != TRY_CRASH)
        return 0;
    const size_t first_failed = (size_t)failure->outcome.check.failure.number; /* from 1 */
    return first_failed > 0 ? first_failed - 1 : 0;
}

/* A binary search for the prefix's length: `too_few` cases pass, and `enough` cases fail. */
static void keep_shortest_prefix(try_harness *harness, try_failure *failure) {
    size_t too_few = cases_before(failure);
    size_t enough = failure->batch.count;
    size_t guess = too_few + 1; /* this first guess is usually right */
    while (too_few + 1 < enough && try_has_time(harness)) {
        if (adopt_part_if_failing(harness, failure, 0, guess))
            enough = guess;
        else
            too_few = guess;
        guess = (too_few + enough + 1) / 2;
    }
}

/* Runs the failure's cases less those from `first` up to `end`, and adopts them if they still fail
 * in the same way. */
static void leave_out_if_unneeded(try_harness *harness, try_failure *failure, size_t first,
                                  size_t end) {
    const cases_batch *const all = &failure->batch;
    cases_batch rest = {0};
    for (size_t i = 0; i < all->count; i++)
        if (i < first || i >= end)
            cases_add(&rest, all->items[i].text, all->items[i].number);
    try_adopt_if_alike(harness, failure, &rest);
    cases_free(&rest);
}

/* Tries without each group of `size` cases in turn, but always keeps the last case. It goes from
 * the back, so that leaving a group out does not move the groups that are still to be tried. */
static void leave_out_groups(try_harness *harness, try_failure *failure, size_t size) {
    size_t end = failure->batch.count - 1;
    while (end > 0 && try_has_time(harness)) {
        const size_t first = end > size ? end - size : 0;
        leave_out_if_unneeded(harness, failure, first, end);
        end = first;
    }
}

void try_leave_out_earlier(try_harness *harness, try_failure *failure) {
    const size_t earlier = failure->batch.count - 1;
    for (size_t size = earlier; size > 0; size /= 2)
        leave_out_groups(harness, failure, size);
}

/* Runs the last case alone. If that passes, looks for the earlier cases that it needs. */
static void keep_needed_cases(try_harness *harness, try_failure *failure) {
    const size_t last = failure->batch.count - 1;
    if (last > 0 && !adopt_part_if_failing(harness, failure, last, 1))
        try_leave_out_earlier(harness, failure);
}

/* Spacing. Our later runs write their cases out with tidy spacing, which a FILE may not have. */

static bool has_odd_spacing(const try_failure *failure) {
    return !try_is_from_no_input(&failure->batch) && !try_is_tidy(failure->input);
}

/* The tidied FILE has passed. The spacing is to blame, unless the FILE as saved passes now too.
 * It has failed once already, so a run that we cut short leaves the blame there. */
static void blame_spacing_or_chance(try_harness *harness, try_failure *failure) {
    const try_outcome as_saved = try_run_input(harness, failure->input);
    if (try_passes(&as_saved, failure->kind))
        failure->is_flaky = true;
    else
        failure->needs_spacing = true;
}

static bool passes_once_tidied(try_harness *harness, const try_failure *failure) {
    const try_outcome tidy =
        try_run_cases(harness, &failure->batch, try_limits_to_repeat(harness, failure));
    return try_passes(&tidy, failure->kind);
}

/* A time-out or a flood */

/* Whether a time-out that we have seen only once may not be the fault of the cases. */
static bool is_in_doubt(const try_failure *failure, try_slow_search search) {
    if (failure->outcome.exit.stalled) /* the machine may have been busy */
        return true;
    if (has_odd_spacing(failure)) /* that may be what makes it hang */
        return true;
    return search.had_only_false_alarms;
}

/* Runs all the cases again, tidied. If they fail again, the failure stands. If they finish, either
 * the FILE's spacing was to blame, or the failure was only chance. */
static void settle_doubt(try_harness *harness, try_failure *failure) {
    const try_outcome again =
        try_run_to_confirm(harness, &failure->batch, harness->solution->limits);
    if (try_shows(&again, failure->kind))
        failure->outcome = again;
    else if (try_passes(&again, failure->kind) && has_odd_spacing(failure))
        blame_spacing_or_chance(harness, failure);
    else if (again.end == TRY_FINISHED)
        failure->is_flaky = true;
}

static void isolate_endless(try_harness *harness, try_failure *failure) {
    const try_slow_search search = try_narrow_slow_failure(harness, failure);
    if (try_first_to_mend(&harness->history) != failure->kind) /* that other kind will take over */
        return;
    const bool has_failed_again = harness->history.runs_showing[failure->kind] > 1;
    if (!has_failed_again && is_in_doubt(failure, search))
        settle_doubt(harness, failure);
}

void try_isolate_culprit(try_harness *harness, try_failure *failure) {
    if (try_is_endless(failure->kind)) {
        isolate_endless(harness, failure);
    } else if (has_odd_spacing(failure) && passes_once_tidied(harness, failure)) {
        blame_spacing_or_chance(harness, failure);
    } else {
        keep_shortest_prefix(harness, failure);
        keep_needed_cases(harness, failure);
    }
}
