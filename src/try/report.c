#include "try/report.h"

#include "judge/canvas.h"
#include "judge/diagnosis.h"
#include "try/file.h"

#include <inttypes.h>
#include <stdlib.h>

/* The lines shown of an input that was shrunk, of any other if it has so few, and otherwise. */
enum { SHRUNK_LINES = 400, SHORT_LINES = 16, FIRST_LINES = 2, ANSWER_LINES = 32 };

const char *try_title(const try_failure *failure) {
    static const char *const titles[] = {[TRY_SPACING] = "right but for white space",
                                         [TRY_WRONG] = "wrong answer",
                                         [TRY_FLOOD] = "wrong answer",
                                         [TRY_CRASH] = "crash",
                                         [TRY_SLOW] = "too slow",
                                         [TRY_STALLED] = "too slow"};
    return titles[failure->evidence & (TRY_MEMORY | TRY_STACK) ? TRY_CRASH : failure->outcome.kind];
}

/* The case to blame, or NULL. In a whole input, only an answer that was seen to fail is evidence.
 */
static const cases_item *culprit(const try_failure *failure) {
    const cases_batch *batch = &failure->batch;
    const check_verdict *verdict = &failure->outcome.verdict;
    if (batch->count == 1 || failure->evidence & TRY_NEEDS_EARLIER)
        return &batch->items[batch->count - 1];
    return verdict->grade == JUDGE_WRONG && failure->outcome.kind == TRY_WRONG
               ? &batch->items[verdict->failure.number - 1]
               : NULL;
}

static void write_title(const try_failure *failure, const try_input *input, text_buffer *text) {
    const cases_item *blamed = culprit(failure);
    text_print(text, "%s: ", try_title(failure));
    if (failure->evidence & TRY_FAILS_ALL)
        text_print(text, "on every input that was tried\n");
    else if (failure->evidence & TRY_FAILS_SMALLEST)
        text_print(text, "on the smallest generated %s\n", problem.noun);
    else if (failure->evidence & TRY_NEEDS_SPACING)
        text_print(text, "on %s, as it is saved\n", input->name);
    else if (blamed)
        text_print(text, "%s%s %" PRIu64 " of %s\n",
                   failure->evidence & TRY_CUT_DOWN ? "cut down from " : "", problem.noun,
                   blamed->number, input->name);
    else
        text_print(text, "on %lu %ss of %s\n", (unsigned long)failure->batch.count, problem.noun,
                   input->name);
}

static size_t count_lines(text_span text) {
    size_t lines = 0;
    for (; text.start < text.end; lines++)
        text_take_line(&text);
    return lines;
}

/* All that is left of a shrunk case is there because the fault needs it, so all of it is shown. */
static void write_input(const try_failure *failure, text_buffer *text) {
    const cases_batch *batch = &failure->batch;
    const bool is_shrunk = failure->outcome.kind < TRY_SLOW && !(failure->evidence & TRY_FLAKY);
    text_buffer input = is_shrunk ? (text_buffer){0} : cases_as_input(batch);
    if (is_shrunk) {
        text_print(&input, problem.opening, (uint64_t)batch->count);
        for (size_t i = 0; i < batch->count; i++) {
            problem_case *current = cases_solve(NULL, batch->items[i].text);
            problem_show(current, batch->items[i].text, &input);
            problem_free(current);
        }
        text_print(&input, "%s", problem.closing);
    }
    const bool is_short = count_lines(text_whole(&input)) <= SHORT_LINES;
    text_show_lines(text_whole(&input), is_shrunk || is_short ? SHRUNK_LINES : FIRST_LINES, text);
    text_free(&input);
}

