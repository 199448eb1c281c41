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

/* The command that runs what was built; or its `watched` form, which tells where it goes wrong. */
static text_buffer command_for(const source_builder *builder, text_span main_class, bool watched) {
    const source_file *file = builder->file;
    text_buffer command = {0}, name = {0};
    text_append(&name, main_class);
    if (file->language->kind == SOURCE_PYTHON) {
        text_print(&command, "%s %s%s", builder->tool, watched ? "watch.py " : "",
                   file->language->copy);
    } else if (file->language->kind == SOURCE_JAVA) {
        text_print(&command, "java -Xmx%%dm -Xss%%dm -XX:+UseSerialGC -XX:-UsePerfData -cp . %s",
                   watched ? "TryWatch " : "");
        text_shell_word(&command, text_string(&name));
    } else if (watched) {
        text_print(&command,
                   "ASAN_OPTIONS=handle_abort=1:halt_on_error=0:detect_leaks=0:print_summary=0:"
                   "quarantine_size_mb=16"
                   ":hard_rss_limit_mb=%d:max_allocation_size_mb=%d ./" SOURCE_CHECKED,
                   file->rules->megabytes, file->rules->megabytes);
    } else {
        text_print(&command, "." TRY_SEPARATOR SOURCE_PROGRAM);
    }
    text_free(&name);
    return command;
}

/* The runner within the judge's limits, in the work folder. */
static try_runner as_at_the_judge(const source_file *file, try_runner runner) {
    runner.copy = file->language->copy;
    runner.original = file->path;
    runner.limits_itself = file->language->kind == SOURCE_JAVA; /* it does not start under ulimit */
    runner.job.runs_in_folder = true;
    if (TRY_HAS_LIMITS || runner.limits_itself) {
        runner.job.megabytes = file->rules->megabytes;
        runner.job.stack_megabytes = file->rules->stack_megabytes;
    }
    return runner;
}

static void write_list(const char *heading, const text_buffer *list, text_buffer *text) {
    if (list->length > 0)
        text_print(text, "%s:\n%s", heading, text_string(list));
}

/* Where it goes wrong: on the failure, or else on the first FILE or the file of seed 1. */
static text_buffer lines_of(const source_file *file, const try_runner *watched,
                            const try_inputs *inputs, const try_result *result) {
    const try_input *const first = &inputs->items[inputs->items[0].origin == TRY_SMALLEST];
    const bool is_saved = result->input && !(result->failure.evidence & TRY_NEEDS_SPACING);
    text_buffer saved = cases_as_input(&result->failure.batch), list = {0}, text = {0};
    source_find_lines(file, *watched,
                      text_whole(is_saved        ? &saved
                                 : result->input ? &result->input->text
                                                 : &first->text),
                      &result->failure, &list);
    write_list("look here", &list, &text);
    text_free(&saved);
    text_free(&list);
    return text;
}

/* Tries what has been built. `changes` lists what must change before it is submitted. */
static int try_built(const source_builder *builder, const try_runner *runner,
                     const try_runner *watched, const try_inputs *inputs, text_buffer *changes,
                     const char *rerun, text_buffer *report) {
    const source_file *file = builder->file;
    const int seconds = file->rules->seconds;
    if (runner->job.seconds == seconds && seconds > TRY_DEFAULT_SECONDS)
        text_complain("%s allows this language %d s, so a run that never ends takes that long",
                      file->judge->name, seconds);
    try_result result = try_search(runner, inputs);
    const bool passes = !result.input || result.input->origin == TRY_HELD_BACK;
    const bool is_too_slow = !passes && result.failure.outcome.kind == TRY_SLOW;
    text_buffer lines = lines_of(file, watched, inputs, &result), notes = {0};
    result.failure.evidence |= lines.length > 0 ? TRY_HAS_LINE : 0U;
    source_write_missing(result.failure.outcome.errors, &notes);
    if ((passes || is_too_slow) && seconds > 0)
        text_print(&notes, "%s allows this language %d s for a whole input.\n", file->judge->name,
                   seconds);
    if (is_too_slow && seconds > runner->job.seconds)
        text_print(&notes, "To allow as much here, add --seconds %d.\n", seconds);
    if (passes)
        source_note_version(builder, changes);
    write_list("before you submit", changes, &notes);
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
    source_code code = source_read_code(file);
    text_buffer changes = {0};
    const text_span main_class = file->language->kind == SOURCE_JAVA
                                     ? source_untie_java(file, &code, &changes)
                                     : text_span_of("");
    text_buffer commands[2] = {command_for(&builder, main_class, false),
                               command_for(&builder, main_class, true)};
    int exit_code = CHECK_EXIT_WRONG;
    source_note_words(file, &code, &changes);
    runner = as_at_the_judge(file, runner);
    runner.job.command = text_string(&commands[0]);
    if (source_build(&builder, &runner, &code, &changes, report)) {
        source_serve_files(&builder, &code, &runner, &changes);
        try_runner watched = runner;
        watched.job.command = text_string(&commands[1]);
        exit_code = try_built(&builder, &runner, &watched, inputs, &changes, rerun, report);
    } else {
        write_list("before you submit", &changes, report);
    }
    text_free(&commands[0]);
    text_free(&commands[1]);
    text_free(&changes);
    text_free(&code.text);
    text_free(&code.bare);
    return exit_code;
}
