#include "try/search.h"

#include <string.h>

static void add_note(text_buffer *notes, const char *note, const char *lines) {
    if (!strstr(text_string(notes), note))
        text_print(notes, "note: %s\n%s", note, lines);
}

static void count_passed(try_result *result, const try_input *input, const try_outcome *outcome) {
    const check_remark *notes = outcome->verdict.notes;
    result->passed += input->origin == TRY_SMALLEST ? 0 : input->batch.count;
    result->slowest =
        outcome->ending.seconds > result->slowest ? outcome->ending.seconds : result->slowest;
    if (outcome->first_error[0])
        add_note(&result->notes, "it wrote to stderr, starting with:", outcome->first_error);
    if (input->origin == TRY_TIDIED)
        add_note(&result->notes, "a file was given tidy spacing and line ends first", "");
    for (size_t i = 0; i < CHECK_NOTES_MAX && notes[i].text[0]; i++)
        add_note(&result->notes, notes[i].text, "");
}

/* Cases are cut down with tidy spacing, so first see whether the failure survives that. */
static unsigned without_spacing(const try_runner *runner, const try_input *input,
                                try_failure *failure) {
    text_buffer tidy = cases_as_input(&input->batch);
    const bool is_tidy = text_order(text_whole(&tidy), text_whole(&input->text)) == 0;
    try_outcome outcome = is_tidy ? failure->outcome : runner->run(runner, text_whole(&tidy));
    text_free(&tidy);
    if (try_sign_of(&outcome, &failure->outcome) != TRY_PASSES) {
        failure->outcome = outcome;
        return 0;
    }
    outcome = runner->run(runner, text_whole(&input->text));
    const bool repeats = outcome.kind == failure->outcome.kind && try_always(runner, failure, true);
    return repeats ? TRY_NEEDS_SPACING : TRY_FLAKY;
}

static void explain(const try_runner *runner, const try_input *input, try_failure *failure) {
    if (failure->outcome.kind == TRY_SLOW)
        text_complain("that was too slow; looking for the %s behind it, and giving that %d s too",
                      problem.noun, runner->job.seconds);
    else
        text_complain("that failed; looking for the %s behind it", problem.noun);
    failure->batch = cases_slice(&input->batch, 0, input->batch.count);
    failure->evidence |= without_spacing(runner, input, failure);
    if (!(failure->evidence & (TRY_FLAKY | TRY_NEEDS_SPACING)))
        (failure->outcome.kind == TRY_SLOW ? try_narrow : try_reduce)(runner, failure);
}

try_result try_search(const try_runner *runner, const try_inputs *inputs) {
    try_result result = {.has_started = true};
    for (const try_input *input = inputs->items; input < inputs->items + inputs->count; input++) {
        /* A slip of spacing or form waits for anything worse, among the cases that count. */
        if (result.input &&
            (result.failure.outcome.kind >= TRY_WRONG || input->origin == TRY_HELD_BACK))
            break;
        if (input->progress[0])
            text_complain("%s", input->progress);
        const try_outcome outcome = runner->run(runner, text_whole(&input->text));
        if (input == inputs->items && outcome.ending.not_found && !runner->copy &&
            !outcome.output[0])
            return (try_result){.failure.outcome = outcome};
        if (outcome.kind == TRY_RIGHT) {
            count_passed(&result, input, &outcome);
        } else if (outcome.kind > result.failure.outcome.kind) {
            result.input = input;
            result.failure.outcome = outcome;
            result.failure.evidence = input > inputs->items ? TRY_PASSES_SOME : 0;
        }
    }
    if (result.input)
        explain(runner, result.input, &result.failure);
    return result;
}

void try_free_result(try_result *result) {
    text_free(&result->notes);
    cases_free(&result->failure.batch);
}
