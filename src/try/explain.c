/* First gathers the facts that the report shows in any case: the lines, a limit that was hit, and
 * whether anything passes. Then `find_cause` goes through the causes, the surest first, and stops
 * at the first that fits. To name none is better than to guess. */
#include "try/explain.h"

#include "try/slow.h"

#include <ctype.h>
#include <string.h>

enum { SMALL_BYTES = 400 }; /* too small an input for any search to be slow */

static const cases_item *last_case(const try_failure *failure) {
    return &failure->batch.items[failure->batch.count - 1];
}

static bool is_small(const cases_batch *batch) {
    size_t bytes = 0;
    for (size_t i = 0; i < batch->count; i++)
        bytes += strlen(batch->items[i].text);
    return bytes <= SMALL_BYTES;
}

static bool is_past_the_judges_limits(const cases_batch *batch) {
    bool is_past = batch->count > PROBLEM_ROUND;
    for (size_t i = 0; i < batch->count && !is_past; i++) {
        problem_case *const solved = cases_solve(NULL, batch->items[i].text);
        is_past = problem_is_oversize(solved);
        problem_free(solved);
    }
    return is_past;
}

static bool has_number_as_name(const try_failure *failure) {
    return failure->batch.count > 1 && isdigit((unsigned char)last_case(failure)->text[0]);
}

static bool has_broken_off(const try_failure *failure) {
    return failure->kind == TRY_CRASH || try_is_endless(failure->kind);
}

static bool is_busy_to_the_limit(const try_failure *failure) {
    return failure->kind == TRY_SLOW && !failure->outcome.exit.was_idle;
}

static bool fills_the_stack(const try_explanation *known) {
    return known->lines.end.line > 0 && known->lines.end.kind == TRY_FOUND_FULL_STACK;
}

/* Whether it may get as far as the word that closes the input, and only then break off. */
static bool may_fail_at_closing(const try_failure *failure, const try_explanation *known) {
    const check_verdict *const check = &failure->outcome.check;
    if (!*problem.closing || !has_broken_off(failure))
        return false;
    const bool has_answered_all = check->passed == check->count;
    const bool runs_out_of_room = known->shortage != TRY_NO_SHORTAGE || fills_the_stack(known);
    return has_answered_all || (known->always_fails && !runs_out_of_room);
}

/* Whether it uses up time, memory or stack on the way through a search. */
static bool does_too_much(const try_failure *failure, const try_explanation *known) {
    return is_busy_to_the_limit(failure) || known->shortage == TRY_SHORT_OF_MEMORY ||
           (fills_the_stack(known) && is_small(&failure->batch));
}

static try_cause cause_of_too_much(const try_solution *solution, const try_failure *failure,
                                   const try_explanation *known) {
    if (!is_small(&failure->batch))
        return TRY_CAUSE_REPEATED_WORK;
    if (known->always_fails && !solution->is_source)
        return TRY_CAUSE_ENDLESS_OR_COMPILING;
    if (problem.endless_loop && !known->always_fails)
        return TRY_CAUSE_TYPICAL_LOOP;
    if (known->shortage == TRY_SHORT_OF_MEMORY)
        return TRY_CAUSE_ENDLESS_GROWTH;
    return TRY_CAUSE_ENDLESS;
}

/* The last case passes alone, and so do those before it. */
static try_cause cause_between_cases(try_harness *harness, const try_failure *failure,
                                     const try_explanation *known) {
    const check_verdict *const check = &failure->outcome.check;
    if (known->lines.fault.line > 0 && try_has_fault_alone(harness, failure))
        return TRY_NO_CAUSE; /* that line says more */
    if (failure->kind == TRY_CRASH || failure->kind == TRY_SLOW)
        return TRY_CAUSE_LEFT_OVER;
    if (failure->kind != TRY_WRONG || check->failure.number != check->count)
        return TRY_CAUSE_SEVERAL_CASES;
    return check->grade == JUDGE_STOPPED ? TRY_CAUSE_LEFT_OVER_OR_RETURN : TRY_CAUSE_LEFT_OVER;
}

static bool never_says_anything(const try_failure *failure, const try_explanation *known) {
    const try_outcome *const outcome = &failure->outcome;
    return known->always_fails && !try_is_endless(failure->kind) && outcome->output.lines == 0 &&
           outcome->last_errors.lines == 0;
}

