#include "try/source/parts.h"

#include "try/folder.h"

#include <stdlib.h>
#include <string.h>

#define CHECKED_PROGRAM "checked.exe"

enum { BUILD_SECONDS = 120, BUILD_BYTES = 1 << 30, MESSAGES_MAX = 1 << 22, ERROR_LINES = 12 };

static bool run(const char *command) {
    const try_job job = {command, true, BUILD_SECONDS, BUILD_SECONDS, .file_bytes = BUILD_BYTES};
    const try_ending ending = try_folder_run(&job, text_span_of(""));
    return ending.status == 0 && !ending.stalled;
}

source_builder source_set_up(const source_language *language, const source_judge *judge) {
    source_builder self = {language, language->tool, judge->flags[language->kind]};
    /* A Python with no packages is what a judge has, and it can start several times as fast. */
    if (language->kind == SOURCE_PYTHON && run(TRY_PYTHON " -m venv --without-pip bare"))
        self.tool = "bare" TRY_SEPARATOR TRY_VENV_PYTHON;
    return self;
}

bool source_compile(const source_builder *self, const text_buffer *code) {
    const source_language *language = self->language;
    text_buffer command = {0};
    try_folder_write(language->copy, text_whole(code));
    /* The pipe carries nothing. It runs both builds at once, and gives the status of the second. */
    if (language->kind <= SOURCE_CPP)
        text_print(&command,
                   "%s %s %s -w -O0 -fsanitize=undefined -o " CHECKED_PROGRAM " 2>checked.log | ",
                   self->tool, language->build, self->flags);
    text_print(&command, "%s %s %s %s", self->tool, language->build, self->flags,
               language->options);
    const bool is_built = run(text_string(&command));
    text_free(&command);
    return is_built;
}

void source_write_errors(const source_builder *self, const try_runner *runner,
                         text_buffer *report) {
    const source_language *language = self->language;
    text_buffer errors = try_folder_read(".stderr", MESSAGES_MAX), question = {0};
    text_print(&question, "%s %s", self->tool,
               language->kind == SOURCE_JAVA ? "-version" : "--version");
    if (!run(text_string(&question)))
        text_quit("%s needs %s, which is not on the PATH; install %s", runner->original,
                  language->tool, language->install);
    try_rename(runner, &errors);
    text_print(report, "does not compile: with %s%s%s\n", language->tool, *self->flags ? " " : "",
               self->flags);
    text_show_lines(text_whole(&errors), ERROR_LINES, report);
    text_free(&question);
    text_free(&errors);
}

void source_check_behaviour(const source_builder *self, try_runner runner, const cases_batch *batch,
                            text_buffer *text) {
    static const char opening[] = ": runtime error: ";
    if (self->language->kind > SOURCE_CPP)
        return;
    /* A finding is printed as soon as it is made. Where there are no checks, nothing starts. */
    runner.job = (try_job){"." TRY_SEPARATOR CHECKED_PROGRAM, true, .file_bytes = MESSAGES_MAX};
    runner = try_within(runner, 1);
    (void)try_run_batch(&runner, batch);

    text_buffer errors = try_folder_read(".stderr", MESSAGES_MAX), note = {0};
    for (text_span rest = text_whole(&errors); rest.start < rest.end && note.length == 0;) {
        const text_span line = text_take_line(&rest); /* solution.c:20:5: runtime error: ... */
        const char *place = text_find(line, runner.copy), *words = text_find(line, opening);
        if (!place || !words || place > words)
            continue;
        text_print(&note, "%s:%ld: ", runner.original,
                   strtol(place + strlen(runner.copy) + 1, NULL, 10));
        text_append(&note, (text_span){words + strlen(opening), line.end});
    }
    if (note.length > 0)
        text_print(text, "note: the compiler's checks found undefined behaviour:\n");
    text_show_lines(text_whole(&note), 1, text);
    text_free(&note);
    text_free(&errors);
}
