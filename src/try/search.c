/* The inputs run in turn, until one shows a wrong result, a crash, a flood or a time-out. A lesser
 * failure, such as white space, does not stop them, as a later input may show something worse. */
#include "try/search.h"

#include "try/culprit.h"

static void count_passed(try_passed *passed, const try_input *input, const try_outcome *outcome) {
    if (input->origin != TRY_SMALLEST) /* that case is counted with seed 1 */
        passed->cases += input->batch.count;
    if (outcome->exit.seconds > passed->slowest)
        passed->slowest = outcome->exit.seconds;
    if (input->origin == TRY_TIDIED)
        passed->has_tidied_file = true;
    if (passed->errors.lines == 0)
        passed->errors = outcome->first_errors;
    for (size_t i = 0; i < CHECK_NOTES_MAX; i++)
        check_keep_note(passed->notes, 0, "", outcome->check.notes[i].text);
}

static bool is_worth_running(const try_input *input, const try_history *history) {
    const try_kind worst = try_first_to_mend(history);
    if (input->origin == TRY_HELD_BACK) /* any failure on the usual cases matters more */
        return worst == TRY_NO_FAILURE;
    return worst != TRY_WRONG && worst != TRY_CRASH && !try_is_endless(worst);
}

static try_search_result run_inputs(try_harness *harness, const try_inputs *inputs) {
    try_search_result found = {.failure.kind = TRY_NO_FAILURE};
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

try_failure try_isolate_first_to_mend(try_harness *harness) {
    const try_history *const history = &harness->history;
    try_failure failure = {0};
    do {
        try_replace_failure(&failure, &history->first[try_first_to_mend(history)]);
        try_set_input(harness, failure.input);
        try_isolate_culprit(harness, &failure);
        /* That took more runs. If they have shown a kind that is more urgent still, start again. */
    } while (try_first_to_mend(history) != failure.kind);
    return failure;
}

static try_search_result search_once(try_harness *harness, const try_inputs *inputs) {
    try_search_result found = run_inputs(harness, inputs);
    const try_kind kind = try_first_to_mend(&harness->history);
    if (found.cannot_start || kind == TRY_NO_FAILURE)
        return found;

    if (kind == TRY_SLOW)
        text_complain(
            "that was too slow; looking for the %s behind it, with the same limit of %d s",
            problem.noun, harness->solution->limits.cpu_seconds);
    else
        text_complain("that failed; looking for the %s behind it", problem.noun);
    try_set_deadline(harness, TRY_CUTTING_DEADLINE);
    /* A solution that crashes at the end of every input has stopped the search at the first one.
     * Give it a whole seed too, to see whether it prints wrong results before it crashes. */
    if (kind == TRY_CRASH && harness->history.first[kind].input->origin == TRY_SMALLEST)
        try_run_input(harness, try_find_input(inputs, TRY_FIRST_SEED));
    found.failure = try_isolate_first_to_mend(harness);
    return found;
}

try_search_result try_search(try_harness *harness, const try_inputs *inputs) {
    try_search_result found = search_once(harness, inputs);
    const try_failure *const failure = &found.failure;
    /* A right solution runs out of time on the clock if the user presses Ctrl-Z, or the machine
     * sleeps. So if such a time-out did not repeat, forget it and search again. */
    if (failure->kind == TRY_SLOW && failure->outcome.exit.stalled && failure->is_flaky) {
        text_complain("that did not happen again; starting afresh");
        cases_free(&found.failure.batch);
        try_reset(harness);
        found = search_once(harness, inputs);
    }
    return found;
}
