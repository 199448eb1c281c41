/* Lays out the work folder, has the shell run the command, and gathers what that printed. Words
 * that the shell or Java's launcher added to stderr are taken out, as they are not the solution's.
 */
#include "try/run.h"

#include "check/check.h"
#include "try/system/folder.h"

#include <string.h>

/* More output than this, plus more than the answers to the input can take, is a flood. */
enum { OUTPUT_BYTES = 1 << 21 };

/* A command may hold a compiler, which writes far more than any answer. */
enum { COMPILER_BYTES = 1 << 26 };

/* Returns whether the command had the `place`. */
static bool fill_in(text_buffer *command, const char *place, int value) {
    char number[16];
    const bool has_place = strstr(text_string(command), place) != NULL;
    text_put_number(number, value);
    text_replace(command, place, number);
    return has_place;
}

/* Java and AddressSanitizer do not start under the shell's limits on memory, so they are told the
 * limits instead. Returns those that are left for the shell. */
static try_limits hand_over(text_buffer *command, try_limits limits) {
    if (fill_in(command, "{memory}", limits.memory_megabytes))
        limits.memory_megabytes = 0;
    if (fill_in(command, "{stack}", limits.stack_megabytes))
        limits.stack_megabytes = 0;
    const int shortly_before_the_end = (int)limits.clock_seconds - 1;
    fill_in(command, "{clock}", shortly_before_the_end > 1 ? shortly_before_the_end : 1);
    return limits;
}

static try_exit run_job(const try_solution *solution, try_job job, text_span input) {
    text_buffer command = {0};
    text_print(&command, "%s", job.command);
    if (solution->is_source)
        job.limits = hand_over(&command, job.limits);
    job.command = text_string(&command);
    try_fill_work_files(&solution->files, input);
    const try_exit ended = try_folder_run(&job, input);
    text_free(&command);
    return ended;
}

text_span try_without_launcher_words(text_span errors) {
    for (;;) {
        text_span rest = errors;
        const text_span line = text_take_line(&rest);
        if (!text_find(line, "Picked up ") || !text_find(line, "_OPTIONS: "))
            return errors;
        errors = rest;
    }
}

/* bash starts a line of its own with its name; dash just adds the words at the end. */
static text_span without_shell_words(text_span errors, const try_death *death) {
    const text_span last = {text_line_start(errors, text_trim(errors).end), errors.end};
    const char *const words =
        death && death->shell_words ? text_find(last, death->shell_words) : NULL;
    if (words)
        errors.end = text_find(last, "sh: ") == last.start ? last.start : words;
    return errors;
}

static void gather_errors(const try_solution *solution, text_span errors, size_t most,
                          try_run *run) {
    /* For a process inside a pipeline, the shell has only words, and no status. */
    if (!solution->is_source && text_find(errors, "CPU time limit exceeded"))
        run->exit.hit_cpu_limit = true;
    text_append(&run->errors,
                without_shell_words(try_without_launcher_words(errors), run->exit.death));
    try_read_work_files(&solution->files, TRY_REPLACES_STDERR, most, &run->errors);
}

static void gather_output(const try_solution *solution, size_t most, try_run *run) {
    run->output = try_folder_read(".stdout", most);
    try_read_work_files(&solution->files, TRY_REPLACES_STDOUT, most, &run->output);
    if (run->output.length == 0) {
        const bool has_finished = run->exit.status == 0 && !run->exit.stalled;
        const try_work_file *const file =
            try_find_answer_file(&solution->files, has_finished, most);
        if (file) {
            text_free(&run->output);
            run->output = try_folder_read(file->name, most);
            run->answer_line = file->line;
        }
    }
    run->is_flood = run->output.length == most;
    text_replace(&run->output, "\r\n", "\n"); /* as programs on Windows write it */
}

try_run try_start(const try_solution *solution, const char *command, try_limits limits,
                  text_span input) {
    const size_t most = OUTPUT_BYTES + CHECK_OUTPUT_PER_BYTE * text_length(input);
    try_job job = {.command = command, .runs_in_folder = solution->is_source, .limits = limits};
    job.file_bytes = solution->is_source ? most : most + COMPILER_BYTES;

    try_run run = {.exit = run_job(solution, job, input)};
    text_buffer errors = try_folder_read(".stderr", job.file_bytes);
    if (errors.length == job.file_bytes) { /* our cap on files is no reason to fail */
        job.drops_stderr = true;
        run.exit = run_job(solution, job, input);
    }
    gather_errors(solution, text_whole(&errors), most, &run);
    gather_output(solution, most, &run);
    text_free(&errors);
    return run;
}

void try_free_run(try_run *run) {
    text_free(&run->output);
    text_free(&run->errors);
}
