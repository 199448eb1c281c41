/* Lays out the work folder, has the shell run the command, and gathers what it printed.
 * Except on Windows, the shell caps the size of every file, so that endless output cannot fill the
 * disk. */
#include "try/run.h"

#include "check/check.h"
#include "try/system/folder.h"
#include "try/system/platform.h"

#include <string.h>

/* The room for output, on top of what the right answers need. More than that is a flood. */
enum { SPARE_OUTPUT_BYTES = 1 << 21 };

/* A command such as "g++ a.cpp && ./a.out" writes a program, so its files get this much more. */
enum { COMPILER_BYTES = 1 << 26 };

static size_t output_cap(text_span input) {
    return SPARE_OUTPUT_BYTES + CHECK_OUTPUT_PER_BYTE * text_length(input);
}

/* Limits that are written into the command */

/* Puts `value` in place of the placeholder. Returns whether the command had that placeholder. */
static bool fill_in(text_buffer *command, const char *placeholder, int value) {
    char number[16];
    const bool has_placeholder = strstr(text_string(command), placeholder) != NULL;
    text_put_number(number, value);
    text_replace(command, placeholder, number);
    return has_placeholder;
}

/* Java and AddressSanitizer do not start if the shell limits their memory. Their commands take the
 * limit as an option, as in "java -Xmx{memory}m". Returns the limits left for the shell. */
static try_limits write_limits_into(text_buffer *command, try_limits limits) {
    if (fill_in(command, "{memory}", limits.memory_megabytes))
        limits.memory_megabytes = 0;
    if (fill_in(command, "{stack}", limits.stack_megabytes))
        limits.stack_megabytes = 0;
    /* A watched run must print where it is before the shell kills it. */
    const int a_second_early = (int)limits.clock_seconds - 1;
    fill_in(command, "{clock}", a_second_early > 1 ? a_second_early : 1);
    return limits;
}

/* Gathering stderr, without what Java and the shell add to it */

text_span try_without_launcher_words(text_span errors) {
    for (;;) {
        text_span rest = errors;
        const text_span line = text_take_line(&rest);
        if (!text_find(line, "Picked up ") || !text_find(line, "_OPTIONS: "))
            return errors;
        errors = rest;
    }
}

/* When a program dies, the shell says so at the end of its stderr. bash writes a whole line, as in
 * "sh: line 1: 42 Segmentation fault". dash writes only "Segmentation fault". */
static text_span without_shell_words(text_span errors, const try_death *death) {
    if (!death || !death->shell_words)
        return errors;
    const text_span last_line = {text_line_start(errors, text_trim(errors).end), errors.end};
    const char *const words = text_find(last_line, death->shell_words);
    if (!words)
        return errors;
    const bool is_from_bash = text_starts_with(last_line, "sh: ");
    return (text_span){errors.start, is_from_bash ? last_line.start : words};
}

static void gather_errors(const try_solution *solution, size_t cap, try_run *run) {
    text_buffer raw = try_folder_read(".stderr", cap);
    const text_span all = text_whole(&raw);
    /* "./mine | cat" ends with the status of cat, so only these words show ./mine's time-out. */
    if (!solution->is_source && text_find(all, "CPU time limit exceeded"))
        run->exit.hit_cpu_limit = true;
    text_append(&run->errors,
                without_shell_words(try_without_launcher_words(all), run->exit.death));
    run->has_full_stderr = raw.length == cap;
    text_free(&raw);
}

/* Gathering the output */

static void gather_output(text_span input, try_run *run) {
    const size_t cap = output_cap(input);
    run->output = try_folder_read(".stdout", cap);
    if (text_is_all_space(text_whole(&run->output))) {
        const bool has_finished = run->exit.status == 0 && !run->exit.stalled;
        const try_work_file *const file = try_find_answer_file(&run->files, input, has_finished);
        if (file) {
            text_free(&run->output);
            run->output = try_folder_read(file->name, cap);
            run->answer_file = *file;
        }
    }
    run->is_flood = run->output.length == cap;
    text_replace(&run->output, "\r\n", "\n"); /* as programs on Windows write it */
}

/* Running */

static void undo_our_names(const try_solution *solution, const try_work_files *files,
                           text_buffer *text) {
    try_restore_paths(files, text);
    try_undo_respellings(&solution->respellings, text);
}

static try_run run_job(const try_solution *solution, const try_job *job, const try_order *order) {
    try_fill_work_files(&order->input_files, order->input);
    try_run run = {.exit = try_folder_run(job, order->input)};
    run.files = try_take_log(job->file_bytes);
    gather_errors(solution, job->file_bytes, &run);
    gather_output(order->input, &run);
    if (solution->is_source) {
        undo_our_names(solution, &run.files, &run.errors);
        undo_our_names(solution, &run.files, &run.output);
    }
    try_remove_work_files(&run.files);
    try_remove_work_files(&order->input_files);
    return run;
}

static void add_once(text_buffer *names, const char *name) {
    if (!strstr(text_string(names), name))
        text_print(names, "%s ", name);
}

/* Adds to `names` each file but stdout that has reached the cap. Returns whether any was new. */
static bool add_full_files(const try_run *run, size_t cap, text_buffer *names) {
    const size_t length_before = names->length;
    if (run->has_full_stderr)
        add_once(names, ".stderr");
    for (size_t i = 0; i < run->files.count; i++)
        if (run->files.items[i].size == cap)
            add_once(names, run->files.items[i].name);
    return names->length > length_before;
}

/* A solution dies if a file that it writes, such as a log, reaches our cap. The judge has no such
 * cap, so we run the solution again, and discard what it writes to that file. It may then get far
 * enough to fill another file. Hence the loop. */
static try_run run_despite_full_files(const try_solution *solution, try_job job,
                                      const try_order *order) {
    try_run run = run_job(solution, &job, order);
    text_buffer full_files = {0};
    while (TRY_HAS_LIMITS && add_full_files(&run, job.file_bytes, &full_files)) {
        job.discarded_files = text_string(&full_files);
        try_run again = run_job(solution, &job, order);

        /* A solution may write its answers to a file. If we now have no output at all, that is the
         * file that we discarded, and the first run's flood stands. */
        if (run.is_flood && again.output.length == 0) {
            try_free_run(&again);
            break;
        }
        /* If it was stderr that we discarded, the report should still show what that held. */
        if (run.has_full_stderr) {
            text_free(&again.errors);
            text_append(&again.errors, text_whole(&run.errors));
            again.has_full_stderr = true;
        }
        try_free_run(&run);
        run = again;
    }
    text_free(&full_files);
    return run;
}

try_run try_start(const try_solution *solution, try_order order) {
    text_buffer filled_in = {0};
    text_print(&filled_in, "%s", order.command);
    try_job job = {.limits = order.limits, .file_bytes = output_cap(order.input)};
    if (solution->is_source) {
        job.limits = write_limits_into(&filled_in, order.limits);
        job.runs_in_folder = true;
    } else {
        job.file_bytes += COMPILER_BYTES;
    }
    job.command = text_string(&filled_in);
    const try_run run = run_despite_full_files(solution, job, &order);
    text_free(&filled_in);
    return run;
}

void try_free_run(try_run *run) {
    text_free(&run->output);
    text_free(&run->errors);
    grid_buffer_free(&run->files.room);
}