/* How the run ended, if that is the trouble. */
static void write_ending(const try_job *job, const try_failure *failure, text_buffer *text) {
    const try_outcome *outcome = &failure->outcome;
    const try_death *death = outcome->ending.death;
    const bool is_stack = failure->evidence & TRY_STACK;
    if (is_stack || failure->evidence & TRY_MEMORY)
        text_print(text, "It ran into the judge's limit of %d MB of %s.\n",
                   is_stack ? job->stack_megabytes : job->megabytes, is_stack ? "stack" : "memory");
    else if (outcome->kind == TRY_FLOOD)
        text_print(text,
                   "It printed megabytes. Look for debug output, or a loop that never ends.\n");
    else if (outcome->kind == TRY_STALLED)
        text_print(
            text,
            "It ran out of time on the clock, but not of CPU time. Is it waiting for something?\n");
    else if (outcome->kind == TRY_SLOW)
        text_print(text, "It used up the limit of %d second%s of CPU time%s.\n", job->seconds,
                   job->seconds == 1 ? "" : "s",
                   failure->evidence & TRY_TOGETHER ? ", over all of them together" : "");
    else if (outcome->kind == TRY_CRASH && death)
        text_print(text, "It crashed: %s, exit status %ld.%s%s\n", death->name,
                   outcome->ending.status, *death->advice ? "\n" : "", death->advice);
    else if (outcome->kind == TRY_CRASH)
        text_print(text, "It ended with exit status %ld%s. A judge takes only 0.\n",
                   outcome->ending.status,
                   outcome->verdict.grade <= JUDGE_SPACING ? " after the right answers" : "");
}

/* Where a run broke off, the place where its output stops says only how much was still buffered. */
static void write_expected(const char *judge, const try_failure *failure, text_buffer *text) {
    const check_verdict *verdict = &failure->outcome.verdict;
    const bool is_cut = verdict->grade == JUDGE_STOPPED &&
                        (failure->outcome.kind >= TRY_CRASH || verdict->unreadable);
    text_buffer answers = {0};
    check_write_answers(judge, &failure->batch, &answers);
    /* A fault quotes one line, which is all of some answers. */
    const size_t lines = count_lines(text_whole(&answers));
    if (lines <= ANSWER_LINES && verdict->passed < verdict->count &&
        (is_cut || lines > verdict->count)) {
        text_print(text, "a right answer:\n");
        text_show_lines(text_whole(&answers), ANSWER_LINES, text);
    }
    if (!is_cut)
        check_write_faults(verdict, verdict->count > 1, text);
    check_write_notes(verdict, verdict->count > 1, text);
    text_free(&answers);
}

static void write_drawing(const cases_item *item, text_buffer *text) {
    problem_case *current = cases_solve(NULL, item->text);
    judge_write_legend(problem_is.legend, problem_draw(current, true, text), text);
    problem_free(current);
}

void try_write_failure(const try_runner *runner, const try_failure *failure, const try_input *input,
                       text_buffer *text) {
    const try_outcome *outcome = &failure->outcome;
    const bool is_about_cases = !(failure->evidence & TRY_NEEDS_SPACING);
    write_title(failure, input, text);
    if (is_about_cases)
        write_input(failure, text);
    if (!outcome->output[0])
        text_print(text, "It printed nothing.\n");
    else if (culprit(failure))
        text_print(text, "its output:\n%s", outcome->output);
    if (outcome->errors[0])
        text_print(text, "the end of its stderr:\n%s", outcome->errors);
    write_expected(runner->judge, failure, text);
    write_ending(&runner->job, failure, text);
    if (is_about_cases && outcome->kind == TRY_WRONG && outcome->verdict.grade == JUDGE_WRONG &&
        !(failure->evidence & (TRY_SAME_OUTPUT | TRY_FLAKY)))
        write_drawing(&failure->batch.items[outcome->verdict.failure.number - 1], text);
    try_advise(runner, failure, input->origin >= TRY_AS_SAVED, text);
}

void try_write_saved(const try_runner *runner, const try_failure *failure, const char *rerun,
                     text_buffer *text) {
    char name[TRY_NAME_SIZE];
    text_buffer input = cases_as_input(&failure->batch);
    text_buffer answers = {0};
    check_write_answers(runner->judge, &failure->batch, &answers);
    if (try_save(text_whole(&input), text_whole(&answers), name))
        text_print(text, "saved with its answer; rerun: %s %s\n", rerun, name);
    else
        text_print(text, "cannot save it in this folder: %s\n", name);
    text_free(&answers);
    text_free(&input);
}
