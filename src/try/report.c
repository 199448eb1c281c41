/* Lays the report out; sentences.c has most of its words. A report is a head, which shows the case,
 * and a tail, which says what to do. The tail is written first and is never cut. The head then gets
 * the lines that are left. */
#include "try/report.h"

#include "try/sentences.h"
#include "try/system/platform.h"

#include <inttypes.h>
#include <string.h>

enum { REPORT_LINES = 60, STDERR_LINES = 10, COMPILER_LINES = 12, PATH_BYTES = 60 };

enum {
    INPUT_LINES = 40, /* a longer input is never shown whole */
    FIRST_LINES = 3   /* how much is shown of an input that is not shown whole, or of a flood */
};

static size_t lines_in(const text_buffer *text) {
    return text_count_lines(text_whole(text));
}

/* How many of `room` lines are left once the text has taken its share. */
static size_t room_after(const text_buffer *text, size_t room) {
    return lines_in(text) < room ? room - lines_in(text) : 0;
}

/* Adds `part` to the text, and frees it. */
static void move_to_end(text_buffer *text, text_buffer *part) {
    text_append(text, text_whole(part));
    text_free(part);
}

static const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* The user's file */

/* A long path would push the line's number out of sight. */
static const char *shown_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != *TRY_SEPARATOR)
        name--;
    return strlen(path) > PATH_BYTES ? name : path;
}

/* A tool's messages, with the user's name for the file in place of our copy's. */
static text_buffer renamed(const try_solution *solution, text_span messages) {
    text_buffer text = {0};
    text_append(&text, messages);
    if (solution->is_source)
        text_replace(&text, solution->copy_name, shown_name(solution->path));
    return text;
}

/* Writes two lines: "a.c:7: " with the words and the detail, and then line 7 of a.c. */
static void write_place(const try_solution *solution, int line, const char *words,
                        const char *detail, text_buffer *text) {
    char name[160];
    const char *const dots_if_cut =
        text_escape(name, sizeof name, text_span_of(shown_name(solution->path)));
    text_span rest = solution->text;
    for (int before = 1; before < line; before++)
        text_take_line(&rest);
    text_buffer place = {0};
    text_print(&place, "%s%s:%d: %s%s\n    ", name, dots_if_cut, line, words, detail);
    text_append(&place, text_trim(text_take_line(&rest)));
    text_show_lines(text_whole(&place), 2, text);
    text_free(&place);
}

static void write_finding(const try_solution *solution, const try_finding *found,
                          text_buffer *text) {
    if (found->line > 0)
        write_place(solution, found->line, try_finding_words(found->kind), found->detail, text);
}

/* Where the run ended comes first, as only that is sure to belong to the failure. */
static void write_look_here(const try_solution *solution, const try_lines *lines,
                            text_buffer *text) {
    if (!try_has_line(lines) && lines->warning.line == 0)
        return;
    text_print(text, "look here:\n");
    if (lines->end.line != lines->fault.line) /* if it ends at the fault, show that line once */
        write_finding(solution, &lines->end, text);
    write_finding(solution, &lines->fault, text);
    write_finding(solution, &lines->unset_variable, text);
    write_finding(solution, &lines->warning, text);
}

static void write_before_you_submit(const try_solution *solution, text_buffer *text) {
    const try_reminders *const reminders = &solution->reminders;
    if (reminders->count > 0)
        text_print(text, "before you submit:\n");
    for (size_t i = 0; i < reminders->count; i++) {
        const try_reminder *const reminder = &reminders->items[i];
        if (reminder->line > 0)
            write_place(solution, reminder->line, reminder->words, "", text);
        else
            text_show_lines(text_span_of(reminder->words), 1, text);
    }
    if (reminders->left_out > 0)
        text_print(text, "  ... and %lu more; mend these, and try it again\n",
                   (unsigned long)reminders->left_out);
}

/* The tail */

