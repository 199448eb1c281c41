#include "played.h"

#include "try/report.h"
#include "unit.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

int played_runs;
text_span played_input;
try_limits played_limits;

static played_solution *current;
static played_setting world;
static played_try last;

static time_t read_clock(time_t *unused) { /* NOLINT(readability-non-const-parameter): as `time` */
    (void)unused;
    return (time_t)last.clock_seconds;
}

static cases_batch parse(text_span text) {
    input_source source = input_from_memory(text);
    cases_batch batch = {0};
    cases_loop loop;
    cases_start(&loop, problem_new(NULL, true), &source);
    while (cases_add_next(&batch, &loop))
        continue;
    assert_int_equal(cases_finish(&loop), CASES_CLEAN);
    return batch;
}

static void answer(const cases_batch *batch, size_t index, const char *prints,
                   text_buffer *output) {
    problem_case *const solved = cases_solve(NULL, batch->items[index].text);
    char number[32];
    (void)sprintf(number, "#%lu", (unsigned long)index + 1);
    const char *const label = *problem_name(solved) ? problem_name(solved) : number;
    if (prints)
        text_print(output, prints, label);
    else
        problem_nearest_answer(solved, label, text_span_of(""), output);
    problem_free(solved);
}

static void add(text_buffer *text, const char *words) {
    text_print(text, "%s", words ? words : "");
}

/* Ends the run as the shell would, if it is past a limit. Returns whether it is. */
static bool is_stopped(try_exit *ended, double idle_seconds, try_limits limits) {
    const double cpu_by_the_clock = limits.clock_seconds - idle_seconds;
    if (ended->seconds > limits.cpu_seconds && limits.cpu_seconds <= cpu_by_the_clock) {
        *ended = (try_exit){.status = 152, .seconds = limits.cpu_seconds, .hit_cpu_limit = true};
        last.timed_out_seconds += ended->seconds;
    } else if (ended->seconds > cpu_by_the_clock) {
        *ended = (try_exit){.stalled = true, .was_idle = ended->seconds < 0.1};
        last.timed_out_seconds += cpu_by_the_clock > 0 ? cpu_by_the_clock : 0;
    }
    return ended->stalled || ended->hit_cpu_limit;
}

static try_run run(const try_solution *solution, try_order order) {
    const try_limits limits = order.limits;
    const text_span input = order.input;
    const bool is_watched = strcmp(order.command, text_string(&solution->command)) != 0;
    cases_batch batch = parse(input);
    try_run raw = {.exit.seconds = world.start_seconds};
    double idle_seconds = world.overhead;
    played_runs++;
    played_input = input;
    played_limits = limits;
    size_t done = 0;
    for (; done < batch.count && !raw.exit.status; done++) {
        const played_turn turn = current(&batch, done);
        raw.exit.seconds += turn.seconds;
        idle_seconds += turn.sleeps;
        add(&raw.output, turn.debug);
        add(&raw.errors, is_watched ? turn.watched : turn.errors);
        raw.is_flood = turn.floods;
        if (is_stopped(&raw.exit, idle_seconds, limits) || turn.floods)
            break;
        raw.exit.status = turn.status;
        if (!turn.status)
            answer(&batch, done, turn.prints, &raw.output);
    }
    if (done == batch.count && !raw.exit.status)
        raw.exit.status = world.closing_status;
    if (world.loses_output && (raw.exit.status || raw.exit.stalled))
        text_free(&raw.output);
    last.cpu_seconds += raw.exit.seconds;
    last.clock_seconds += raw.exit.stalled ? limits.clock_seconds : raw.exit.seconds + idle_seconds;
    cases_free(&batch);
    return raw;
}

static const try_inputs *inputs_for(const char *file_text) {
    static try_inputs generated, given;
    static try_input file;
    if (!generated.items)
        generated = try_list_inputs(NULL, 0);
    if (!file_text)
        return &generated;
    cases_free(&file.batch);
    text_free(&file.text);
    file = (try_input){.origin = TRY_AS_SAVED, .batch = parse(text_span_of(file_text))};
    add(&file.text, file_text);
    given = (try_inputs){.items = &file, .count = 1, .are_files = true};
    return &given;
}

static try_solution solution_for(played_setting setting) {
    try_solution solution = try_solution_of_command("run", NULL, PLAYED_SECONDS);
    if (!setting.is_source)
        return solution;
    solution.is_source = solution.has_hidden_faults = true;
    solution.must_flush = setting.must_flush;
    solution.path = "a.c";
    solution.copy_name = "solution.c";
    solution.text = text_span_of("one\ntwo\nthree\n");
    solution.limits.memory_megabytes = 256;
    solution.limits.stack_megabytes = 1;
    add(&solution.watch_command, "watch");
    return solution;
}

static void assert_fits_a_terminal(text_span report) {
    assert_in_range(text_count_lines(report), 1, 60);
    while (report.start < report.end) {
        const text_span line = text_take_line(&report);
        assert_in_range(text_length(line), 0, 299);
        for (const char *at = line.start; at < line.end; at++)
            assert_false(iscntrl((unsigned char)*at));
    }
}

const played_try *played(played_solution *solution, played_setting setting) {
    static try_solution prepared;
    static try_harness harness = {.solution = &prepared, .run = run, .clock = read_clock};
    try_reset(&harness);
    try_free_solution(&prepared);
    cases_free(&last.diagnosis.failure.batch);
    text_free(&last.report);
    last = (played_try){.clock_seconds = 0};
    played_runs = 0;
    current = solution;
    world = setting;

    prepared = solution_for(setting);
    const try_diagnosis diagnosis = try_diagnose(&harness, inputs_for(setting.file));
    last.diagnosis = diagnosis;
    last.report = try_report(
        &(try_result){.solution = &prepared, .diagnosis = &last.diagnosis, .rerun = "again"});
    assert_fits_a_terminal(text_whole(&last.report));
    return &last;
}

bool played_says(const char *words) {
    return strstr(text_string(&last.report), words) != NULL;
}

bool played_title_is(const char *words) {
    return strncmp(text_string(&last.report), words, strlen(words)) == 0;
}
