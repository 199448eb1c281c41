#include "try/search.h"

#include <stdlib.h>
#include <string.h>

enum { REDUCE_SECONDS = 20 };

typedef enum { ANY_FAILURE, SAME_FAILURE } likeness;

static bool is_same_failure(const try_outcome *found, const try_outcome *known) {
    return found->kind == known->kind && found->ending.status == known->ending.status &&
           (found->kind != TRY_WRONG || found->verdict.grade == known->verdict.grade);
}

/* Runs the batch, and makes it the failure if it fails `alike`; or else frees it. */
static bool adopt(const try_runner *runner, try_failure *failure, cases_batch batch,
                  likeness alike) {
    const try_outcome outcome = try_run_batch(runner, &batch);
    const try_sign sign = try_sign_of(&outcome, &failure->outcome);
    if (sign == TRY_PASSES)
        failure->evidence |= TRY_PASSES_SOME;
    if (alike == ANY_FAILURE ? sign != TRY_FAILS : !is_same_failure(&outcome, &failure->outcome)) {
        cases_free(&batch);
        return false;
    }
    cases_replace(&failure->batch, batch);
    failure->outcome = outcome;
    return true;
}

/* Early cases are the small ones, so this finds a better culprit than halving the file would. */
static void keep_shortest_prefix(const try_runner *runner, try_failure *failure,
                                 const judge_trial *clock) {
    /* The first wrong answer most likely ends it. */
    const check_verdict *verdict = &failure->outcome.verdict;
    size_t too_few = verdict->grade == JUDGE_WRONG ? (size_t)verdict->failure.number - 1 : 0;
    for (size_t middle = too_few + 1; middle < failure->batch.count && !judge_is_over(clock);
         middle = too_few + 1 + (failure->batch.count - too_few - 1) / 2)
        if (!adopt(runner, failure, cases_slice(&failure->batch, 0, middle), ANY_FAILURE))
            too_few = middle;
}

/* The cases of a failure, some of them marked to be left out. */
typedef struct {
    const try_runner *runner;
    try_failure *failure;
    cases_batch all;
    unsigned char *marks;
} selection;

static bool fails_without(void *context) {
    const selection *self = context;
    cases_batch kept = {0};
    for (size_t i = 0; i < self->all.count; i++)
        if (self->marks[i] == JUDGE_KEPT)
            cases_add(&kept, self->all.items[i].text, self->all.items[i].number);
    return adopt(self->runner, self->failure, kept, SAME_FAILURE);
}

/* Keeps the last case, and the fewest before it that it needs. */
static void leave_out_earlier(const try_runner *runner, try_failure *failure,
                              const judge_trial *clock) {
    const size_t count = failure->batch.count;
    if (count < 2 ||
        adopt(runner, failure, cases_slice(&failure->batch, count - 1, 1), ANY_FAILURE))
        return;
    selection self = {runner, failure, cases_slice(&failure->batch, 0, count),
                      memset(text_need(malloc(count)), JUDGE_KEPT, count)};
    const judge_shrinker shrinker = {clock, fails_without, &self};
    judge_leave_out(&shrinker, self.marks, count - 1);
    free(self.marks);
    cases_free(&self.all);
}

/* The place in a failure where smaller versions of a case are tried. */
typedef struct {
    const try_runner *runner;
    try_failure *failure;
    size_t index;
    bool is_smaller;
} slot;

static bool fails_with(void *context, const char *text) {
    slot *self = context;
    const cases_batch *batch = &self->failure->batch;
    cases_batch changed = {0};
    if (strcmp(text, batch->items[self->index].text) == 0)
        return true;
    /* A case that the judge may ask must not become one that it never would. */
    if (cases_caveat(text) && !cases_caveat(batch->items[self->index].text))
        return false;
    for (size_t i = 0; i < batch->count; i++)
        cases_add(&changed, i == self->index ? text : batch->items[i].text, batch->items[i].number);
    const bool fails = adopt(self->runner, self->failure, changed, SAME_FAILURE);
    self->is_smaller |= fails;
    return fails;
}

/* One round over every case, the last first. False if none got smaller. */
static bool shrink_cases(const try_runner *runner, try_failure *failure, time_t deadline) {
    slot self = {runner, failure, failure->batch.count, false};
    const judge_trial trial = {fails_with, &self, runner->clock, deadline};
    while (self.index-- > 0 && !judge_is_over(&trial)) {
        cases_batch one =
            cases_slice(&failure->batch, self.index, 1); /* the failure's will change */
        problem_case *current = cases_solve(NULL, one.items[0].text);
        problem_shrink(current, one.items[0].text, &trial);
        problem_free(current);
        cases_free(&one);
    }
    return self.is_smaller;
}

/* The search may have been cut short, so this takes nothing from it on trust. */
static bool needs_earlier(const try_runner *runner, const try_failure *failure) {
    const size_t earlier = failure->batch.count - 1;
    if (earlier == 0)
        return false;
    const try_outcome last = try_run_part(runner, &failure->batch, earlier, 1);
    const try_outcome others = try_run_part(runner, &failure->batch, 0, earlier);
    return try_sign_of(&last, &failure->outcome) == TRY_PASSES &&
           try_sign_of(&others, &failure->outcome) == TRY_PASSES;
}

void try_reduce(const try_runner *runner, try_failure *failure) {
    const judge_trial clock = {.clock = runner->clock,
                               .deadline = runner->clock(NULL) + REDUCE_SECONDS};
    /* Smaller inputs need little more CPU time. They keep the time on the clock, to sleep in. */
    try_runner brief = *runner;
    if (1 + 3 * failure->outcome.ending.seconds < runner->job.seconds)
        brief.job.seconds = 1 + (int)(3 * failure->outcome.ending.seconds);
    try_failure first = *failure;
    first.batch = cases_slice(&failure->batch, 0, failure->batch.count);
    keep_shortest_prefix(&brief, failure, &clock);
    /* Unless it has just failed again, see that it does before going to more trouble. */
    const try_outcome again = failure->batch.count < first.batch.count
                                  ? failure->outcome
                                  : try_run_batch(runner, &failure->batch);
    const bool is_steady = try_sign_of(&again, &failure->outcome) != TRY_PASSES;
    if (is_steady)
        text_complain("cutting it down");
    for (bool is_smaller = is_steady; is_smaller;) {
        leave_out_earlier(&brief, failure, &clock);
        is_smaller = shrink_cases(&brief, failure, clock.deadline);
        failure->evidence |= is_smaller ? TRY_CUT_DOWN : 0U;
    }
    if (is_steady && try_always(runner, failure, false)) {
        failure->evidence |= needs_earlier(runner, failure) ? TRY_NEEDS_EARLIER : 0U;
        failure->evidence |= try_probe(runner, &brief, failure);
        cases_free(&first.batch);
    } else {
        cases_free(&failure->batch);
        *failure = first;
        failure->evidence |= TRY_FLAKY;
    }
}
