/* What --try concludes about names, parents and END, with played solutions to UVa 816. */
#include "played.h"
#include "unit.h"

#include <string.h>

static const played_setting source = {.is_source = true};
static const played_try *found;

#define FAILURE (found->diagnosis.failure)
#define CAUSE (found->diagnosis.explanation.cause)

#define STOPPED_AT_2 "Sanitizer: UNKNOWN SIGNAL\n  #0 in f solution.c:2\n"

static const char *trap;
static played_turn when_trapped;

static played_turn trips_on_the_trap(const cases_batch *batch, size_t index) {
    const bool is_trapped = strncmp(batch->items[index].text, trap, strlen(trap)) == 0;
    return is_trapped ? when_trapped : (played_turn){0};
}

static played_turn trips_after_a_maze(const cases_batch *batch, size_t index) {
    return index > 0 ? trips_on_the_trap(batch, index) : (played_turn){0};
}

static void a_name_is_the_only_cause_given(void **state) {
    static const played_turn faults[] = {
        {.status = 1}, {.prints = "%.0s"}, {.seconds = PLAYED_FOR_EVER}};
    (void)state;
    trap = "0\n";
    for (size_t i = 0; i < COUNT(faults); i++) {
        when_trapped = faults[i];
        found = played(trips_on_the_trap, source);
        assert_int_equal(found->diagnosis.explanation.culprit->number, 26);
        assert_int_equal(CAUSE, TRY_CAUSE_NAME);

        /* As when two numbers are read at the 0 that closes the maze before. */
        found = played(trips_after_a_maze, source);
        assert_int_equal(found->diagnosis.explanation.culprit->number, 26);
        assert_true(played_says("the 0 that closes") && !played_says("left over"));
    }
    trap = "ENDS";
    found = played(trips_after_a_maze, source);
    assert_int_equal(CAUSE, TRY_CAUSE_NAME);
}

static played_turn trips_on_a_route(const cases_batch *batch, size_t index) {
    problem_case *const solved = cases_solve(NULL, batch->items[index].text);
    char line[JUDGE_LINE_MAX];
    const bool has_route = problem_answer(solved, 1, line) && strchr(line, '(');
    problem_free(solved);
    return has_route ? when_trapped : (played_turn){0};
}

