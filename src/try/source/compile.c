#include "try/source/source.h"

#include <string.h>

#define CHECKS                                                                                     \
    "watch.c -O0 -g1 -Wuninitialized -D_GLIBCXX_DEBUG -fsanitize=address,undefined "               \
    "-fsanitize-recover=address"
#define BARE_PYTHON " -m venv --without-pip bare"

enum { BUILD_SECONDS = 120, BUILD_BYTES = 1 << 30, MESSAGES_MAX = 1 << 26, ERROR_LINES = 12 };

static bool run(const char *command) {
    const try_job job = {command, true, BUILD_SECONDS, BUILD_SECONDS, .file_bytes = BUILD_BYTES};
    const try_ending ending = try_folder_run(&job, text_span_of(""));
    return ending.status == 0 && !ending.stalled;
}

source_builder source_set_up(const source_file *file) {
    source_builder builder = {file, file->language->tool, file->rules->flags};
    /* A Python with no packages is what a judge has, and it can start several times as fast. */
    if (file->language->kind == SOURCE_PYTHON &&
        (run(TRY_PYTHON BARE_PYTHON) || (*TRY_OTHER_PYTHON && run(TRY_OTHER_PYTHON BARE_PYTHON))))
        builder.tool = "bare" TRY_SEPARATOR TRY_VENV_PYTHON;
    return builder;
}

text_buffer source_ask(const source_builder *builder, const char *arguments) {
    text_buffer command = {0};
    text_print(&command, "%s %s 2>&1", builder->tool, arguments);
    (void)run(text_string(&command));
    text_free(&command);
    return try_folder_read(".stdout", MESSAGES_MAX);
}

bool source_compile(const source_builder *builder, const text_buffer *code) {
    const source_language *language = builder->file->language;
    text_buffer command = {0};
    try_folder_write(language->copy, text_whole(code));
    /* The pipe carries nothing. It runs both builds at once, and gives the status of the second. */
    if (language->kind <= SOURCE_CPP)
        text_print(&command, "%s %s %s " CHECKS " -o " SOURCE_CHECKED " 2>checked.log | ",
                   builder->tool, language->build, builder->flags);
    text_print(&command, "%s %s %s %s", builder->tool, language->build, builder->flags,
               language->options);
    const bool is_built = run(text_string(&command));
    text_free(&command);
    return is_built;
}

void source_write_missing(const char *errors, text_buffer *text) {
    if (strstr(errors, "error: bits/stdc++.h") || strstr(errors, "error: 'bits/stdc++.h"))
        text_print(text,
                   "This compiler lacks bits/stdc++.h, which the judge has. Include each header\n"
                   "that you use, such as <cstdio> and <queue>.\n");
    else if (strstr(errors, ": fatal error: ") || strstr(errors, "ModuleNotFoundError"))
        text_print(text,
                   "It asks for a file that is not here. Check the spelling. The judge takes one\n"
                   "file, and has only the language's own library.\n");
}

/* Names the first invisible character outside comments and quotes. */
static void note_invisible(const source_file *file, const char *bare, text_buffer *notes) {
    unsigned long code = 0;
    text_span rest = text_span_of(bare);
    while (*rest.start && (text_decode(rest, &code) < 2 || text_visible(rest)))
        rest.start++;
    if (*rest.start)
        source_note(file, source_line_of(bare, rest.start), notes,
                    "retype this line, which holds the invisible character U+%04lX", code);
}

bool source_build(source_builder *builder, const try_runner *runner, const source_copy *code,
                  text_buffer *notes, text_buffer *report) {
    const source_file *file = builder->file;
    const char *const tool = file->language->tool, *const flags = builder->flags;
    if (source_compile(builder, &code->text))
        return true;
    text_buffer errors = try_folder_read(".stderr", MESSAGES_MAX), question = {0};
    builder->flags = file->rules->older_flags;
    const bool is_built = builder->flags && source_compile(builder, &code->text);
    text_print(&question, "%s %s", builder->tool,
               file->language->kind == SOURCE_JAVA ? "-version" : "--version");
    if (!is_built && !run(text_string(&question)))
        text_quit("%s needs %s, which is not on the PATH; install %s", file->path, tool,
                  file->language->install);
    if (!is_built) {
        try_rename(runner, &errors);
        text_print(report, "does not compile: with %s%s%s\n", tool, *flags ? " " : "", flags);
        text_show_lines(text_whole(&errors), ERROR_LINES, report);
        source_write_missing(text_string(&errors), report);
        note_invisible(file, text_string(&code->bare), notes);
    }
    text_free(&question);
    text_free(&errors);
    return is_built;
}
