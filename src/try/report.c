#include "try/report.h"

#include <inttypes.h>
#include <string.h>

/* An input of over INPUT_LINES, or that there is no room for, shows only its FIRST_LINES. */
enum { REPORT_LINES = 60, INPUT_LINES = 40, FIRST_LINES = 3 };

static const char *title_of(const try_failure *failure) {
    const try_kind kind = failure->outcome.kind;
    if (kind == TRY_CRASH || failure->evidence & (TRY_MEMORY | TRY_STACK))
        return "crash";
    return kind == TRY_SLOW      ? "too slow"
           : kind == TRY_SPACING ? "right but for white space"
                                 : "wrong answer";
}

/* The case to blame, or NULL. Among many, only an answer that was seen to be wrong is evidence. */
static const cases_item *culprit(const try_failure *failure) {
    const cases_batch *batch = &failure->batch;
    const check_verdict *verdict = &failure->outcome.verdict;
    if (verdict->grade == JUDGE_WRONG && failure->outcome.kind == TRY_WRONG)
        return &batch->items[verdict->failure.number - 1];
    return batch->count == 1 || failure->evidence & TRY_NEEDS_EARLIER
               ? &batch->items[batch->count - 1]
               : NULL;
}

static void write_title(const try_failure *failure, const try_input *input, text_buffer *text) {
    const cases_item *blamed = culprit(failure);
    text_print(text, "%s: ", title_of(failure));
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

/* Writes the whole input, if the text then has at most `most` lines. */
static void write_input(const cases_batch *batch, size_t most, text_buffer *text) {
    text_buffer input = {0};
    text_print(&input, problem.opening, (uint64_t)batch->count);
    for (size_t i = 0; i < batch->count; i++) {
        problem_case *current = cases_solve(NULL, batch->items[i].text);
        problem_show(current, batch->items[i].text, &input);
        problem_free(current);
    }
    text_print(&input, "%s", problem.closing);
    const size_t lines = text_count_lines(text_whole(&input));
    const bool fits = lines <= INPUT_LINES && text_count_lines(text_whole(text)) + lines <= most;
    text_show_lines(text_whole(&input), fits ? lines : FIRST_LINES, text);
    text_free(&input);
}

/* Writes a heading and its lines, if there are any, in at most `room` lines. */
static void write_block(const char *heading, const char *lines, size_t room, text_buffer *text) {
    const text_span all = text_span_of(lines);
    text_span rest = all;
    for (size_t shown = text_count_lines(all) < room ? 1 : 2; shown < room; shown++)
        text_take_line(&rest);
    if (*lines)
        text_print(text, "%s:\n%.*s%s", heading, (int)(rest.start - lines), lines,
                   *rest.start ? "  ...\n" : "");
}

/* Where a run broke off, the place where its output stops says only how much was still buffered. */
static bool is_cut(const try_outcome *outcome) {
    return outcome->verdict.grade == JUDGE_STOPPED &&
           (outcome->kind >= TRY_CRASH || outcome->verdict.unreadable);
}

/* What it printed and what it should have, each in at most `room` lines. */
static void write_outputs(const char *judge, const try_failure *failure, size_t room,
                          text_buffer *text) {
    const try_outcome *outcome = &failure->outcome;
    const check_verdict *verdict = &outcome->verdict;
    text_buffer answers = {0}, shown = {0};
    if (!outcome->output[0])
        text_print(text, "It printed nothing.\n");
    write_block("its output", culprit(failure) ? outcome->output : "", room, text);
    write_block("the end of its stderr", outcome->errors, room, text);
    check_write_answers(judge, &failure->batch, &answers);
    /* A fault quotes one line, which is all of some answers. */
    const size_t lines = text_count_lines(text_whole(&answers));
    if (lines < INPUT_LINES && verdict->passed < verdict->count &&
        (is_cut(outcome) || lines > verdict->count))
        text_show_lines(text_whole(&answers), lines, &shown);
    write_block("a right answer", text_string(&shown), room, text);
    text_free(&answers);
    text_free(&shown);
}

/* How the run ended, if that is the trouble. */
static void write_ending(const try_job *job, const try_failure *failure, text_buffer *text) {
    const try_outcome *outcome = &failure->outcome;
    const try_death *death = outcome->ending.death;
    const bool is_stack = failure->evidence & TRY_STACK,
               guesses = !(failure->evidence & TRY_HAS_LINE);
    if (is_stack || failure->evidence & TRY_MEMORY)
        text_print(text, "It ran into the judge's limit of %d MB of %s.\n",
                   is_stack ? job->stack_megabytes : job->megabytes, is_stack ? "stack" : "memory");
    else if (outcome->kind == TRY_FLOOD)
        text_print(text, "It printed megabytes.%s\n",
                   guesses ? " Look for debug output, or a loop that never ends." : "");
    else if (outcome->ending.was_idle)
        text_print(text, "It ran out of time on the clock, with next to no CPU time. Is it waiting "
                         "for something?\n");
    else if (outcome->kind == TRY_SLOW)
        text_print(text, "It used up the %slimit of %d second%s of CPU time%s.\n",
                   outcome->ending.stalled ? "time on the clock that goes with a " : "",
                   job->seconds, job->seconds == 1 ? "" : "s",
                   failure->evidence & TRY_TOGETHER ? ", over all of them together" : "");
    else if (outcome->kind == TRY_CRASH && death)
        text_print(text, "It crashed: %s, exit status %ld.%s%s\n", death->name,
                   outcome->ending.status, guesses && *death->advice ? "\n" : "",
                   guesses ? death->advice : "");
    else if (outcome->kind == TRY_CRASH)
        text_print(text, "It ended with exit status %ld%s. A judge takes only 0.\n",
                   outcome->ending.status,
                   outcome->verdict.grade <= JUDGE_SPACING ? " after the right answers" : "");
}

static void write_verdict(const try_job *job, const try_failure *failure, text_buffer *text) {
    const check_verdict *verdict = &failure->outcome.verdict;
    const cases_item *blamed = culprit(failure);
    const char *caveat = blamed ? cases_caveat(blamed->text) : NULL;
    if (!is_cut(&failure->outcome))
        check_write_faults(verdict, verdict->count > 1, text);
    check_write_notes(verdict, verdict->count > 1, text);
    if (caveat && !strstr(text_string(text), caveat))
        text_print(text, "note: %s\n", caveat);
    write_ending(job, failure, text);
}

/* Draws the culprit, if it is small and the text then has at most `most` lines. */
static void write_drawing(const try_failure *failure, size_t most, text_buffer *text) {
    const try_outcome *outcome = &failure->outcome;
    const cases_item *blamed = culprit(failure);
    const size_t before = text->length;
    const bool is_miscounted =
        outcome->verdict.grade == JUDGE_WRONG && !(failure->evidence & TRY_SAME_OUTPUT);
    if (!blamed || failure->evidence & (TRY_FLAKY | TRY_NEEDS_SPACING) ||
        !(is_miscounted || outcome->kind > TRY_WRONG))
        return;
    problem_case *current = cases_solve(NULL, blamed->text);
    judge_write_legend(problem_legend, problem_draw(current, true, text), text);
    problem_free(current);
    if (text_count_lines(text_whole(text)) > most)
        text->length = before;
}

/* From the title to the drawing, in at most `most` lines. What it says in words comes first for
 * room; then the outputs, with a quarter of what is left each; then the input; the drawing last. */
static void write_failure(const try_runner *runner, const try_result *result, size_t most,
                          text_buffer *text) {
    const try_failure *failure = &result->failure;
    text_buffer verdict = {0}, middle = {0};
    write_verdict(&runner->job, failure, &verdict);
    write_outputs(runner->judge, failure, (most - 1 - text_count_lines(text_whole(&verdict))) / 4,
                  &middle);
    text_append(&middle, text_whole(&verdict));
    write_title(failure, result->input, text);
    if (!(failure->evidence & TRY_NEEDS_SPACING))
        write_input(&failure->batch, most - text_count_lines(text_whole(&middle)), text);
    text_append(text, text_whole(&middle));
    write_drawing(failure, most, text);
    text_free(&verdict);
    text_free(&middle);
}

static void write_saved(const char *judge, const cases_batch *batch, const char *rerun,
                        text_buffer *text) {
    char name[TRY_NAME_SIZE];
    text_buffer input = cases_as_input(batch), answers = {0};
    check_write_answers(judge, batch, &answers);
    if (try_save(text_whole(&input), text_whole(&answers), name))
        text_print(text, "saved with its answer; rerun: %s %s\n", rerun, name);
    else
        text_print(text, "cannot save it in this folder: %s\n", name);
    text_free(&answers);
    text_free(&input);
}

int try_report(const try_runner *runner, const try_inputs *inputs, const try_result *result,
               try_remarks remarks, text_buffer *text) {
    const try_failure *failure = &result->failure;
    const bool has_files = inputs->items[0].origin >= TRY_AS_SAVED;
    const char *excuse = NULL;
    for (size_t i = 0;
         i < failure->batch.count && result->input->origin == TRY_HELD_BACK && !excuse; i++)
        excuse = cases_caveat(failure->batch.items[i].text);
    const bool is_right = !result->input || excuse;
    text_buffer end = {0};
    if (excuse)
        text_print(&end, "Look at how it checks the bounds before it takes a step.\n");
    write_block("look here", remarks.line, REPORT_LINES, &end);
    if (!is_right)
        try_advise(runner, failure, has_files, &end);
    text_print(&end, "%s", remarks.notes);
    if (result->input && !(failure->evidence & TRY_NEEDS_SPACING))
        write_saved(runner->judge, &failure->batch, remarks.rerun, &end);
    if (is_right && has_files)
        text_print(&end, "Only the files that you gave were tried. To try all the %ss: %s\n",
                   problem.noun, remarks.rerun);

    const size_t most = REPORT_LINES - text_count_lines(text_whole(&end));
    if (is_right)
        text_print(
            text,
            "right: %" PRIu64 " of %" PRIu64 " %s%s passed\n"
            "The slowest run took %.2f s. The judge has other cases, so this is no promise.\n%s",
            result->passed, result->passed, problem.noun, result->passed == 1 ? "" : "s",
            result->slowest, text_string(&result->notes));
    else
        write_failure(runner, result, most, text);
    if (excuse) {
        text_print(text, "note: another %s gives \"%s\", but\n%s:\n", problem.noun,
                   title_of(failure), excuse);
        write_input(&failure->batch, most, text);
    }
    text_append(text, text_whole(&end));
    text_free(&end);
    return is_right                               ? CHECK_EXIT_RIGHT
           : failure->outcome.kind == TRY_SPACING ? CHECK_EXIT_SPACING
                                                  : CHECK_EXIT_WRONG;
}
