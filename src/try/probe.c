#include "try/search.h"

#include "judge/diagnosis.h"

#include <string.h>

enum { OTHER_INPUTS = 6, OTHER_SLOW_INPUTS = 2 };

/* For mazes, the first of these inputs has no route, and the second has one. */
static unsigned on_other_inputs(const try_runner *runner, const try_outcome *known) {
    const uint64_t count = known->kind >= TRY_SLOW ? OTHER_SLOW_INPUTS : OTHER_INPUTS;
    unsigned evidence = TRY_FAILS_ALL | TRY_SAME_OUTPUT;
    for (uint64_t i = 1; i <= count; i++) {
        cases_batch other = try_small_case(2 * i);
        const try_outcome outcome = try_run_batch(runner, &other);
        cases_free(&other);
        if (try_passes(&outcome, known))
            return TRY_PASSES_SOME;
        if (strcmp(outcome.output, known->output) != 0)
            evidence = TRY_FAILS_ALL;
    }
    return evidence;
}

static bool needs_name(const try_runner *runner, const try_failure *failure) {
    cases_batch renamed = {0};
    text_buffer text = {0};
    bool is_changed = false;
    for (size_t i = 0; i < failure->batch.count; i++, text.length = 0) {
        const cases_item *item = &failure->batch.items[i];
        text_print(&text, "%s%s", problem_is.plain_name, strchr(item->text, '\n'));
        cases_add(&renamed, text_string(&text), item->number);
        is_changed |= strcmp(text_string(&text), item->text) != 0;
    }
    const bool passes = is_changed && try_run_batch(runner, &renamed).kind == TRY_RIGHT;
    text_free(&text);
    cases_free(&renamed);
    return passes;
}

/* A crash has gone if it runs to its end, even to a wrong answer. */
static bool goes_away(try_runner runner, const try_failure *failure) {
    const try_outcome outcome = try_run_batch(&runner, &failure->batch);
    return outcome.kind < (failure->outcome.kind == TRY_CRASH ? TRY_FLOOD : TRY_WRONG);
}

static unsigned against_limits(const try_runner *runner, const try_failure *failure) {
    /* More memory is no help to a queue that never stops growing, but the language says so. The
     * last words are Python's, when endless recursion has taken it all. */
    static const char *const words[] = {"bad_alloc", "MemoryError", "without exception set"};
    const try_outcome *known = &failure->outcome;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strstr(known->errors, words[i]))
            return TRY_MEMORY;
    if (known->kind != TRY_CRASH &&
        !(known->kind == TRY_WRONG && known->verdict.grade == JUDGE_STOPPED))
        return 0;
    if (goes_away(try_with_room(*runner, false, true), failure))
        return TRY_STACK;
    return goes_away(try_with_room(*runner, true, false), failure) ? TRY_MEMORY : 0;
}

unsigned try_probe(const try_runner *runner, const try_failure *failure) {
    const try_outcome *known = &failure->outcome;
    const bool is_slow = known->kind >= TRY_SLOW;
    const try_runner brief =
        is_slow ? try_hurried(*runner, 0) : try_briefly(*runner, &known->ending);
    unsigned evidence = 0;
    if (failure->evidence & (TRY_FLAKY | TRY_SLOW_START | TRY_TOGETHER))
        return evidence;
    if (problem_is.plain_name && needs_name(&brief, failure))
        return TRY_NEEDS_NAME;
    if (!(failure->evidence & TRY_PASSES_SOME))
        evidence |= on_other_inputs(&brief, known);
    if (runner->job.megabytes > 0)
        evidence |= against_limits(runner, failure);
    return evidence;
}