/* A single time-out on the clock may have been a pause of the machine. */
static bool has_been_seen(const try_history *history, try_kind kind) {
    const bool has_stalled = kind == TRY_SLOW && history->first[kind].outcome.exit.stalled;
    return history->runs_showing[kind] >= (has_stalled ? 2 : 1);
}

static void write_also(const try_solution *solution, const try_diagnosis *diagnosis,
                       text_buffer *text) {
    const try_history *const history = diagnosis->history;
    text_buffer others = {0};
    for (try_kind kind = 0; kind < TRY_NO_FAILURE; kind++) {
        if (kind == diagnosis->failure.kind || !has_been_seen(history, kind))
            continue;
        const bool is_only_here =
            history->runs_showing[kind] == 1 && try_shows(&diagnosis->failure.outcome, kind);
        try_write_other_failure(&history->first[kind], is_only_here ? "this run" : "another run",
                                solution->copy_name, &others);
    }
    text_buffer shown = renamed(solution, text_whole(&others));
    if (shown.length > 0)
        text_print(text, "also:\n");
    text_show_lines(text_whole(&shown), TRY_NO_FAILURE, text);
    text_free(&shown);
    text_free(&others);
}

static void write_judge_limit(const try_solution *solution, try_verdict verdict,
                              text_buffer *text) {
    const int seconds = solution->judge_seconds;
    if (seconds > 0 && (verdict == TRY_IS_RIGHT || verdict == TRY_IS_TOO_SLOW))
        text_print(text, "%s allows this language %d s for a whole input.\n", solution->judge_name,
                   seconds);
    if (verdict == TRY_IS_TOO_SLOW && seconds > solution->limits.cpu_seconds)
        text_print(text, "To allow as much here, add --seconds %d.\n", seconds);
}

static void write_next_command(const try_result *result, text_buffer *text) {
    if (result->saved.name[0])
        text_print(text, "saved with its answer; rerun: %s %s\n", result->rerun,
                   result->saved.name);
    if (result->saved.error)
        text_print(text, "cannot save it in this folder: %s\n", strerror(result->saved.error));
    if (result->diagnosis->verdict == TRY_IS_RIGHT && result->diagnosis->are_files)
        text_print(text, "Only the files that you gave were tried. To try all the %ss: %s\n",
                   problem.noun, result->rerun);
}

static text_buffer tail_of(const try_result *result) {
    const try_diagnosis *const diagnosis = result->diagnosis;
    text_buffer text = {0};
    write_look_here(result->solution, &diagnosis->explanation.lines, &text);
    if (diagnosis->verdict != TRY_IS_RIGHT) {
        try_write_cause(&diagnosis->explanation, &text);
        write_also(result->solution, diagnosis, &text);
    }
    if (!diagnosis->failure.outcome.exit.was_idle) /* more CPU time is no help if it only waits */
        write_judge_limit(result->solution, diagnosis->verdict, &text);
    write_before_you_submit(result->solution, &text);
    write_next_command(result, &text);
    return text;
}

/* Parts of the head */

/* Writes at most `most` of the lines, made safe to show. Returns how many it wrote. */
static size_t write_first_lines(text_span lines, size_t most, text_buffer *text) {
    size_t count = 0;
    for (; count < most && lines.start < lines.end; count++) {
        const char *const start = lines.start;
        text_take_line(&lines);
        text_show_lines((text_span){start, lines.start}, 1, text);
    }
    return count;
}