static void parents_in_a_loop_are_named_with_a_line_or_without(void **state) {
    static const played_turn faults[] = {
        {.seconds = PLAYED_FOR_EVER},
        {.seconds = PLAYED_FOR_EVER, .watched = STOPPED_AT_2},
        {.status = 139, .watched = "Sanitizer: stack-overflow\n  #0 in f solution.c:2\n"},
        {.status = 134, .errors = "std::bad_alloc\n"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(faults); i++) {
        when_trapped = faults[i];
        /* It starts slowly, as Java does. */
        found = played(trips_on_a_route, (played_setting){.is_source = true, .start_seconds = 0.5});
        assert_true(played_says("parents") && !played_says("every input"));
        assert_int_equal(played_says("a.c:2"), faults[i].watched != NULL);
    }
}

static void breaking_off_on_every_input_may_be_at_the_end(void **state) {
    (void)state;
    trap = "";
    when_trapped = (played_turn){.seconds = PLAYED_FOR_EVER};
    found = played(trips_on_the_trap, source);
    assert_true(played_title_is("too slow: on every input"));
    assert_int_equal(CAUSE, TRY_CAUSE_CLOSING_WORD);

    when_trapped.watched = STOPPED_AT_2; /* a line is a better lead than a guess */
    found = played(trips_on_the_trap, source);
    assert_int_equal(CAUSE, TRY_CAUSE_ENDLESS);

    /* A maze with no route fills the stack too, so it is neither END nor the parents. */
    when_trapped.watched = "Sanitizer: stack-overflow\n  #0 in f solution.c:2\n";
    found = played(trips_on_the_trap, source);
    assert_int_equal(CAUSE, TRY_CAUSE_ENDLESS);

    when_trapped = (played_turn){0};
    found = played(trips_on_the_trap, (played_setting){.is_source = true, .closing_status = 1});
    assert_int_equal(CAUSE, TRY_CAUSE_CLOSING_WORD);
    assert_true(played_says("after the right answers") && !played_says("every input"));
}

static void a_crash_at_the_end_hides_no_wrong_route(void **state) {
    (void)state;
    when_trapped = (played_turn){.prints = "%s\n  No solution possible\n"};
    found = played(trips_on_a_route, (played_setting){.is_source = true, .closing_status = 1});
    assert_true(played_title_is("wrong answer") && played_says("also:\n  crash"));
    trap = "ThirdArrow"; /* the smallest maze is answered, and then it crashes */
    found = played(trips_on_the_trap, (played_setting){.is_source = true, .closing_status = 1});
    assert_true(played_title_is("wrong answer") && played_says("also:\n  crash"));
}

static played_turn crashes_off_the_grid(const cases_batch *batch, size_t index) {
    if (!cases_caveat(batch->items[index].text))
        return (played_turn){0};
    return (played_turn){.status = 139, .watched = "SEGV on unknown address\n  #0 solution.c:2\n"};
}

static void to_fail_only_off_the_grid_is_right(void **state) {
    (void)state;
    found = played(crashes_off_the_grid, source);
    assert_true(played_title_is("right: 440 of 440 mazes passed\n") &&
                played_says("need not mend"));
    assert_false(played_says("crash"));
    assert_int_equal(FAILURE.batch.count, 1);
}

static played_turn off_the_grid;
static bool has_left_the_grid;

/* Its fault on the grid shows only on the mazes that shrinking offers. */
static played_turn fails_on_the_grid_too(const cases_batch *batch, size_t index) {
    if (cases_caveat(batch->items[index].text)) {
        has_left_the_grid = true;
        return off_the_grid;
    }
    return (played_turn){.status = has_left_the_grid ? 5 : 0};
}

static void an_excuse_hides_no_failure_on_the_grid(void **state) {
    static const played_turn faults[] = {{.prints = "%s\n  (0,0)\n"}, {.status = 6}, {.status = 5}};
    (void)state;
    for (size_t i = 0; i < COUNT(faults); i++) {
        off_the_grid = faults[i];
        has_left_the_grid = false;
        found = played(fails_on_the_grid_too, source);
        assert_true(played_title_is("crash: cut down from") && played_says("exit status 5"));
        assert_null(cases_caveat(FAILURE.batch.items[0].text));
    }
}

/* It crashes off the grid until shrinking offers a maze on the grid, which it gets wrong. */
static played_turn crashes_and_then_is_wrong(const cases_batch *batch, size_t index) {
    static bool is_back_on_the_grid;
    if (cases_caveat(batch->items[index].text)) {
        has_left_the_grid = true;
        return (played_turn){.status = is_back_on_the_grid ? 0 : 6};
    }
    is_back_on_the_grid = has_left_the_grid;
    return (played_turn){.prints = is_back_on_the_grid ? "%s\n  (0,0)\n" : NULL};
}

static void an_excused_failure_that_does_not_repeat_gives_way(void **state) {
    (void)state;
    has_left_the_grid = false;
    found = played(crashes_and_then_is_wrong, source);
    assert_true(played_title_is("wrong answer") && !played_says("did not repeat"));
    assert_null(cases_caveat(FAILURE.batch.items[0].text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_the_only_cause_given),
        cmocka_unit_test(parents_in_a_loop_are_named_with_a_line_or_without),
        cmocka_unit_test(breaking_off_on_every_input_may_be_at_the_end),
        cmocka_unit_test(a_crash_at_the_end_hides_no_wrong_route),
        cmocka_unit_test(to_fail_only_off_the_grid_is_right),
        cmocka_unit_test(an_excuse_hides_no_failure_on_the_grid),
        cmocka_unit_test(an_excused_failure_that_does_not_repeat_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
