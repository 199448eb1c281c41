/* Asks questions of a failure, each with a few runs. */
#include "try/search.h"

#include <string.h>

/* A solution that fails half the time gets through all the repeats once in 4,096 tries. */
enum { REPEATS = 12, LEAST_REPEATS = 3, REPEAT_SECONDS = 4, OTHER_INPUTS = 6 };

try_sign try_sign_of(const try_outcome *run, const try_outcome *failed) {
    if (run->kind == TRY_SLOW)
        return TRY_SHOWS_NOTHING;
    return run->kind < failed->kind && run->kind < TRY_WRONG ? TRY_PASSES : TRY_FAILS;
}

bool try_always(const try_runner *runner, const try_failure *failure, bool passes) {
    double spent = 0;
    for (int i = 0; i < (spent < REPEAT_SECONDS ? REPEATS : LEAST_REPEATS); i++) {
        const try_outcome outcome = try_run_batch(runner, &failure->batch);
        if ((try_sign_of(&outcome, &failure->outcome) == TRY_PASSES) != passes)
            return false;
        spent += outcome.ending.seconds;
    }
    return true;
}

/* For mazes, the first of these inputs has no route, and the second has one. */
static unsigned on_other_inputs(const try_runner *runner, const try_outcome *known) {
    unsigned evidence = TRY_FAILS_ALL | TRY_SAME_OUTPUT;
    for (uint64_t i = 1; i <= OTHER_INPUTS; i++) {
        cases_batch other = try_small_case(2 * i);
        const try_outcome outcome = try_run_batch(runner, &other);
        const try_sign sign = try_sign_of(&outcome, known);
        cases_free(&other);
        if (sign != TRY_FAILS)
            return sign == TRY_PASSES ? TRY_PASSES_SOME : 0;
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
        text_print(&text, "%s%s", problem.plain_name, strchr(item->text, '\n'));
        cases_add(&renamed, text_string(&text), item->number);
        is_changed |= strcmp(text_string(&text), item->text) != 0;
    }
    const try_outcome outcome = is_changed ? try_run_batch(runner, &renamed) : failure->outcome;
    text_free(&text);
    cases_free(&renamed);
    return try_sign_of(&outcome, &failure->outcome) == TRY_PASSES;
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

unsigned try_probe(const try_runner *runner, const try_runner *brief, const try_failure *failure) {
    if (problem.plain_name && needs_name(brief, failure))
        return TRY_NEEDS_NAME;
    return (failure->evidence & TRY_PASSES_SOME ? 0 : on_other_inputs(brief, &failure->outcome)) |
           (runner->job.megabytes > 0 ? against_limits(runner, failure) : 0);
}