/* Writes the whole input if it fits in `room` lines, and otherwise its start. */
static void write_input(const cases_batch *batch, size_t room, text_buffer *text) {
    text_buffer input = {0};
    text_print(&input, problem.opening, (uint64_t)batch->count);
    for (size_t i = 0; i < batch->count; i++) {
        problem_case *const solved = cases_solve(NULL, batch->items[i].text);
        problem_show(solved, batch->items[i].text, &input);
        problem_free(solved);
    }
    text_print(&input, "%s", problem.closing);
    const size_t lines = lines_in(&input);
    const bool fits = lines <= FIRST_LINES || (lines <= INPUT_LINES && lines <= room);
    write_first_lines(text_whole(&input), fits ? lines : FIRST_LINES, text);
    /* Count cases and not lines, since problem_show may have summed up a large map in one line. */
    if (!fits)
        text_print(text, "  ... and so on, for %lu %s%s\n", (unsigned long)batch->count,
                   problem.noun, plural(batch->count));
    text_free(&input);
}

/* Writes a heading and a text, in at most `room` lines. The whole text has `total` lines, and
 * `start` may hold only the first of them. A last line counts those that are not shown. */
static void write_block(const char *heading, text_span start, size_t total, size_t room,
                        text_buffer *text) {
    if (total == 0)
        return;
    const bool fits = 1 + total <= room;
    const size_t room_if_cut = room > 2 ? room - 2 : 0; /* less the heading and the count */
    const size_t most = fits ? total : room_if_cut;
    text_print(text, "%s:\n", heading);
    const size_t shown = write_first_lines(start, most, text);
    if (shown < total)
        text_print(text, "  ... and %lu more line%s\n", (unsigned long)(total - shown),
                   plural(total - shown));
}

static void write_start_of_flood(text_span start, text_buffer *text) {
    text_print(text, "the start of its output:\n");
    write_first_lines(start, FIRST_LINES, text);
}

static void write_own_output(const try_diagnosis *diagnosis, size_t room, text_buffer *text) {
    const try_outcome *const outcome = &diagnosis->failure.outcome;
    const text_span start = try_excerpt_text(&outcome->output);
    /* The answers to many cases are of no use if we cannot say which one to look at. */
    const bool is_of_use = diagnosis->explanation.culprit || diagnosis->failure.batch.count <= 2;
    if (outcome->output.lines == 0 && outcome->end == TRY_FINISHED)
        text_print(text, "It printed nothing.\n");
    else if (outcome->output.lines == 0)
        text_print(text,
                   "No output arrived. A crash or a time-out can lose what is still buffered.\n");
    else if (outcome->end == TRY_FLOODED)
        write_start_of_flood(start, text);
    else if (is_of_use)
        write_block("its output", start, outcome->output.lines, room, text);
}

static void write_stderr(const try_solution *solution, const try_excerpt *errors, size_t room,
                         text_buffer *text) {
    text_buffer shown = renamed(solution, try_excerpt_text(errors));
    write_block("the end of its stderr", text_whole(&shown), errors->lines,
                room < STDERR_LINES ? room : STDERR_LINES, text);
    text_free(&shown);
}

static void write_right_answer(const char *judge, const try_failure *failure, size_t room,
                               text_buffer *text) {
    const check_verdict *const check = &failure->outcome.check;
    text_buffer answers = {0};
    check_write_answers(judge, &failure->batch, &answers);
    const size_t lines = lines_in(&answers);
    /* If each answer is one line, the checker's 'expected "#1 3", found "#1 4"' says it all. */
    const bool is_said_already =
        lines == check->count && failure->outcome.end == TRY_FINISHED && !check->unreadable;
    const bool lacks_a_right_answer = check->passed < check->count;
    if (lacks_a_right_answer && !is_said_already && lines < INPUT_LINES)
        write_block("a right answer", text_whole(&answers), lines, room, text);
    text_free(&answers);
}

/* check_write_notes writes nothing about an output that is unreadable. */
static bool checker_writes(const check_verdict *check, const char *note) {
    if (check->unreadable)
        return false;
    for (size_t i = 0; i < CHECK_NOTES_MAX; i++)
        if (strcmp(check->notes[i].text, note) == 0)
            return true;
    return false;
}

