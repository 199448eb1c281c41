#include "try/source/source.h"

#include "judge/message.h"
#include "try/excerpt.h"
#include "try/folder.h"
#include "try/inputs.h"
#include "try/source/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SOURCE_MAX = 1 << 22, MESSAGES_MAX = 1 << 22, ERROR_LINES = 12 };
enum { BUILD_SECONDS = 120, BUILD_BYTES = 1 << 30 };

struct source_file {
    const char *path;
    const source_language *language;
    const source_judge *judge;
    judge_text saved;   /* as the decoder gives it */
    bool saw_invisible; /* which the decoder took out */
    judge_text tool, command, notes;
};

source_file *source_open(const char *path, const char *judge) {
    const source_language *language = source_language_of(path);
    input_source file;
    input_decoder decoder;
    if (!language || !input_open(&file, path)) {
        if (language && file.error == EACCES)
            judge_quit("%s: cannot open: %s", path, strerror(file.error));
        return NULL; /* it may be a command, such as "python3 a.py" */
    }
    source_file *self = judge_need(malloc(sizeof *self));
    *self = (source_file){path, language, .judge = source_judge_of(judge)};
    input_decoder_start(&decoder, &file);
    judge_append_input(&self->saved, &decoder.reader, SOURCE_MAX);
    self->saw_invisible = decoder.saw_invisible;
    input_close(&file);

    const judge_span text = judge_whole(&self->saved);
    if (decoder.error)
        judge_quit("%s: cannot read: %s", path, strerror(decoder.error));
    if (judge_skip_space(text) == text.end)
        judge_quit("%s: the file is empty; has it been saved?", path);
    if (strlen(text.start) < judge_length(text))
        judge_quit("%s: found a NUL byte; is this UTF-16 with no byte order mark?", path);
    if (judge_length(text) >= SOURCE_MAX)
        judge_quit("%s: a source file must be under %d MB", path, SOURCE_MAX >> 20);
    return self;
}

void source_free(source_file *self) {
    if (!self)
        return;
    judge_free(&self->saved);
    judge_free(&self->tool);
    judge_free(&self->command);
    judge_free(&self->notes);
    free(self);
}

bool source_may_be_command(const source_file *self) {
    return strncmp(judge_string(&self->saved), "#!", 2) == 0 &&
           !strpbrk(self->path, " \t\n;&|<>()$`\\\"'*?[{#~%^");
}

/* Says what to change on a line, and shows the line. */
static void add_note(source_file *self, int line, const char *change, const char *detail) {
    judge_text note = {0};
    judge_span rest = judge_whole(&self->saved);
    for (int before = 1; before < line; before++)
        judge_take_line(&rest);
    const judge_span shown = judge_trim(judge_take_line(&rest));
    judge_print(&note, "%s:%d: %s%s\n    %.*s", self->path, line, change, detail,
                (int)judge_length(shown), shown.start);
    try_show_lines(judge_whole(&note), SIZE_MAX, &self->notes);
    judge_free(&note);
}

/* Runs the tool in the work folder, and frees the arguments. */
static bool run_tool(const source_file *self, judge_text *arguments) {
    judge_text command = {0};
    judge_shell_word(&command, judge_string(&self->tool));
    judge_print(&command, " %s", judge_string(arguments));
    const try_job job = {judge_string(&command), true, BUILD_SECONDS, BUILD_SECONDS,
                         .file_bytes = BUILD_BYTES};
    const try_ending ending = try_folder_run(&job, judge_span_of(""));
    judge_free(&command);
    judge_free(arguments);
    return ending.status == 0 && !ending.stalled;
}

static void require_tool(const source_file *self, const char *question) {
    judge_text arguments = {0};
    judge_print(&arguments, "%s", question);
    if (!run_tool(self, &arguments))
        judge_quit("%s needs %s, which is not on the PATH; install %s", self->path,
                   self->language->tool, self->language->install);
}

/* What starts Python is often a script that picks a version, and costs more than a run does. */
static void find_python(source_file *self) {
    require_tool(self, "-c \"import sys; print(sys.executable)\"");
    judge_text printed = try_folder_read(".stdout", FILENAME_MAX);
    const judge_span path = judge_trim(judge_whole(&printed));
    if (path.start < path.end) {
        self->tool.length = 0;
        judge_append(&self->tool, path);
    }
    judge_free(&printed);
}

static bool compile(const source_file *self, const char *more_options) {
    const source_language *language = self->language;
    judge_text arguments = {0};
    judge_print(&arguments, "%s %s %s %s", language->build, self->judge->flags[language->kind],
                language->options, more_options);
    return run_tool(self, &arguments);
}

static bool compile_text(const source_file *self, const judge_text *text) {
    try_folder_write(self->language->copy, judge_whole(text));
    return compile(self, "");
}

static void write_errors(const source_file *self, const try_solution *solution,
                         judge_text *report) {
    const source_language *language = self->language;
    const char *flags = self->judge->flags[language->kind];
    judge_text errors = try_folder_read(".stderr", MESSAGES_MAX);
    require_tool(self, language->kind == SOURCE_JAVA ? "-version" : "--version");
    try_rename(solution, &errors);
    judge_print(report, "does not compile: with %s%s%s\n", language->tool, *flags ? " " : "",
                flags);
    try_show_lines(judge_whole(&errors), ERROR_LINES, report);
    source_write_notes(self, report);
    judge_free(&errors);
}

