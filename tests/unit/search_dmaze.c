/* What --try concludes about names and END, with played solutions to UVa 816. */
#include "played.h"
#include "unit.h"

#include <string.h>

static const played_setting source = {.is_source = true};
static const played_search *found;

#define FAILURE (found->result.failure)
#define SAYS(words) (strstr(text_string(&found->advice), words) != NULL)

static const char *trap;
static played_turn slip;

static played_turn trips_on_the_trap(const cases_batch *batch, size_t index) {
    return strncmp(batch->items[index].text, trap, strlen(trap)) == 0 ? slip : (played_turn){0};
}

static played_turn trips_after_a_maze(const cases_batch *batch, size_t index) {
    return index > 0 ? trips_on_the_trap(batch, index) : (played_turn){0};
}

static void a_name_is_the_only_cause_given(void **state) {
    static const played_turn slips[] = {
        {.status = 1}, {.prints = "%.0s"}, {.seconds = PLAYED_FOR_EVER}};
    (void)state;
    trap = "0\n";
    for (size_t i = 0; i < 2 * COUNT(slips); i++) {
        slip = slips[i / 2];
        found = played(i % 2 ? trips_after_a_maze : trips_on_the_trap, source);
        assert_int_equal(FAILURE.batch.items[FAILURE.batch.count - 1].number, 26);
        assert_true(SAYS("name matters"));
        assert_int_equal(text_count_lines(text_whole(&found->advice)), 1);
    }
}

static played_turn hangs_on_a_route(const cases_batch *batch, size_t index) {
    problem_case *solved = cases_solve(NULL, batch->items[index].text);
    char line[JUDGE_LINE_MAX];
    const bool has_route = problem_answer(solved, 1, line) && strchr(line, '(');
    problem_free(solved);
    return (played_turn){.seconds = has_route ? PLAYED_FOR_EVER : 0};
}

static void a_loop_of_parents_is_not_every_input(void **state) {
    (void)state;
    /* It starts slowly, as Java does. */
    found = played(hangs_on_a_route, (played_setting){.is_source = true, .start_seconds = 0.5});
    assert_false(FAILURE.evidence & TRY_FAILS_ALL);
    assert_true(SAYS("parents") && !SAYS("END") && !SAYS("marking"));
}

static void a_hang_on_every_input_may_be_at_the_end(void **state) {
    (void)state;
    trap = "";
    slip = (played_turn){.seconds = PLAYED_FOR_EVER};
    found = played(trips_on_the_trap, source);
    assert_true(FAILURE.evidence & TRY_FAILS_ALL);
    assert_true(SAYS("END") && !SAYS("parents") && !SAYS("input.txt"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_the_only_cause_given),
        cmocka_unit_test(a_loop_of_parents_is_not_every_input),
        cmocka_unit_test(a_hang_on_every_input_may_be_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
