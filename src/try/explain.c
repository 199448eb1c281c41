/* try_explain, at the end of this file, first gathers some facts: the lines, any shortage, any
 * known mistake, and whether every input fails. Then `find_cause` goes through the causes, the
 * surest first, and stops at the first that fits. To name none is better than to guess. */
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

/* Whether a FILE has more cases than the judge allows, or a larger one. */
static bool is_oversize_file(const try_failure *failure) {
    const try_origin origin = failure->input->origin;
    if (origin != TRY_AS_SAVED && origin != TRY_TIDIED) /* it is no FILE */
        return false;
    const cases_batch *const batch = &failure->batch;
    bool is_past = batch->count > PROBLEM_ROUND; /* the most cases in a judge's input */
    for (size_t i = 0; i < batch->count && !is_past; i++) {
        problem_case *const solved = cases_solve(NULL, batch->items[i].text);
        is_past = problem_is_oversize(solved);
        problem_free(solved);
    }
    return is_past;
}

/* A maze ends with a 0, so a name such as "2nd" that follows one may be read as more numbers. */
static bool has_number_as_name(const try_failure *failure) {
    return failure->batch.count > 1 && isdigit((unsigned char)last_case(failure)->text[0]);
}

static bool is_busy_to_the_limit(const try_failure *failure) {
    return failure->kind == TRY_SLOW && !failure->outcome.exit.was_idle;
}

static bool fills_the_stack(const try_explanation *facts) {
    return facts->lines.end.line > 0 && facts->lines.end.kind == TRY_FOUND_FULL_STACK;
}

/* An input of mazes closes with END. Whether the solution may be crashing or hanging on that. */
static bool may_fail_at_closing(const try_failure *failure, const try_explanation *facts) {
    const check_verdict *const check = &failure->outcome.check;
    const bool has_closing_word = problem.closing[0] != '\0';
    const bool crashes_or_hangs = failure->kind == TRY_CRASH || try_is_endless(failure->kind);
    if (!has_closing_word || !crashes_or_hangs)
        return false;
    if (check->passed == check->count) /* it answered every case, so only END was left to read */
        return true;
    /* Its answers may have been lost in a buffer. If it fails on every input, suspect END, which is
     * what they all share. But a line, or a lack of memory or stack, is a better lead. */
    return facts->always_fails && facts->shortage == TRY_NO_SHORTAGE &&
           !try_has_line(&facts->lines);
}

/* Whether its search uses up time or memory, or else the stack. A full stack counts only on a small
 * input, since a large one may fill it with recursion that is right, but deep. */
static bool does_too_much(const try_failure *failure, const try_explanation *facts) {
    return is_busy_to_the_limit(failure) || facts->shortage == TRY_SHORT_OF_MEMORY ||
           (fills_the_stack(facts) && is_small(&failure->batch));
}

static try_cause cause_of_too_much(const try_solution *solution, const try_failure *failure,
                                   const try_explanation *facts) {
    if (!is_small(&failure->batch))
        return TRY_CAUSE_REPEATED_WORK;

    /* The case is small, so something never ends. What remains is to choose the best hint. */
    if (facts->always_fails && !solution->is_source)
        return TRY_CAUSE_ENDLESS_OR_COMPILING;
    /* The problem's typical loop, such as parents that form a ring, happens only on some cases. */
    if (problem.endless_loop && !facts->always_fails)
        return TRY_CAUSE_TYPICAL_LOOP;
    if (facts->shortage == TRY_SHORT_OF_MEMORY)
        return TRY_CAUSE_ENDLESS_GROWTH;
    return TRY_CAUSE_ENDLESS;
}

/* For a failure whose last case passes alone, as do the cases before it. */
static try_cause cause_between_cases(try_harness *harness, const try_failure *failure,
                                     const try_explanation *facts) {
    /* A bad index in one case may spoil the next. Its line is shown, and is the thing to mend. */
    if (facts->lines.fault.line > 0 && try_has_fault_alone(harness, failure))
        return TRY_NO_CAUSE;
    if (failure->kind == TRY_CRASH || failure->kind == TRY_SLOW)
        return TRY_CAUSE_LEFT_OVER;

    const check_verdict *const check = &failure->outcome.check;
    const bool only_the_last_is_wrong =
        failure->kind == TRY_WRONG && check->failure.number == check->count;
    if (!only_the_last_is_wrong)
        return TRY_CAUSE_SEVERAL_CASES;
    return try_lacks_last_answers(check) ? TRY_CAUSE_LEFT_OVER_OR_RETURN : TRY_CAUSE_LEFT_OVER;
}

static bool never_says_anything(const try_failure *failure, const try_explanation *facts) {
    const try_outcome *const outcome = &failure->outcome;
    return facts->always_fails && !try_is_endless(failure->kind) && outcome->output.lines == 0 &&
           outcome->last_errors.lines == 0;
}