/* Sets the command, and notes what only the judge would mind. */
static void prepare(source_file *self, source_code *code) {
    const char *const saved = judge_string(&self->saved);
    if (self->language->kind == SOURCE_PYTHON) {
        find_python(self);
        judge_shell_word(&self->command, judge_string(&self->tool));
        judge_print(&self->command, " %s", self->language->copy);
        for (const char *at = saved; self->judge->bans_import_sys && *at; at++)
            if (source_is_word(saved, at, "import sys"))
                add_note(self, source_line_of(saved, at), self->judge->name,
                         " refuses \"import sys\", even in a comment");
    } else if (self->language->kind == SOURCE_JAVA) {
        const source_java java = source_untie_java(code, self->judge->java_class);
        judge_text name = {0};
        judge_append(&name, java.main_class);
        judge_print(&self->command,
                    "java -Xmx%%dm -Xss%%dm -XX:+UseSerialGC -XX:-UsePerfData -cp . ");
        judge_shell_word(&self->command, judge_string(&name));
        judge_free(&name);
        if (java.package_line)
            add_note(self, java.package_line, "take out the package line", "");
        if (java.misnamed_line)
            add_note(self, java.misnamed_line,
                     "the class with main, and no other public one, must be ",
                     self->judge->java_class);
    } else {
        judge_print(&self->command, "." TRY_SEPARATOR "solution.exe");
    }
}

/* If it fails the smallest case as it is, the cause may be that it uses files. */
static bool serve_files(source_file *self, const source_code *code, try_solution *solution) {
    const try_solution brief = try_within(*solution, 1);
    judge_text changed = {0};
    cases_batch smallest = try_small_case(0);
    const source_calls calls = source_number_files(code, self->language->kind, &changed);
    const bool is_tried = calls.count > 0 && try_run_batch(&brief, &smallest).verdict.passed == 0;
    const unsigned read = is_tried && compile_text(self, &changed)
                              ? source_find_files(solution, calls.count, &smallest)
                              : 0;
    for (int number = 1; number <= calls.count; number++) {
        if (read >> number & 1)
            add_note(self, calls.lines[number], "read standard input; the judge has no such file",
                     "");
        if (number == solution->answer_file)
            add_note(self, calls.lines[number], "print to standard output; the judge reads no file",
                     "");
    }
    cases_free(&smallest);
    judge_free(&changed);
    return !is_tried || read || solution->answer_file || compile_text(self, &code->text);
}

bool source_build(source_file *self, try_solution *solution, judge_text *report) {
    const source_kind kind = self->language->kind;
    source_code code = source_read_code(judge_string(&self->saved), kind);
    judge_print(&self->tool, "%s", self->language->tool);
    prepare(self, &code);
    solution->copy = self->language->copy;
    solution->original = self->path;
    solution->limits_itself = kind == SOURCE_JAVA; /* it does not start under ulimit */
    solution->job.command = judge_string(&self->command);
    solution->job.runs_in_folder = true;
    if (TRY_HAS_LIMITS || solution->limits_itself) {
        solution->job.megabytes = self->judge->megabytes[kind];
        solution->job.stack_megabytes = self->judge->stack_megabytes;
    }
    const bool is_built = compile_text(self, &code.text) && serve_files(self, &code, solution);
    source_free_code(&code);
    if (!is_built)
        write_errors(self, solution, report);
    return is_built;
}

void source_write_time_limit(const source_file *self, judge_text *text) {
    const int seconds = self->judge->seconds[self->language->kind];
    if (seconds > 0)
        judge_print(text, "%s allows this language %d s for one input.\n", self->judge->name,
                    seconds);
}

void source_check_behaviour(const source_file *self, try_solution solution,
                            const cases_batch *batch, judge_text *text) {
    static const char opening[] = ": runtime error: ";
    if (self->language->kind > SOURCE_CPP || !compile(self, "-O0 -fsanitize=undefined"))
        return;
    solution = try_within(solution, 1); /* a finding is printed as soon as it is made */
    solution.job.megabytes = solution.job.stack_megabytes = 0;
    solution.job.file_bytes = MESSAGES_MAX;
    (void)try_run_batch(&solution, batch);

    judge_text errors = try_folder_read(".stderr", MESSAGES_MAX), note = {0};
    for (judge_span rest = judge_whole(&errors); rest.start < rest.end && note.length == 0;) {
        const judge_span line = judge_take_line(&rest); /* solution.c:20:5: runtime error: ... */
        const char *place = try_search(line, solution.copy), *words = try_search(line, opening);
        if (!place || !words || place > words)
            continue;
        judge_print(&note, "%s:%ld: ", self->path,
                    strtol(place + strlen(solution.copy) + 1, NULL, 10));
        judge_append(&note, (judge_span){words + strlen(opening), line.end});
    }
    if (note.length > 0)
        judge_print(text, "note: the compiler's checks found undefined behaviour:\n");
    try_show_lines(judge_whole(&note), 1, text);
    judge_free(&note);
    judge_free(&errors);
}

void source_write_notes(const source_file *self, judge_text *text) {
    if (self->saw_invisible)
        judge_print(
            text,
            "note: the file holds an invisible character such as U+00A0, which was taken out.\n"
            "Outside a comment, the judge may refuse it; retype text from a web page.\n");
    if (self->notes.length > 0)
        judge_print(text, "before you submit:\n%s", judge_string(&self->notes));
}
