/* A wrong result, a crash or a time-out ends the search. Lesser failures wait in the history, in
 * case something worse turns up. Finding the case takes more runs, and if those show a kind that
 * should be mended first, we turn to that one. */
#include "try/search.h"

#include "try/culprit.h"

#include <string.h>

/* Adds the remark to the list, unless the list has it already or is full. */
static void add_remark(try_passed *passed, const check_remark *remark) {
    for (size_t i = 0; i < CHECK_NOTES_MAX; i++) {
        check_remark *const slot = &passed->remarks[i];
        if (strcmp(slot->text, remark->text) == 0)
            return;
        if (slot->text[0] == '\0') {
            *slot = *remark;
            return;
        }
    }
}

static void count_passed(try_passed *passed, const try_input *input, const try_outcome *outcome) {
    if (input->origin != TRY_SMALLEST)
        passed->cases += input->batch.count;
    if (outcome->exit.seconds > passed->slowest)
        passed->slowest = outcome->exit.seconds;
    if (input->origin == TRY_TIDIED)
        passed->has_tidied_file = true;
    if (passed->errors.lines == 0)
        passed->errors = outcome->first_errors;
    for (size_t i = 0; i < CHECK_NOTES_MAX; i++)
        add_remark(passed, &outcome->check.notes[i]);
}

static bool is_worth_running(const try_input *input, const try_history *history) {
    const try_kind worst = try_first_to_mend(history);
    if (input->origin == TRY_HELD_BACK) /* any failure on the usual cases matters more */
        return worst == TRY_NO_FAILURE;
    return worst != TRY_WRONG && worst != TRY_CRASH && !try_is_endless(worst);
}

static try_found run_inputs(try_harness *harness, const try_inputs *inputs) {
    try_found found = {.failure.kind = TRY_NO_FAILURE};
    for (size_t i = 0; i < inputs->count; i++) {
        const try_input *const input = &inputs->items[i];
        if (!is_worth_running(input, &harness->history))
            break;
        try_announce(input);
        const try_outcome outcome = try_run_input(harness, input);
        if (i == 0 && !harness->solution->is_source)
            found.cannot_start = outcome.exit.cannot_start && outcome.output.lines == 0;
        if (try_first_to_mend(&harness->history) == TRY_NO_FAILURE)
            count_passed(&found.passed, input, &outcome);
    }
    return found;
}

void try_isolate_first_to_mend(try_harness *harness, try_failure *failure) {
    const try_history *const history = &harness->history;
    while (failure->kind != try_first_to_mend(history)) {
        cases_free(&failure->batch);
        *failure = try_first_failure(history, try_first_to_mend(history));
        /* It may have been met on that case, while looking into a FILE's time-out. */
        failure->is_smallest_case =
            try_is_smallest_case(&failure->batch) && !try_is_smallest_case(&failure->input->batch);
        try_set_input(harness, failure->input);
        try_isolate_culprit(harness, failure);
    }
}

static try_found search_once(try_harness *harness, const try_inputs *inputs) {
    try_found found = run_inputs(harness, inputs);
    const try_kind kind = try_first_to_mend(&harness->history);
    if (found.cannot_start || kind == TRY_NO_FAILURE)
        return found;

    if (kind == TRY_SLOW)
        text_complain("that was too slow; looking for the %s behind it, and giving that %d s too",
                      problem.noun, harness->solution->limits.cpu_seconds);
    else
        text_complain("that failed; looking for the %s behind it", problem.noun);
    try_set_budget(harness, TRY_REPEAT_BUDGET);
    /* A crash on the smallest case may come only at the end of any input, after wrong results. */
    if (kind == TRY_CRASH && harness->history.first[kind].input->origin == TRY_SMALLEST)
        try_run_input(harness, try_find_input(inputs, TRY_FIRST_SEED));
    try_isolate_first_to_mend(harness, &found.failure);
    return found;
}

try_found try_search(try_harness *harness, const try_inputs *inputs) {
    try_found found = search_once(harness, inputs);
    const try_failure *const failure = &found.failure;
    /* The clock goes on during Ctrl-Z, or while the machine sleeps. That is nobody's fault. */
    if (failure->kind == TRY_SLOW && failure->outcome.exit.stalled && failure->is_flaky) {
        text_complain("that did not happen again; starting afresh");
        cases_free(&found.failure.batch);
        try_reset(harness);
        found = search_once(harness, inputs);
    }
    return found;
}