/* The checker's notes, and then the culprit's caveat if that was not among them. */
static void write_notes(const try_diagnosis *diagnosis, text_buffer *text) {
    const check_verdict *const check = &diagnosis->failure.outcome.check;
    const cases_item *const culprit = diagnosis->explanation.culprit;
    const char *const caveat = culprit ? cases_caveat(culprit->text) : NULL;
    check_write_notes(check, check->count > 1, text);
    if (caveat && !checker_writes(check, caveat))
        text_print(text, "note: %s\n", caveat);
}

/* A picture helps where the search went wrong, and not where only the printing or reading did. */
static bool is_worth_drawing(const try_diagnosis *diagnosis) {
    const try_failure *const failure = &diagnosis->failure;
    const try_cause cause = diagnosis->explanation.cause;
    if (!diagnosis->explanation.culprit)
        return false;
    if (cause == TRY_CAUSE_FLAKY || cause == TRY_CAUSE_FILE_SPACING ||
        cause == TRY_CAUSE_SAME_OUTPUT || cause == TRY_CAUSE_SAME_OUTPUT_FROM_FILE)
        return false;
    if (failure->kind == TRY_WRONG)
        return failure->outcome.check.grade == JUDGE_WRONG;
    return failure->kind == TRY_CRASH || try_is_endless(failure->kind);
}

static void write_drawing(const cases_item *culprit, size_t room, text_buffer *text) {
    problem_case *const solved = cases_solve(NULL, culprit->text);
    text_buffer drawing = {0};
    judge_write_legend(problem_legend, problem_draw(solved, true, &drawing), &drawing);
    if (lines_in(&drawing) <= room)
        text_append(text, text_whole(&drawing));
    text_free(&drawing);
    problem_free(solved);
}

/* The two heads */

static void write_title(const try_diagnosis *diagnosis, text_buffer *text) {
    const try_failure *const failure = &diagnosis->failure;
    const cases_item *const culprit = diagnosis->explanation.culprit;
    const char *const input = failure->input->name;
    const char *const on = failure->is_shrunk ? "cut down from" : "on";
    text_print(text, "%s: ", try_verdict_words(diagnosis->verdict));
    if (diagnosis->fails_every_input)
        text_print(text, "on every input that was tried");
    else if (try_is_from_no_input(&failure->batch))
        text_print(text, "%s a small generated %s", on, problem.noun);
    else if (failure->needs_spacing)
        text_print(text, "on %s, as it is saved", input);
    else if (culprit && failure->is_shrunk)
        text_print(text, "cut down from %s %" PRIu64 " of %s", problem.noun, culprit->number,
                   input);
    else if (culprit)
        text_print(text, "%s %" PRIu64 " of %s", problem.noun, culprit->number, input);
    else
        text_print(text, "%s %lu %ss of %s", on, (unsigned long)failure->batch.count, problem.noun,
                   input);
    text_print(text, "%s\n", try_title_remark(failure->kind));
}

/* What the run printed, and what it should have. The three get a quarter of the room each, which
 * leaves at least a quarter for the input. */
static void write_outputs(const try_result *result, size_t room, text_buffer *text) {
    const try_failure *const failure = &result->diagnosis->failure;
    write_own_output(result->diagnosis, room / 4, text);
    write_stderr(result->solution, &failure->outcome.last_errors, room / 4, text);
    write_right_answer(result->solution->judge, failure, room / 4, text);
}

/* The parts are made in the order of their importance, and each gets the room that is left. */
static text_buffer head_of_failure(const try_result *result, size_t room) {
    const try_diagnosis *const diagnosis = result->diagnosis;
    text_buffer title = {0}, words = {0}, outputs = {0}, input = {0}, drawing = {0};

    write_title(diagnosis, &title);
    room = room_after(&title, room);

    try_write_mismatch(diagnosis, &words);
    write_notes(diagnosis, &words);
    try_write_end(diagnosis, result->solution->limits, &words);
    room = room_after(&words, room);

    write_outputs(result, room, &outputs);
    room = room_after(&outputs, room);

    if (!diagnosis->failure.needs_spacing)
        write_input(&diagnosis->failure.batch, room, &input);
    room = room_after(&input, room);

    if (is_worth_drawing(diagnosis))
        write_drawing(diagnosis->explanation.culprit, room, &drawing);

    /* Then they are joined, in the order in which they are read. */
    text_buffer head = {0};
    move_to_end(&head, &title);
    move_to_end(&head, &input);
    move_to_end(&head, &outputs);
    move_to_end(&head, &words);
    move_to_end(&head, &drawing);
    return head;
}

