/* First the shortest prefix of the cases that still fails, since early cases are the small ones.
 * Then its last case alone. If that passes, the failure needs some earlier cases too, and delta
 * debugging finds the fewest. */
#include "try/culprit.h"

#include <stdlib.h>
#include <string.h>

bool try_adopt(try_failure *failure, cases_batch batch, const try_outcome *outcome, bool fails) {
    if (fails) {
        cases_replace(&failure->batch, batch);
        failure->outcome = *outcome;
    } else {
        cases_free(&batch);
    }
    return fails;
}

static bool adopt_if_failing(try_harness *harness, try_failure *failure, cases_batch batch) {
    const try_outcome outcome = try_run_cases(harness, &batch, try_brief_limits(harness, failure));
    return try_adopt(failure, batch, &outcome, try_shows(&outcome, failure->kind));
}

/* Within one kind, another exit status or a missing answer for a wrong one is another fault. */
static bool is_alike(const try_outcome *outcome, const try_failure *failure) {
    if (!try_shows(outcome, failure->kind))
        return false;
    if (failure->kind == TRY_CRASH)
        return outcome->exit.status == failure->outcome.exit.status;
    if (failure->kind == TRY_WRONG)
        return outcome->check.grade == failure->outcome.check.grade;
    return true;
}

bool try_adopt_if_alike(try_harness *harness, try_failure *failure, cases_batch batch) {
    if (try_has_run(&harness->history, &batch)) { /* and was not adopted then */
        cases_free(&batch);
        return false;
    }
    const try_outcome outcome = try_run_cases(harness, &batch, try_brief_limits(harness, failure));
    return try_adopt(failure, batch, &outcome, is_alike(&outcome, failure));
}

/* A binary search. Its first guess is the first case that has no right answer. */
static void keep_shortest_prefix(try_harness *harness, try_failure *failure) {
    const bool has_hint = failure->kind == TRY_WRONG || failure->kind == TRY_CRASH;
    const size_t first_failed = has_hint ? (size_t)failure->outcome.check.failure.number : 0;
    size_t too_few = first_failed > 0 ? first_failed - 1 : 0;
    size_t guess = too_few + 1;
    while (guess < failure->batch.count && try_has_time(harness)) {
        if (!adopt_if_failing(harness, failure, cases_slice(&failure->batch, 0, guess)))
            too_few = guess;
        guess = too_few + 1 + (failure->batch.count - too_few - 1) / 2;
    }
}

/* The cases of a failure, some of them marked to be left out. */
typedef struct {
    try_harness *harness;
    try_failure *failure;
    cases_batch all;
    unsigned char *marks;
} selection;

static bool selection_fails(void *context) {
    const selection *const self = context;
    cases_batch kept = {0};
    for (size_t i = 0; i < self->all.count; i++)
        if (self->marks[i] == JUDGE_KEPT)
            cases_add(&kept, self->all.items[i].text, self->all.items[i].number);
    return try_adopt_if_alike(self->harness, self->failure, kept);
}

static bool is_over(void *harness) {
    return !try_has_time(harness);
}

void try_leave_out_earlier(try_harness *harness, try_failure *failure) {
    const size_t count = failure->batch.count;
    if (count < 2)
        return;
    if (adopt_if_failing(harness, failure, cases_slice(&failure->batch, count - 1, 1)))
        return;
    selection self = {.harness = harness, .failure = failure};
    self.all = cases_slice(&failure->batch, 0, count);
    self.marks = text_need(malloc(count));
    memset(self.marks, JUDGE_KEPT, count);
    const judge_trial trial = {.is_over = is_over, .context = harness};
    const judge_shrinker shrinker = {.trial = &trial, .test = selection_fails, .draft = &self};
    judge_leave_out(&shrinker, self.marks, count - 1);
    free(self.marks);
    cases_free(&self.all);
}

/* Parts of a FILE are run with tidy spacing, so first see whether the whole of it fails so. */
static bool passes_once_tidied(try_harness *harness, const try_failure *failure) {
    if (failure->is_smallest_case || try_is_tidy(failure->input))
        return false;
    const try_outcome tidy =
        try_run_cases(harness, &failure->batch, try_brief_limits(harness, failure));
    return try_passes(&tidy, failure->kind);
}

void try_isolate_culprit(try_harness *harness, try_failure *failure) {
    const bool is_endless = try_is_endless(failure->kind);
    if (is_endless && !try_run_easy_case(harness, failure))
        return;
    if (passes_once_tidied(harness, failure)) {
        const try_outcome as_saved = try_run_input(harness, failure->input);
        failure->is_flaky = try_passes(&as_saved, failure->kind);
        failure->needs_spacing = !failure->is_flaky;
    } else if (is_endless) {
        try_find_slow_case(harness, failure);
    } else {
        keep_shortest_prefix(harness, failure);
        try_leave_out_earlier(harness, failure);
    }
}
