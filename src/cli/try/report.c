#include "cli/message.h"
#include "cli/try/try.h"

#include <inttypes.h>
#include <string.h>

/* The report should fit one screen, with the prompt below it. */
enum {
    WIDTH = 80,
    HEIGHT = 23,
    SAVED_LINES = 2,
    INPUT_LINES = 16,
    ERROR_LINES = 4,
    ERROR_WIDTH = 150
};

static const char *const titles[] = {
    [TRY_SPACING] = "right but for white space",
    [TRY_WRONG] = "wrong answer",
    [TRY_FLOOD] = "wrong answer",
    [TRY_CRASH] = "crash",
    [TRY_SLOW] = "too slow",
    [TRY_STALLED] = "too slow",
};

static const char *next_line(const char *line) {
    const char *end = line + strcspn(line, "\n");
    return *end ? end + 1 : end;
}

/* The number of lines, or more than any screen has if one is wider than `width`. */
static size_t height(const judge_text *text, size_t width) {
    size_t lines = 0;
    for (const char *at = judge_string(text); *at; at = next_line(at), lines++)
        if (strcspn(at, "\n") > width)
            return SIZE_MAX / 2;
    return lines;
}

/* Moves whole lines from one text to another, breaking long ones at a space. Empty ones go. */
static void move_lines(judge_text *from, const char *indent, judge_text *to) {
    const size_t room = WIDTH - strlen(indent);
    for (const char *at = judge_string(from); *at;) {
        size_t length = strcspn(at, "\n");
        for (size_t cut = room; length > room && cut > 0; cut--)
            length = at[cut] == ' ' ? cut : length;
        if (length > 0)
            judge_print(to, "%s%.*s\n", indent, (int)length, at);
        at += length + (at[length] != '\0');
    }
    to->failed |= from->failed;
    from->length = 0;
}

static void write_title(const try_state *self, judge_text *text) {
    const try_case *last = (const try_case *)self->chosen.items + self->count - 1;
    char quote[JUDGE_QUOTE_SIZE];
    judge_print(text, "%s: ", titles[self->failure.kind]);
    if (self->ignores_input) {
        judge_print(text, "on every input that was tried\n");
        return;
    }
    if (self->count > 1 && !self->needs_earlier)
        judge_print(text, "%lu %ss, up to ", (unsigned long)self->count, problem.noun);
    judge_print(text, "%s%s %" PRIu64 " of ", last->is_cut_down ? "cut down from " : "",
                problem.noun, last->number);
    if (last->origin == TRY_FILE)
        judge_print(text, "%s\n",
                    judge_quote(quote, self->options->input, strlen(self->options->input), 40));
    else
        judge_print(text, last->origin == TRY_LARGEST ? "the largest kind\n" : "seed %d\n",
                    last->origin);
}

/* How the run ended, if that is the trouble. */
static void write_ending(const try_state *self, judge_text *text) {
    const try_outcome *failure = &self->failure;
    const try_ending *ending = &failure->ending;
    const int seconds = self->shell.seconds;
    if (failure->kind == TRY_FLOOD)
        judge_print(text,
                    "It went on printing until it was stopped. Look for a loop that never ends.\n");
    else if (failure->kind == TRY_STALLED)
        judge_print(
            text, "It had not ended after %d seconds on the clock. Is it waiting for something?\n",
            try_shell_patience(&self->shell));
    else if (failure->kind == TRY_SLOW)
        judge_print(text,
                    "It used up the limit of %d second%s of CPU time%s. The usual causes are "
                    "marking cells when they leave the queue and not when they enter it, trying "
                    "every path, or a loop that never ends. The judge's data may be gentler.\n",
                    seconds, seconds == 1 ? "" : "s",
                    self->is_slow_in_sum ? ", over many cases together" : "");
    else if (failure->kind == TRY_CRASH && ending->signal[0])
        judge_print(
            text, "It crashed: signal SIG%s, exit status %ld.%s\n", ending->signal, ending->status,
            strcmp(ending->signal, "SEGV") ? "" : " Look for a bad index, or endless recursion.");
    else if (failure->kind == TRY_CRASH)
        judge_print(
            text,
            "It ended with exit status %ld%s, and a judge takes anything but 0 for a crash.\n",
            ending->status,
            failure->verdict.grade <= JUDGE_SPACING ? " after the right answers" : "");
}