/* Scripts and hurried people read only this line, so it points to whatever must still be mended. */
static void write_right_title(const try_result *result, text_buffer *text) {
    const uint64_t cases = result->diagnosis->passed.cases;
    const bool has_line = try_has_line(&result->diagnosis->explanation.lines);
    const bool has_reminders = result->solution->reminders.count > 0;
    text_print(text, "right: %" PRIu64 " of %" PRIu64 " %s%s passed", cases, cases, problem.noun,
               plural(cases));
    if (has_line && has_reminders)
        text_print(text, ", but see \"look here\" and \"before you submit\"");
    else if (has_line || has_reminders)
        text_print(text, ", but see \"%s\"", has_line ? "look here" : "before you submit");
    text_print(text, "\n");
}

static void write_notes_on_passed(const try_solution *solution, const try_passed *passed,
                                  text_buffer *text) {
    if (passed->errors.lines > 0) {
        text_span errors = try_excerpt_text(&passed->errors);
        text_buffer first = renamed(solution, text_take_line(&errors));
        text_print(text, "note: it wrote to stderr, starting with:\n");
        text_show_lines(text_whole(&first), 1, text);
        text_free(&first);
    }
    if (passed->has_tidied_file)
        text_print(text, "note: a file was given tidy spacing and line ends first\n");
    if (solution->judge) /* then the checker's notes are among the reminders */
        return;
    for (size_t i = 0; i < CHECK_NOTES_MAX && passed->notes[i].text[0]; i++)
        text_print(text, "note: %s\n", passed->notes[i].text);
}

static text_buffer head_of_right(const try_result *result, size_t room) {
    const try_diagnosis *const diagnosis = result->diagnosis;
    text_buffer text = {0};
    write_right_title(result, &text);
    text_print(&text,
               "The slowest run took %.2f s. The judge has other cases, so this is no promise.\n",
               diagnosis->passed.slowest);
    write_notes_on_passed(result->solution, &diagnosis->passed, &text);
    if (diagnosis->excuse) {
        const size_t room_but_for_advice = room > 0 ? room - 1 : 0;
        text_print(&text, "note: it fails one more %s, which is not counted, since\n%s:\n",
                   problem.noun, diagnosis->excuse);
        write_input(&diagnosis->failure.batch, room_after(&text, room_but_for_advice), &text);
        text_print(&text,
                   "You need not mend that. If you want to, check the bounds before each step.\n");
    }
    return text;
}

text_buffer try_report(const try_result *result) {
    text_buffer tail = tail_of(result);
    const size_t room = room_after(&tail, REPORT_LINES);
    text_buffer text = result->diagnosis->verdict == TRY_IS_RIGHT ? head_of_right(result, room)
                                                                  : head_of_failure(result, room);
    move_to_end(&text, &tail);
    return text;
}

text_buffer try_report_not_built(const source_build *build) {
    const char *const flags = build->rules->flags;
    text_buffer errors = renamed(&build->solution, text_whole(&build->errors)), text = {0};
    text_print(&text, "does not compile: with %s%s%s\n", build->language->tool, flags ? " " : "",
               flags ? flags : "");
    text_show_lines(text_whole(&errors), COMPILER_LINES, &text);
    try_write_trouble(build->trouble, &text);
    write_before_you_submit(&build->solution, &text);
    text_free(&errors);
    return text;
}
