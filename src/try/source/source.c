#include "try/source/source.h"

#include "try/report.h"

#include <string.h>

enum { SOURCE_MAX = 1 << 22 };

source_file source_open(const char *path, const char *judge) {
    source_file file = {path, source_language_of(path), .judge = source_judge_of(judge)};
    input_source bytes;
    if (!file.language || !input_open(&bytes, path))
        return (source_file){0}; /* it may be a command, such as "python3 a.py" */
    file.rules = &file.judge->rules[file.language->kind];
    input_unicode unicode = {.source = &bytes};
    char block[BUFSIZ];
    for (size_t count = 1; count > 0 && file.saved.length < SOURCE_MAX;) {
        count = input_unicode_read(&unicode, (unsigned char *)block, sizeof block);
        text_append(&file.saved, (text_span){block, block + count});
    }
    input_close(&bytes);

    const text_span text = text_whole(&file.saved);
    if (bytes.error)
        text_quit("%s: cannot read: %s", path, strerror(bytes.error));
    if (text_skip_space(text) == text.end)
        text_quit("%s: the file is empty; has it been saved?", path);
    if (strlen(text.start) < text_length(text))
        text_quit("%s: found a NUL byte; is this UTF-16 with no byte order mark?", path);
    if (text_length(text) >= SOURCE_MAX)
        text_quit("%s: a source file must be under %d MB", path, SOURCE_MAX >> 20);
    text_replace(&file.saved, "\r\n", "\n");
    text_replace(&file.saved, "\r", "\n");
    return file;
}

static text_buffer fill_in(const char *form, const char *tool, text_span main_class) {
    text_buffer command = {0}, name = {0}, word = {0};
    text_print(&command, "%s", form);
    text_append(&name, main_class);
    text_shell_word(&word, text_string(&name));
    text_replace(&command, "{class}", text_string(&word));
    text_replace(&command, "{tool}", tool);
    text_free(&name);
    text_free(&word);
    return command;
}

static void write_changes(const text_buffer *changes, text_buffer *text) {
    if (changes->length > 0)
        text_print(text, "before you submit:\n%s", text_string(changes));
}

/* Tries what has been built. `changes` lists what must change before it is submitted. */
static int try_built(const source_builder *builder, const try_runner *runner,
                     const try_runner *watched, const try_inputs *inputs, text_buffer *changes,
                     const char *rerun, text_buffer *report) {
    const source_file *file = builder->file;
    const try_input *const first = &inputs->items[inputs->items[0].origin == TRY_SMALLEST];
    const int seconds = file->rules->seconds;
    if (runner->job.seconds == seconds && seconds > TRY_DEFAULT_SECONDS)
        text_complain("%s allows this language %d s, so a run that never ends takes that long",
                      file->judge->name, seconds);
    try_result result = try_search(runner, inputs);
    const bool passes = !result.input || result.input->origin == TRY_HELD_BACK;
    const bool is_too_slow = !passes && result.failure.outcome.kind == TRY_SLOW;
    text_buffer lines = source_find_lines(file, *watched,
                                          result.input ? &result.failure.batch : &first->batch,
                                          &result.failure),
                notes = {0};
    result.failure.evidence |= lines.length > 0 ? TRY_HAS_LINE : 0U;
    source_write_missing(result.failure.outcome.errors, &notes);
    if ((passes || is_too_slow) && seconds > 0)
        text_print(&notes, "%s allows this language %d s for a whole input.\n", file->judge->name,
                   seconds);
    if (is_too_slow && seconds > runner->job.seconds)
        text_print(&notes, "To allow as much here, add --seconds %d.\n", seconds);
    if (*runner->answer_line > 0)
        source_note(file, *runner->answer_line, changes,
                    "print to standard output; the judge reads no file");
    if (passes)
        source_note_version(builder, changes);
    write_changes(changes, &notes);
    const int code =
        try_report(runner, inputs, &result,
                   (try_remarks){text_string(&lines), text_string(&notes), rerun}, report);
    text_free(&lines);
    text_free(&notes);
    try_free_result(&result);
    return code;
}

int source_try(const source_file *file, try_runner runner, const try_inputs *inputs,
               const char *rerun, text_buffer *report) {
    source_builder builder = source_set_up(file);
    source_copy code = source_read_code(file);
    text_buffer changes = {0};
    const text_span main_class = file->language->kind == SOURCE_JAVA
                                     ? source_untie_java(file, &code, &changes)
                                     : text_span_of("");
    text_buffer run = fill_in(file->language->run, builder.tool, main_class);
    text_buffer watch = fill_in(file->language->watch, builder.tool, main_class);
    int exit_code = CHECK_EXIT_WRONG;
    source_note_words(file, &code, &changes);
    runner.copy = file->language->copy;
    runner.original = file->path;
    runner.job.runs_in_folder = true;
    if (TRY_HAS_LIMITS || file->language->kind == SOURCE_JAVA) {
        runner.job.megabytes = file->rules->megabytes;
        runner.job.stack_megabytes = file->rules->stack_megabytes;
    }
    runner.job.command = text_string(&run);
    int answer_line = 0;
    runner.answer_line = &answer_line;
    runner.files = source_use_work_files(file, &code.text);
    if (source_build(&builder, &runner, &code, &changes, report)) {
        source_note_files(file, &runner.files, &changes);
        try_runner watched = runner;
        watched.job.command = text_string(&watch);
        exit_code = try_built(&builder, &runner, &watched, inputs, &changes, rerun, report);
    } else {
        write_changes(&changes, report);
    }
    grid_buffer_free(&runner.files.room);
    text_free(&run);
    text_free(&watch);
    text_free(&changes);
    text_free(&code.text);
    text_free(&code.bare);
    return exit_code;
}
