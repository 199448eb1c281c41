#include "played.h"

#include "try/report.h"
#include "unit.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

int played_runs;
text_span played_input;

static played_solution *current;
static played_setting world;
static try_runner player;
static try_inputs inputs;
static played_search search;
static double now;

static time_t read_clock(time_t *unused) { /* NOLINT(readability-non-const-parameter): as `time` */
    (void)unused;
    return (time_t)now;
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
    problem_case *solved = cases_solve(NULL, batch->items[index].text);
    char number[32];
    (void)sprintf(number, "#%lu", (unsigned long)index + 1);
    const char *label = *problem_name(solved) ? problem_name(solved) : number;
    if (prints)
        text_print(output, prints, label);
    else
        problem_nearest_answer(solved, label, text_span_of(""), output);
    problem_free(solved);
}

static try_outcome run(const try_runner *runner, text_span input) {
    const double on_the_clock = runner->job.patience - world.overhead;
    const double limit = on_the_clock < runner->job.seconds ? on_the_clock : runner->job.seconds;
    cases_batch batch = parse(input);
    text_buffer output = {0};
    try_outcome outcome = {.ending.seconds = world.start_seconds};
    try_ending *ending = &outcome.ending;
    played_runs++;
    played_input = input;
    for (size_t i = 0; i < batch.count && !ending->status; i++) {
        const played_turn turn = current(&batch, i);
        ending->seconds += turn.seconds;
        ending->was_idle = turn.waits;
        if (turn.waits || ending->seconds > limit)
            break;
        ending->status = turn.status;
        (void)snprintf(outcome.errors, sizeof outcome.errors, "%s", turn.errors ? turn.errors : "");
        if (!turn.status || turn.prints)
            answer(&batch, i, turn.prints, &output);
    }
    input_source cases = input_from_memory(input), answers = input_from_memory(text_whole(&output));
    assert_true(check_output(&outcome.verdict, NULL, &cases, &answers));
    (void)snprintf(outcome.output, sizeof outcome.output, "%s", text_string(&output));

    const judge_grade grade = outcome.verdict.grade;
    outcome.kind = ending->was_idle || ending->seconds > limit ? TRY_SLOW
                   : ending->status                            ? TRY_CRASH
                   : grade == JUDGE_RIGHT                      ? TRY_RIGHT
                   : grade == JUDGE_FORM                       ? TRY_FORM
                                                               : TRY_WRONG;
    if (ending->seconds > limit) {
        ending->seconds = limit > 0 ? limit : 0;
        search.timed_out_seconds += ending->seconds;
    }
    now += ending->seconds + world.overhead;
    text_free(&output);
    cases_free(&batch);
    return outcome;
}

const played_search *played(played_solution *solution, played_setting setting) {
    static try_inputs generated;
    static try_input file;
    if (!generated.items)
        generated = try_list_inputs(NULL, 0);
    cases_free(&file.batch);
    text_free(&file.text);
    if (setting.file) {
        file = (try_input){.origin = TRY_AS_SAVED, .batch = parse(text_span_of(setting.file))};
        text_append(&file.text, text_span_of(setting.file));
    }
    try_free_result(&search.result);
    text_free(&search.advice);
    search.timed_out_seconds = 0;
    played_runs = 0;
    current = solution;
    world = setting;

    player = (try_runner){run, read_clock, .hurry = 0.4, .copy = setting.is_source ? "a.c" : NULL};
    player.job.megabytes = setting.is_source ? 256 : 0;
    player = try_within(player, PLAYED_SECONDS);
    inputs = setting.file ? (try_inputs){&file, 1} : generated;
    search.result = try_search(&player, &inputs);
    if (search.result.input)
        try_advise(&player, &search.result.failure, setting.file != NULL, &search.advice);
    return &search;
}

static void remove_saved(const char *report) {
    char stem[TRY_NAME_SIZE], name[2 * TRY_NAME_SIZE];
    const char *rerun = strstr(report, "rerun: ");
    assert_true(rerun && sscanf(rerun, "rerun: %30[^.]", stem) == 1);
    for (int i = 0; i < 2; i++) {
        (void)sprintf(name, "%s.%s", stem, i ? "out" : "in");
        assert_int_equal(remove(name), 0);
    }
}

int played_report(const char *title) {
    text_buffer report = {0};
    const int code =
        try_report(&player, &inputs, &search.result, (try_remarks){"", "", ""}, &report);
    remove_saved(text_string(&report));
    assert_memory_equal(text_string(&report), title, strlen(title));
    assert_in_range(text_count_lines(text_whole(&report)), 1, 60);
    for (text_span rest = text_whole(&report); rest.start < rest.end;) {
        const text_span line = text_take_line(&rest);
        assert_in_range(text_length(line), 0, 299);
        for (const char *at = line.start; at < line.end; at++)
            assert_false(iscntrl((unsigned char)*at));
    }
    text_free(&report);
    return code;
}
