#include "try/source/source.h"

#include "try/inputs.h"
#include "try/source/parts.h"

#include <stdlib.h>
#include <string.h>

enum { SOURCE_MAX = 1 << 22 };

struct source_file {
    const char *path;
    const source_language *language;
    const source_judge *judge;
    text_buffer saved;  /* as the decoder gives it */
    bool saw_invisible; /* which the decoder took out */
    source_builder builder;
    text_buffer command, notes;
};

source_file *source_open(const char *path, const char *judge) {
    const source_language *language = source_language_of(path);
    input_source file;
    input_decoder decoder;
    if (!language || !input_open(&file, path))
        return NULL; /* it may be a command, such as "python3 a.py" */
    source_file *self = text_need(malloc(sizeof *self));
    *self = (source_file){path, language, .judge = source_judge_of(judge)};
    input_decoder_start(&decoder, &file);
    text_append_input(&self->saved, &decoder.reader, SOURCE_MAX);
    self->saw_invisible = decoder.saw_invisible;
    input_close(&file);

    const text_span text = text_whole(&self->saved);
    if (decoder.error)
        text_quit("%s: cannot read: %s", path, strerror(decoder.error));
    if (text_skip_space(text) == text.end)
        text_quit("%s: the file is empty; has it been saved?", path);
    if (strlen(text.start) < text_length(text))
        text_quit("%s: found a NUL byte; is this UTF-16 with no byte order mark?", path);
    if (text_length(text) >= SOURCE_MAX)
        text_quit("%s: a source file must be under %d MB", path, SOURCE_MAX >> 20);
    return self;
}

void source_free(source_file *self) {
    if (!self)
        return;
    text_free(&self->saved);
    text_free(&self->command);
    text_free(&self->notes);
    free(self);
}

bool source_may_be_command(const source_file *self) {
    return strncmp(text_string(&self->saved), "#!", 2) == 0 &&
           !strpbrk(self->path, " \t\n;&|<>()$`\\\"'*?[{#~%^");
}

/* Says what to change on a line, and shows the line. For line 0 it says nothing. */
static void add_note(source_file *self, int line, const char *change, const char *detail) {
    text_buffer note = {0};
    text_span rest = text_whole(&self->saved);
    if (line == 0)
        return;
    for (int before = 1; before < line; before++)
        text_take_line(&rest);
    const text_span shown = text_trim(text_take_line(&rest));
    text_print(&note, "%s:%d: %s%s\n    %.*s", self->path, line, change, detail,
               (int)text_length(shown), shown.start);
    text_show_lines(text_whole(&note), SIZE_MAX, &self->notes);
    text_free(&note);
}

/* Sets the command, and notes what only the judge would mind. */
static void prepare(source_file *self, source_code *code) {
    const char *const saved = text_string(&self->saved);
    if (self->language->kind == SOURCE_PYTHON) {
        text_print(&self->command, "%s %s", self->builder.tool, self->language->copy);
        for (const char *at = saved; self->judge->bans_import_sys && *at; at++)
            if (source_is_word(saved, at, "import sys"))
                add_note(self, source_line_of(saved, at), self->judge->name,
                         " refuses \"import sys\", even in a comment");
    } else if (self->language->kind == SOURCE_JAVA) {
        const source_java java = source_untie_java(code, self->judge->java_class);
        text_buffer name = {0};
        text_append(&name, java.main_class);
        text_print(&self->command,
                   "java -Xmx%%dm -Xss%%dm -XX:+UseSerialGC -XX:-UsePerfData -cp . ");
        text_shell_word(&self->command, text_string(&name));
        text_free(&name);
        add_note(self, java.package_line, "take out the package line", "");
        add_note(self, java.import_line, "take out any import from that package", "");
        add_note(self, java.public_line, "take out \"public\", which is only for ",
                 self->judge->java_class);
        add_note(self, java.main_line, "the class with main must be named ",
                 self->judge->java_class);
    } else {
        text_print(&self->command, "." TRY_SEPARATOR SOURCE_PROGRAM);
    }
}

/* If it fails the smallest case as it is, the cause may be that it uses files. */
static bool serve_files(source_file *self, const source_code *code, try_runner *runner) {
    const try_runner brief = try_within(*runner, 1);
    text_buffer changed = {0};
    cases_batch smallest = try_small_case(0);
    const source_calls calls = source_number_files(code, self->language->kind, &changed);
    const bool is_tried = calls.count > 0 && try_run_batch(&brief, &smallest).verdict.passed == 0;
    const unsigned read = is_tried && source_compile(&self->builder, &changed)
                              ? source_find_files(runner, calls.count, &smallest)
                              : 0;
    for (int number = 1; number <= calls.count; number++) {
        if (read >> number & 1)
            add_note(self, calls.lines[number], "read standard input; the judge has no such file",
                     "");
        if (number == runner->answer_file)
            add_note(self, calls.lines[number], "print to standard output; the judge reads no file",
                     "");
    }
    cases_free(&smallest);
    text_free(&changed);
    return !is_tried || read || runner->answer_file || source_compile(&self->builder, &code->text);
}

static void write_changes(const source_file *self, text_buffer *text) {
    if (self->saw_invisible)
        text_print(
            text,
            "note: the file holds an invisible character such as U+00A0, which was taken out.\n"
            "Outside a comment, the judge may refuse it; retype text from a web page.\n");
    if (self->notes.length > 0)
        text_print(text, "before you submit:\n%s", text_string(&self->notes));
}

bool source_build(source_file *self, try_runner *runner, text_buffer *report) {
    const source_kind kind = self->language->kind;
    source_code code = source_read_code(text_string(&self->saved), kind);
    self->builder = source_set_up(self->language, self->judge);
    prepare(self, &code);
    runner->copy = self->language->copy;
    runner->original = self->path;
    runner->limits_itself = kind == SOURCE_JAVA; /* it does not start under ulimit */
    runner->job.command = text_string(&self->command);
    runner->job.runs_in_folder = true;
    if (TRY_HAS_LIMITS || runner->limits_itself) {
        runner->job.megabytes = self->judge->megabytes[kind];
        runner->job.stack_megabytes = self->judge->stack_megabytes;
    }
    const bool is_built =
        source_compile(&self->builder, &code.text) && serve_files(self, &code, runner);
    source_free_code(&code);
    if (!is_built) {
        source_write_errors(&self->builder, runner, report);
        write_changes(self, report);
    }
    return is_built;
}

void source_write_notes(const source_file *self, const try_runner *runner, const cases_batch *batch,
                        const try_outcome *failed, text_buffer *text) {
    const int seconds = self->judge->seconds[self->language->kind];
    const bool is_too_slow = failed && failed->kind == TRY_SLOW;
    if ((!failed || is_too_slow) && seconds > 0)
        text_print(text, "%s allows this language %d s for a whole input.\n", self->judge->name,
                   seconds);
    if (is_too_slow && seconds > runner->job.seconds)
        text_print(text, "To allow as much here, add --seconds %d.\n", seconds);
    source_check_behaviour(&self->builder, *runner, batch, text);
    write_changes(self, text);
}
