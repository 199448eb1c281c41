#include "try/run.h"

#include <stdlib.h>
#include <string.h>

/* More output than this, plus more than the answers to the input can take, is a flood. */
enum { OUTPUT_MAX = 1 << 21, FLOOD_BYTES = 1 << 16 };
enum { MORE_MEMORY = 4, MORE_STACK_MEGABYTES = 128 };
enum { OUTPUT_LINES = 32, ERROR_LINES = 10, LINES_ABOVE = 3 };

try_runner try_within(try_runner runner, int seconds) {
    runner.job.seconds = seconds;
    runner.job.patience = 2.0 * seconds + 2; /* on a busy machine, a run gets only part of a CPU */
    return runner;
}

try_runner try_with_room(try_runner runner, bool more_memory, bool more_stack) {
    runner.job.megabytes *= more_memory ? MORE_MEMORY : 1;
    runner.job.stack_megabytes += more_stack ? MORE_STACK_MEGABYTES : 0;
    return runner;
}

void try_rename(const try_runner *runner, text_buffer *messages) {
    char path[TRY_PATH_SIZE];
    if (!runner->copy)
        return;
    text_replace(messages, try_folder_path(path, runner->copy), runner->copy);
    text_replace(messages, runner->copy, runner->original);
}

/* Java and AddressSanitizer do not start under ulimit, so their commands have a `place` for a
 * limit. Returns the limit that is left for the shell to set. */
static int hand_over(text_buffer *command, const char *place, int megabytes) {
    char number[16];
    const bool has_place = strstr(text_string(command), place);
    text_put_number(number, megabytes);
    text_replace(command, place, number);
    return has_place ? 0 : megabytes;
}

static try_ending run_job(const try_runner *runner, try_job job, text_span input) {
    text_buffer command = {0};
    try_fill_work_files(&runner->files, input);
    if (runner->copy) {
        text_print(&command, "%s", job.command);
        job.megabytes = hand_over(&command, "{memory}", job.megabytes);
        job.stack_megabytes = hand_over(&command, "{stack}", job.stack_megabytes);
        job.command = text_string(&command);
    }
    const try_ending ending = try_folder_run(&job, input);
    text_free(&command);
    return ending;
}

static void keep_lines(char *kept, size_t size, text_span text, size_t most) {
    text_buffer shown = {0};
    text_show_lines(text, most, &shown);
    (void)snprintf(kept, size, "%s", text_string(&shown));
    text_free(&shown);
}

/* A message has no indent. Python's trace comes above it, and Java's below. */
static text_span last_error(text_span errors) {
    errors.end = text_trim(errors).end;
    if (text_skip_space(errors) == errors.end)
        return (text_span){errors.end, errors.end};
    const char *start = text_line_start(errors, errors.end);
    while (start > errors.start && text_ends_word((unsigned char)*start))
        start = text_line_start(errors, start - 1);
    for (int above = 0; above < LINES_ABOVE && start > errors.start; above++)
        start = text_line_start(errors, start - 1);
    return (text_span){start, errors.end};
}

/* `errors` without the `words` that a shell added at the end. */
static text_span without(text_span errors, const char *words) {
    const text_span last = {text_line_start(errors, text_trim(errors).end), errors.end};
    const char *found = text_find(last, words);
    if (found) /* bash starts a line of its own with its name; dash just adds the words */
        errors.end = text_find(last, "sh: ") == last.start ? last.start : found;
    return errors;
}

static void keep_errors(const try_runner *runner, text_buffer *errors, try_outcome *outcome) {
    const try_death *death = outcome->ending.death;
    try_rename(runner, errors);
    text_span start = text_trim(text_whole(errors));
    keep_lines(outcome->first_error, sizeof outcome->first_error, text_take_line(&start), 1);
    text_span own = text_whole(errors);
    if (death && death->shell_words)
        own = without(own, death->shell_words);
    keep_lines(outcome->errors, sizeof outcome->errors, last_error(own), ERROR_LINES);
}

/* In a pipeline the status may not show that the limit ended it, so the time must. But on a busy
 * machine that reads low, so where the shell does say so, the time only rules out "exit 152". */
static bool ran_out_of_time(const try_outcome *outcome, int limit) {
    const try_ending *ending = &outcome->ending;
    const bool broke_off = ending->status != 0 || outcome->verdict.grade == JUDGE_STOPPED;
    const bool is_said = ending->hit_cpu_limit || strstr(outcome->errors, "CPU time limit");
    return TRY_HAS_LIMITS && broke_off && ending->seconds > limit * (is_said ? 0.5 : 0.85);
}

static try_kind kind_of(const try_outcome *outcome, int limit) {
    const judge_grade grade = outcome->verdict.grade;
    if (outcome->ending.stalled || ran_out_of_time(outcome, limit))
        return TRY_SLOW;
    if (outcome->ending.status != 0)
        return TRY_CRASH;
    if (grade == JUDGE_FORM)
        return TRY_FORM;
    return grade == JUDGE_RIGHT ? TRY_RIGHT : grade == JUDGE_SPACING ? TRY_SPACING : TRY_WRONG;
}

try_outcome try_run(const try_runner *runner, text_span input) {
    const size_t output_max = OUTPUT_MAX + CHECK_OUTPUT_PER_BYTE * text_length(input);
    try_job job = runner->job;
    job.file_bytes += output_max;
    try_outcome outcome = {.ending = run_job(runner, job, input)};
    text_buffer errors = try_folder_read(".stderr", job.file_bytes);
    job.drops_stderr = errors.length == job.file_bytes;
    if (job.drops_stderr) /* the cap on files is no reason to fail */
        outcome.ending = run_job(runner, job, input);
    try_read_work_files(&runner->files, TRY_REPLACES_STDERR, job.file_bytes, &errors);
    keep_errors(runner, &errors, &outcome);
    text_free(&errors);

    text_buffer output = try_folder_read(".stdout", output_max);
    try_read_work_files(&runner->files, TRY_REPLACES_STDOUT, output_max, &output);
    const try_work_file *const answer_file =
        output.length > 0
            ? NULL
            : try_find_answer_file(&runner->files, outcome.ending.status == 0, output_max);
    if (answer_file) {
        text_free(&output);
        output = try_folder_read(answer_file->name, output_max);
        *runner->answer_line = answer_file->line;
    }
    const bool is_flood = output.length == output_max;
    output.length = is_flood ? FLOOD_BYTES : output.length; /* its start says enough */
    input_source cases = input_from_memory(input), answers = input_from_memory(text_whole(&output));
    if (!check_output(&outcome.verdict, runner->judge, &cases, &answers))
        exit(CHECK_EXIT_NO_VERDICT);
    outcome.kind = is_flood ? TRY_FLOOD : kind_of(&outcome, job.seconds);
    keep_lines(outcome.output, sizeof outcome.output, text_whole(&output), OUTPUT_LINES);
    text_free(&output);
    return outcome;
}

try_outcome try_run_part(const try_runner *runner, const cases_batch *batch, size_t first,
                         size_t count) {
    const cases_batch part = {.items = batch->items + first, .count = count};
    text_buffer input = cases_as_input(&part);
    const try_outcome outcome = runner->run(runner, text_whole(&input));
    text_free(&input);
    return outcome;
}

try_outcome try_run_batch(const try_runner *runner, const cases_batch *batch) {
    return try_run_part(runner, batch, 0, batch->count);
}