static bool always_prints_the_same(const try_history *history, const try_failure *failure) {
    return failure->kind == TRY_WRONG && failure->outcome.output.lines > 0 &&
           history->inputs_differ && !history->outputs_differ;
}

static try_cause find_cause(try_harness *harness, const try_failure *failure,
                            const try_explanation *facts) {
    const try_solution *const solution = harness->solution;
    if (failure->is_flaky)
        return TRY_CAUSE_FLAKY;
    if (failure->needs_spacing)
        return TRY_CAUSE_FILE_SPACING;
    if (failure->kind == TRY_CRASH && failure->outcome.trace.lacks_module)
        return TRY_CAUSE_OWN_MODULE;
    if (facts->shortage == TRY_SHORT_OF_STACK)
        return TRY_CAUSE_SMALL_STACK;
    if (facts->shortage == TRY_SHORT_OF_MEMORY && facts->always_fails && !fills_the_stack(facts))
        return TRY_CAUSE_LARGE_ARRAY;
    if (facts->mistake.text[0])
        return TRY_CAUSE_KNOWN_MISTAKE;
    if (is_busy_to_the_limit(failure) && try_starts_slowly(harness))
        return solution->is_source ? TRY_CAUSE_SLOW_START : TRY_CAUSE_COMPILING;
    if (is_busy_to_the_limit(failure) && is_oversize_file(failure))
        return TRY_CAUSE_OVERSIZE_FILE;
    if (try_needs_name(harness, failure))
        return has_number_as_name(failure) ? TRY_CAUSE_NUMBER_AS_NAME : TRY_CAUSE_NAME;
    if (try_needs_earlier_cases(harness, failure))
        return cause_between_cases(harness, failure, facts);
    if (may_fail_at_closing(failure, facts))
        return TRY_CAUSE_CLOSING_WORD;
    if (does_too_much(failure, facts))
        return cause_of_too_much(solution, failure, facts);
    if (never_says_anything(failure, facts) && !solution->is_source)
        return TRY_CAUSE_USES_FILES;
    if (never_says_anything(failure, facts) && solution->must_flush && failure->kind == TRY_WRONG)
        return TRY_CAUSE_NOT_FLUSHED;
    if (always_prints_the_same(&harness->history, failure))
        return solution->is_source ? TRY_CAUSE_SAME_OUTPUT : TRY_CAUSE_SAME_OUTPUT_FROM_FILE;
    return TRY_NO_CAUSE;
}

/* The case with the wrong answer; or the only case; or the last, if the cause is about that one.
 * NULL if no one case can be blamed. */
static const cases_item *case_to_blame(const try_failure *failure, try_cause cause) {
    const check_verdict *const check = &failure->outcome.check;
    if (failure->kind == TRY_WRONG && check->grade == JUDGE_WRONG)
        return &failure->batch.items[check->failure.number - 1];
    if (failure->batch.count == 1 || cause == TRY_CAUSE_LEFT_OVER ||
        cause == TRY_CAUSE_LEFT_OVER_OR_RETURN || cause == TRY_CAUSE_NUMBER_AS_NAME)
        return last_case(failure);
    return NULL;
}

/* A bad index can give the same answers as any mistake. So if a line was found, we name none. */
static bool may_be_a_known_mistake(const try_failure *failure, const try_lines *lines) {
    return failure->kind == TRY_WRONG && failure->outcome.check.grade == JUDGE_WRONG &&
           failure->input->origin != TRY_HELD_BACK && !try_has_line(lines);
}

static bool is_only_about_printing(try_kind kind) {
    return kind == TRY_EXTRA_LINES || kind == TRY_FORM || kind == TRY_SPACING;
}

try_explanation try_explain(try_harness *harness, const try_inputs *inputs,
                            const try_failure *failure) {
    try_explanation facts = {.lines = try_find_lines(harness, failure)};
    if (!failure->is_flaky && !failure->needs_spacing) {
        facts.shortage = try_find_shortage(harness, failure);
        if (facts.shortage == TRY_SHORT_OF_STACK && facts.lines.end.line == 0)
            facts.lines.end = try_find_full_stack(harness, failure);
        if (!inputs->are_files && may_be_a_known_mistake(failure, &facts.lines))
            facts.mistake = try_find_mistake(harness, try_find_input(inputs, TRY_FIRST_SEED));
        facts.always_fails = try_always_fails(harness, failure);
        if (!try_has_line(&facts.lines) && !is_only_about_printing(failure->kind))
            facts.lines.warning = harness->solution->warning;
    }
    facts.cause = find_cause(harness, failure, &facts);
    facts.culprit = case_to_blame(failure, facts.cause);
    return facts;
}