static bool always_prints_the_same(const try_history *history, const try_failure *failure) {
    return failure->kind == TRY_WRONG && failure->outcome.output.lines > 0 &&
           history->inputs_differ && !history->outputs_differ;
}

static try_cause find_cause(try_harness *harness, const try_failure *failure,
                            const try_explanation *known) {
    const try_solution *const solution = harness->solution;
    if (failure->is_flaky)
        return TRY_CAUSE_FLAKY;
    if (failure->needs_spacing)
        return TRY_CAUSE_FILE_SPACING;
    if (failure->kind == TRY_CRASH && failure->outcome.trace.lacks_module)
        return TRY_CAUSE_OWN_MODULE;
    if (known->shortage == TRY_SHORT_OF_STACK)
        return TRY_CAUSE_SMALL_STACK;
    if (known->shortage == TRY_SHORT_OF_MEMORY && known->always_fails && !fills_the_stack(known))
        return TRY_CAUSE_LARGE_ARRAY;
    if (known->mistake.text[0])
        return TRY_CAUSE_KNOWN_MISTAKE;
    if (is_busy_to_the_limit(failure) && try_starts_slowly(harness))
        return solution->is_source ? TRY_CAUSE_SLOW_START : TRY_CAUSE_COMPILING;
    if (is_busy_to_the_limit(failure) && is_past_the_judges_limits(&failure->batch) &&
        failure->input->origin != TRY_HELD_BACK)
        return TRY_CAUSE_OVERSIZE_FILE;
    if (try_needs_name(harness, failure))
        return has_number_as_name(failure) ? TRY_CAUSE_NUMBER_AS_NAME : TRY_CAUSE_NAME;
    if (try_needs_earlier_cases(harness, failure))
        return cause_between_cases(harness, failure, known);
    if (may_fail_at_closing(failure, known))
        return TRY_CAUSE_CLOSING_WORD;
    if (does_too_much(failure, known))
        return cause_of_too_much(solution, failure, known);
    if (never_says_anything(failure, known) && !solution->is_source)
        return TRY_CAUSE_USES_FILES;
    if (never_says_anything(failure, known) && solution->must_flush && failure->kind == TRY_WRONG)
        return TRY_CAUSE_NOT_FLUSHED;
    if (always_prints_the_same(&harness->history, failure))
        return solution->is_source ? TRY_CAUSE_SAME_OUTPUT : TRY_CAUSE_SAME_OUTPUT_FROM_FILE;
    return TRY_NO_CAUSE;
}

/* Among several cases, only a wrong answer or an experiment points to one. */
static const cases_item *case_to_blame(const try_failure *failure, try_cause cause) {
    const check_verdict *const check = &failure->outcome.check;
    if (failure->kind == TRY_WRONG && check->grade == JUDGE_WRONG)
        return &failure->batch.items[check->failure.number - 1];
    if (failure->batch.count == 1 || cause == TRY_CAUSE_LEFT_OVER ||
        cause == TRY_CAUSE_LEFT_OVER_OR_RETURN || cause == TRY_CAUSE_NUMBER_AS_NAME)
        return last_case(failure);
    return NULL;
}

/* Undefined behaviour can give the answers of any mistake, so where there is a line, none is named.
 */
static bool may_be_a_known_mistake(const try_failure *failure, const try_lines *lines) {
    return failure->kind == TRY_WRONG && failure->outcome.check.grade == JUDGE_WRONG &&
           failure->input->origin != TRY_HELD_BACK && !try_has_line(lines);
}

try_explanation try_explain(try_harness *harness, const try_inputs *inputs,
                            const try_failure *failure) {
    try_set_budget(harness, TRY_BUDGET);
    try_explanation known = {.lines = try_find_lines(harness, failure)};
    if (!failure->is_flaky && !failure->needs_spacing) {
        known.shortage = try_find_shortage(harness, failure);
        if (known.shortage == TRY_SHORT_OF_STACK && known.lines.end.line == 0)
            known.lines.end = try_find_full_stack(harness, failure);
        if (!inputs->are_files && may_be_a_known_mistake(failure, &known.lines))
            known.mistake =
                try_find_mistake(harness, &try_find_input(inputs, TRY_FIRST_SEED)->batch);
        known.always_fails = try_always_fails(harness, failure);
    }
    known.cause = find_cause(harness, failure, &known);
    known.culprit = case_to_blame(failure, known.cause);
    return known;
}
