/* The budget, with a runner that takes as long as it is told to. */
#include "try/harness.h"
#include "unit.h"

static time_t now;
static int runs;
static double clock_allowed;

/* What the next run does. */
static struct {
    int clock_seconds;
    try_exit exit;
    const char *output;
} next;

static time_t read_clock(time_t *unused) { /* NOLINT(readability-non-const-parameter): as `time` */
    (void)unused;
    return now;
}

static try_run play(const try_solution *solution, try_order order) {
    try_run run = {.exit = next.exit};
    (void)solution;
    text_print(&run.output, "%s", next.output);
    clock_allowed = order.limits.clock_seconds;
    now += next.clock_seconds;
    runs++;
    return run;
}

static try_solution solution;
static try_harness harness = {.solution = &solution, .run = play, .clock = read_clock};
static cases_batch one_cell;
static try_input input;

static int start(void **state) {
    (void)state;
    solution.limits = try_limits_of(15);
    cases_add(&one_cell, "1 1 0 0 1\n1\n", 1);
    input = (try_input){.origin = TRY_AS_SAVED, .batch = one_cell};
    try_set_input(&harness, &input);
    try_set_deadline(&harness, TRY_BUDGET);
    runs = next.clock_seconds = 0;
    next.exit = (try_exit){0};
    next.output = "#1 1\n";
    return 0;
}

static int finish(void **state) {
    (void)state;
    try_reset(&harness);
    cases_free(&one_cell);
    return 0;
}

static void a_run_gets_only_the_time_that_is_left(void **state) {
    (void)state;
    next.clock_seconds = 11;
    try_run_cases(&harness, &one_cell, solution.limits);
    try_run_watched(&harness, &one_cell, solution.limits);
    assert_int_equal((int)clock_allowed, TRY_BUDGET - 11);
    assert_int_equal(try_run_cases(&harness, &one_cell, solution.limits).end, TRY_CUT_SHORT);
    assert_int_equal(runs, 2);
}

/* Java uses several CPUs at once. */
static void cpu_time_counts_too(void **state) {
    (void)state;
    next.clock_seconds = 4;
    next.exit.seconds = 8;
    try_run_cases(&harness, &one_cell, solution.limits);
    assert_true(try_has_time(&harness));
    try_run_cases(&harness, &one_cell, solution.limits);
    assert_false(try_has_time(&harness));
}

static void one_run_that_confirms_a_time_out_is_free(void **state) {
    (void)state;
    next.clock_seconds = 16;
    next.exit = (try_exit){.status = 152, .hit_cpu_limit = true, .seconds = 15};
    assert_int_equal(try_run_to_confirm(&harness, &one_cell, solution.limits).end, TRY_TIMED_OUT);
    assert_int_equal((int)clock_allowed, (int)solution.limits.clock_seconds);
    try_run_to_confirm(&harness, &one_cell, solution.limits);
    assert_int_equal((int)clock_allowed, TRY_BUDGET);
    assert_false(try_has_time(&harness));
}

static void results_that_may_be_debug_text_are_no_evidence(void **state) {
    (void)state;
    next.output = "9999\n7\n";
    const try_outcome outcome = try_run_cases(&harness, &one_cell, solution.limits);
    assert_false(try_shows(&outcome, TRY_WRONG) || try_passes(&outcome, TRY_WRONG));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_run_gets_only_the_time_that_is_left, start, finish),
        cmocka_unit_test_setup_teardown(cpu_time_counts_too, start, finish),
        cmocka_unit_test_setup_teardown(one_run_that_confirms_a_time_out_is_free, start, finish),
        cmocka_unit_test_setup_teardown(results_that_may_be_debug_text_are_no_evidence, start,
                                        finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