/* What running it on other inputs, and on this one again, has shown. */
static void write_pattern(const try_state *self, judge_text *text) {
    const try_outcome *failure = &self->failure;
    const bool ran_to_its_end = failure->kind <= TRY_WRONG;
    const char *noun = problem.noun;
    if (self->ignores_input && failure->verdict.is_empty)
        judge_print(text, "It printed nothing at all.%s\n%s",
                    ran_to_its_end ? "" : " If the above does not explain that:", cli_lost_output);
    else if (self->ignores_input && failure->kind != TRY_FLOOD)
        judge_print(text, "It printed the same each time. Does it read a file such as input.txt, "
                          "and not standard input?\n");
    else if (self->is_flaky)
        judge_print(
            text, "The failure did not repeat when the same input ran again. %s\n",
            failure->kind >= TRY_SLOW
                ? "It is close to the limit."
                : "Look for memory that is never set, or an index past the end of an array.");
    else if (self->needs_earlier && ran_to_its_end &&
             failure->verdict.failure.number != self->count)
        judge_print(text, "It takes more than one %s to show this.\n", noun);
    else if (self->needs_earlier)
        judge_print(
            text,
            "The last %s passes alone, so %sstate or unread input is left over between %ss.\n",
            noun,
            ran_to_its_end && failure->verdict.grade == JUDGE_STOPPED
                ? "either a return or break ends the program too early, or "
                : "",
            noun);
}

/* Only a line with no indent, such as an exception's message, may be long enough to be wrapped. */
static void write_error_line(const char *line, size_t length, judge_text *text) {
    while (length > 0 && judge_is_blank(line[length - 1]))
        length--;
    const size_t blanks = length > 0 ? strspn(line, " \t") : 0;
    const size_t indent = blanks < WIDTH / 2 ? blanks : WIDTH / 2;
    judge_print(text, "%*s", (int)indent, "");
    judge_escape(text, line + blanks, length - blanks, indent ? WIDTH - 8 - indent : ERROR_WIDTH);
    judge_print(text, "\n");
}

/* The last lines. Java's message comes above a long, indented trace, so it is kept too. */
static void write_errors(const judge_text *errors, judge_text *text) {
    const char *const start = judge_string(errors);
    const char *const end = start + errors->length;
    const char *last_lines = end, *message = end;
    for (int lines = 0; last_lines > start && lines < ERROR_LINES;)
        lines += --last_lines == start || last_lines[-1] == '\n';
    while (message > start &&
           (judge_ends_word(*--message) || (message > start && message[-1] != '\n')))
        continue;
    for (const char *line = start, *stop; line < end; line = stop + 1) {
        stop = memchr(line, '\n', (size_t)(end - line));
        stop = stop ? stop : end;
        if (line >= last_lines || line == message)
            write_error_line(line, (size_t)(stop - line), text);
    }
}

/* All of it if it is short, or else its first lines, which hold a case's sizes or its ends. */
static void write_input(try_state *self, judge_text *scratch, judge_text *text) {
    try_write_input(self, self->chosen.items, self->count);
    const char *at = judge_string(&self->input);
    const size_t lines = height(&self->input, SIZE_MAX);
    const size_t shown = height(&self->input, WIDTH - 2) <= INPUT_LINES ? lines : 2;
    for (size_t i = 0; i < shown; i++, at = next_line(at)) {
        judge_escape(scratch, at, strcspn(at, "\n"), WIDTH - 2); /* a name may hold anything */
        judge_print(scratch, "\n");
    }
    if (shown < lines)
        judge_print(scratch, "... and %lu more lines\n", (unsigned long)(lines - shown));
    move_lines(scratch, "  ", text);
}

static void write_expected(try_state *self, judge_text *text) {
    const cli_verdict *verdict = &self->failure.verdict;
    if (self->failure.kind < TRY_CRASH || verdict->grade != JUDGE_STOPPED) {
        cli_write_faults(verdict, self->count > 1, text);
    } else { /* where the output stops says only how much was still buffered */
        char line[JUDGE_LINE_MAX] = "\n";
        problem_case *current = try_solve(self, self->chosen.items, self->count);
        /* The result: the first line after any name. */
        if (current)
            problem_answer(current, *problem_name(current) ? 1 : 0, line);
        problem_free(current);
        const char *result = line + strspn(line, " ");
        judge_print(text, "expected \"%.*s\"%s, but the output %s\n", (int)strcspn(result, "\n"),
                    result, self->count > 1 ? " for the last" : "",
                    verdict->is_empty ? "is empty" : "stops early");
    }
    cli_write_notes(verdict, self->count > 1, text);
}

