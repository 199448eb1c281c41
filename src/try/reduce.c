/* Delta debugging. The problem offers smaller versions of one case, as text; each that still fails
 * takes that case's place. Rounds go on until one finds nothing smaller. */
#include "try/reduce.h"

#include "try/culprit.h"

#include <string.h>

/* Twelve repeats catch a solution that fails only half the time, in all but 1 try of 4,096. Once
 * the repeats have taken REPEAT_SECONDS of CPU time, FEW_REPEATS will do. */
enum { REPEATS = 12, FEW_REPEATS = 3, REPEAT_SECONDS = 1 };

/* The case that is being shrunk. problem_shrink calls still_fails with each smaller version. */
typedef struct {
    try_harness *harness;
    try_failure *failure;
    size_t index;    /* in the failure's batch */
    bool is_smaller; /* some version has been adopted */
} slot;

static bool still_fails(void *context, const char *text) {
    slot *const self = context;
    const cases_batch *const batch = &self->failure->batch;
    const char *const current = batch->items[self->index].text;
    if (strcmp(text, current) == 0)
        return true;
    /* A case that the judge may ask must not become one that it never would. */
    if (cases_caveat(text) && !cases_caveat(current))
        return false;
    cases_batch changed = {0};
    for (size_t i = 0; i < batch->count; i++)
        cases_add(&changed, i == self->index ? text : batch->items[i].text, batch->items[i].number);
    const bool fails = try_adopt_if_alike(self->harness, self->failure, &changed);
    cases_free(&changed);
    if (fails)
        self->is_smaller = true;
    return fails;
}

static bool is_over(void *context) {
    const slot *const self = context;
    return !try_has_time(self->harness);
}

/* Returns whether the case got smaller. */
static bool shrink_case(try_harness *harness, try_failure *failure, size_t index) {
    slot self = {.harness = harness, .failure = failure, .index = index};
    const judge_trial trial = {.still_fails = still_fails, .is_over = is_over, .context = &self};
    /* Work from a copy, as adopting a smaller version frees the failure's own text. */
    cases_batch copy = cases_slice(&failure->batch, index, 1);
    problem_case *const solved = cases_solve(NULL, copy.items[0].text);
    problem_shrink(solved, copy.items[0].text, &trial);
    problem_free(solved);
    cases_free(&copy);
    return self.is_smaller;
}

static void shrink(try_harness *harness, try_failure *failure) {
    text_complain("cutting it down");
    try_set_deadline(harness, TRY_CUTTING_DEADLINE);
    for (;;) {
        bool is_smaller = false;
        for (size_t count = failure->batch.count; count > 0 && try_has_time(harness); count--)
            if (shrink_case(harness, failure, count - 1))
                is_smaller = true;
        if (!is_smaller)
            return;
        failure->is_shrunk = true;
        try_leave_out_earlier(harness, failure);
    }
}

/* What some more runs of a failure's cases did. A run may neither pass nor fail. */
typedef struct {
    int passed, failed;
} tally;

static tally repeat(try_harness *harness, const try_failure *failure) {
    tally runs = {0};
    double seconds = 0;
    try_set_deadline(harness, TRY_REPEAT_DEADLINE);
    for (int count = 0; count < REPEATS; count++) {
        if (count >= FEW_REPEATS && seconds >= REPEAT_SECONDS)
            break;
        const try_outcome again =
            try_run_cases(harness, &failure->batch, try_limits_to_repeat(harness, failure));
        if (try_passes(&again, failure->kind))
            runs.passed++;
        if (try_shows(&again, failure->kind))
            runs.failed++;
        seconds += again.exit.seconds;
    }
    return runs;
}

static void mark_as_flaky(const try_history *history, try_failure *failure) {
    try_replace_failure(failure, &history->first[failure->kind]);
    failure->is_flaky = true;
}

void try_reduce(try_harness *harness, try_failure *failure) {
    if (try_is_endless(failure->kind) || failure->is_flaky)
        return;
    if (failure->needs_spacing) {
        /* The repeats have tidy spacing. If one of them fails, spacing is not the cause. */
        if (repeat(harness, failure).failed > 0)
            mark_as_flaky(&harness->history, failure);
        return;
    }
    shrink(harness, failure);
    if (try_is_forgotten(&harness->history, failure)) /* another will be reported in its place */
        return;
    if (repeat(harness, failure).passed > 0)
        mark_as_flaky(&harness->history, failure);
}