/* Draws the last case. False, with nothing written, if the screen has no room left for it. */
static bool write_drawing(try_state *self, judge_text *scratch, judge_text *text) {
    const size_t length = text->length;
    problem_case *current = try_solve(self, self->chosen.items, self->count);
    if (current)
        problem_draw(current, true, scratch);
    problem_free(current);
    judge_print(scratch, "%s", problem_legend);
    const bool is_narrow = height(scratch, WIDTH) < SIZE_MAX / 2;
    move_lines(scratch, "", text);
    if (is_narrow && height(text, SIZE_MAX) + SAVED_LINES <= HEIGHT)
        return true;
    text->length = length;
    return false;
}

static void write_saved(try_state *self, bool suggest_drawing, judge_text *text) {
    const cli_options *options = self->options;
    char name[TRY_NAME_SIZE];
    if (!try_save(self, name)) {
        judge_print(text, "cannot save it in this folder: %s\n", name);
        return;
    }
    if (suggest_drawing) {
        judge_print(text, "see it: ");
        cli_write_program(options, text);
        judge_print(text, " --draw %s\n", name);
    }
    judge_print(text, "saved with its answer; rerun: ");
    cli_write_program(options, text);
    judge_print(text, " --try ");
    judge_shell_word(text, options->solution);
    if (options->seconds != CLI_SECONDS)
        judge_print(text, " --seconds %d", options->seconds);
    judge_print(text, " %s\n", name);
}

static void write_failure(try_state *self, judge_text *scratch, judge_text *text) {
    const try_outcome *failure = &self->failure;
    write_title(self, text);
    if (!self->ignores_input)
        write_input(self, scratch, text);
    write_ending(self, scratch);
    if (!self->ignores_input)
        write_expected(self, scratch);
    if (self->errors.length > 0)
        judge_print(scratch, "the end of its stderr:\n");
    move_lines(scratch, "", text);
    write_errors(&self->errors, scratch);
    move_lines(scratch, "  ", text);
    write_pattern(self, scratch);
    move_lines(scratch, "", text);
    const bool helps = failure->kind == TRY_WRONG && failure->verdict.grade == JUDGE_WRONG;
    if (!self->ignores_input)
        write_saved(self, helps && !write_drawing(self, scratch, text), text);
}

/* Why the failure does not count, if it needs a case that the judge seems never to ask. */
static const char *excuse_of(const try_state *self) {
    const try_case *cases = self->chosen.items;
    for (size_t i = 0; i < self->count && self->failure.kind != TRY_RIGHT; i++)
        if (try_is_held_back(&cases[i]))
            return cases[i].caveat;
    return NULL;
}

int try_report(try_state *self) {
    const char *excuse = excuse_of(self);
    const try_kind kind = excuse ? TRY_RIGHT : self->failure.kind;
    judge_text text = {0}, scratch = {0};
    if (kind == TRY_RIGHT) {
        judge_print(
            &text,
            "right: %" PRIu64 " of %" PRIu64
            " %s%s passed\nThe judge has other cases and other limits, so this is no promise.\n",
            self->passed, self->passed, problem.noun, self->passed == 1 ? "" : "s");
        if (excuse)
            judge_print(&self->notes, "note: another %s gives \"%s\", but %s\n", problem.noun,
                        titles[self->failure.kind], excuse);
        move_lines(&self->notes, "", &text);
        if (excuse)
            write_saved(self, false, &text);
    } else {
        write_failure(self, &scratch, &text);
    }
    if (text.failed || scratch.failed)
        try_no_memory(self);
    const bool is_printed = !self->is_broken && cli_print(&text) && cli_flush();
    grid_buffer_free(&text.buffer);
    grid_buffer_free(&scratch.buffer);
    if (!is_printed)
        return CLI_EXIT_NO_VERDICT;
    return kind == TRY_RIGHT     ? CLI_EXIT_OK
           : kind == TRY_SPACING ? CLI_EXIT_SPACING
                                 : CLI_EXIT_WRONG;
}
