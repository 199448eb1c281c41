/* What --try concludes from runs, with played solutions to SWEA 1953. */
#include "judge/random.h"
#include "played.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#define WRONG "%s 9999\n"
#define TINY "1 1 0 0 1\n1\n"

static const played_setting command = {0}, source = {.is_source = true};
static const played_try *found;

#define FAILURE (found->diagnosis.failure)
#define CAUSE (found->diagnosis.explanation.cause)
#define LIMIT (found->diagnosis.explanation.shortage)

#define BAD_INDEX_AT_2 "solution.c:2:5: runtime error: index 9 out of bounds\n"
#define CRASH_AT_3 "Sanitizer: SEGV on unknown address\n  #0 in f solution.c:3\n"

enum { ROWS, COLUMNS, HOURS = 4 };

/* A number from the first line of a case. */
static long header(const cases_batch *batch, size_t index, int which) {
    char *at = batch->items[index].text;
    long number = 0;
    for (int i = 0; i <= which; i++)
        number = strtol(at, &at, 10);
    return number;
}

static played_turn right(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){0};
}

static void a_right_solution_has_no_failure(void **state) {
    (void)state;
    found = played(right, command);
    assert_true(played_title_is("right: 550 of 550 cases passed\n"));
}

static judge_random coin;

static played_turn wrong_at_random(const cases_batch *batch, size_t index) {
    (void)batch;
    return (played_turn){.prints = index < 3 && judge_random_between(&coin, 0, 1) ? WRONG : NULL};
}

static void a_flaky_solution_gets_no_case_blamed(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        coin = judge_random_stream(seed, 0);
        found = played(wrong_at_random, command);
        assert_true(FAILURE.is_flaky && played_says("did not repeat") && !played_says("left over"));
        /* It is as it was first seen. */
        assert_int_equal(FAILURE.batch.count, FAILURE.input->batch.count);

        found = played(wrong_at_random, (played_setting){.file = "1 \n" TINY});
        assert_false(CAUSE == TRY_CAUSE_FILE_SPACING);
    }
}

static played_turn needs_tidy_spacing(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.status = text_find(played_input, " \n") != NULL};
}

static played_turn crashes_at_first(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.status = played_runs == 1};
}

static void spacing_is_blamed_only_if_that_repeats(void **state) {
    (void)state;
    found = played(needs_tidy_spacing, (played_setting){.file = "1 \n" TINY});
    assert_true(CAUSE == TRY_CAUSE_FILE_SPACING);
    found = played(crashes_at_first, (played_setting){.file = "1 \n" TINY});
    assert_true(CAUSE == TRY_CAUSE_FLAKY);
}

static bool follows_a_larger_map(const cases_batch *batch, size_t index) {
    return index > 0 && header(batch, index - 1, ROWS) > header(batch, index, ROWS);
}

static played_turn keeps_state(const cases_batch *batch, size_t index) {
    return (played_turn){.prints = follows_a_larger_map(batch, index) ? WRONG : NULL};
}

static void leftover_state_comes_down_to_two_cases(void **state) {
    (void)state;
    found = played(keeps_state, command);
    assert_true(CAUSE == TRY_CAUSE_LEFT_OVER && played_says("left over"));
    assert_int_equal(FAILURE.batch.count, 2);
    assert_int_equal(header(&FAILURE.batch, 0, ROWS), 6);
    assert_int_equal(header(&FAILURE.batch, 1, ROWS), 5);
}

static long hangs_alone_on;

static played_turn keeps_state_or_hangs(const cases_batch *batch, size_t index) {
    const bool hangs = batch->count == 1 && header(batch, index, ROWS) == hangs_alone_on;
    return hangs ? (played_turn){.seconds = PLAYED_FOR_EVER} : keeps_state(batch, index);
}

static void a_time_out_is_no_pass(void **state) {
    (void)state;
    for (hangs_alone_on = 1; hangs_alone_on <= 2; hangs_alone_on++) {
        found = played(keeps_state_or_hangs, (played_setting){.file = "2\n2 1 0 0 1\n1\n1\n" TINY});
        assert_int_equal(FAILURE.kind, TRY_WRONG);
        assert_false(CAUSE == TRY_CAUSE_LEFT_OVER || played_says("left over"));
    }
}

static played_turn crashes_on_seven_hours(const cases_batch *batch, size_t index) {
    return (played_turn){.status = header(batch, index, HOURS) == 7};
}

static void a_search_that_runs_out_of_time_claims_nothing(void **state) {
    (void)state;
    found = played(crashes_on_seven_hours, (played_setting){.overhead = 7, .loses_output = true});
    assert_true(FAILURE.batch.count > 2); /* the second case is the culprit */
    assert_null(found->diagnosis.explanation.culprit);
    assert_false(FAILURE.is_flaky || played_says("left over"));
    found = played(crashes_on_seven_hours, command);
    assert_int_equal(FAILURE.batch.count, 1);
}

static played_turn with_many_hours, with_few_hours;

static played_turn fails_in_two_ways(const cases_batch *batch, size_t index) {
    return header(batch, index, HOURS) >= 4 ? with_many_hours : with_few_hours;
}

static void shrinking_keeps_the_kind_of_failure(void **state) {
    static const struct {
        played_turn many, few;
        long hours;
    } rows[] = {
        {{.status = 5}, {.status = 6}, 4},
        {{.status = 5}, {.status = 5}, 1},
        {{.status = 5}, {.prints = WRONG}, 4},
        {{.prints = WRONG}, {.status = 5}, 4},
        {{.prints = WRONG}, {.prints = "%s x\n"}, 4},
        {{.prints = WRONG}, {.prints = "%s 9998\n"}, 1},
        {{.prints = WRONG}, {.seconds = PLAYED_FOR_EVER}, 4},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(rows); i++) {
        with_many_hours = rows[i].many;
        with_few_hours = rows[i].few;
        found = played(fails_in_two_ways, (played_setting){.file = "1\n1 1 0 0 9\n1\n"});
        assert_int_equal(header(&FAILURE.batch, 0, HOURS), rows[i].hours);
    }
}

static void every_input_means_that_each_was_seen_to_fail(void **state) {
    (void)state;
    with_many_hours = with_few_hours = (played_turn){.prints = WRONG};
    found = played(fails_in_two_ways, source);
    assert_true(played_title_is("wrong answer: on every input") && !played_says("input.txt"));
    with_many_hours = (played_turn){.seconds = PLAYED_FOR_EVER};
    found = played(fails_in_two_ways, source);
    assert_true(played_title_is("wrong answer") && !played_says("every input"));

    /* Each run of this crash spares some case, or fails in another way. */
    with_many_hours = (played_turn){.status = 1};
    found = played(fails_in_two_ways, (played_setting){.file = "1\n1 1 0 0 9\n1\n"});
    assert_true(played_title_is("crash") && !played_says("every input"));
    found = played(right, (played_setting){.closing_status = 1});
    assert_true(played_title_is("crash") && !played_says("every input"));
}

static played_turn prints_one_answer(const cases_batch *batch, size_t index) {
    (void)batch;
    return (played_turn){.prints = index == 0 ? WRONG : "%.0s"};
}

static void advice_on_output_fits_the_language(void **state) {
    (void)state;
    found = played(prints_one_answer, source);
    assert_int_equal(CAUSE, TRY_CAUSE_SAME_OUTPUT);
    found = played(prints_one_answer, command);
    assert_true(played_says("the same") && played_says("input.txt"));

    with_many_hours = with_few_hours = (played_turn){.prints = "%.0s"};
    found = played(fails_in_two_ways, (played_setting){.is_source = true, .must_flush = true});
    assert_true(played_says("It printed nothing") && played_says("flush"));
    found = played(fails_in_two_ways, source);
    assert_int_equal(CAUSE, TRY_NO_CAUSE);
    found = played(right, (played_setting){.closing_status = 1, .loses_output = true});
    assert_true(played_says("buffered") && !played_says("printed nothing"));
}

static played_turn prints_bare_ones(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.prints = "%.0s1\n"};
}

static void a_wrong_count_comes_before_the_form(void **state) {
    (void)state;
    found = played(prints_bare_ones, (played_setting){.file = "2\n" TINY "1 2 0 0 2\n3 3\n"});
    assert_int_equal(FAILURE.outcome.check.grade, JUDGE_WRONG);
    assert_int_equal(FAILURE.batch.count, 1);
    assert_non_null(strstr(FAILURE.outcome.check.failure.text, "form"));
}

static played_turn on_large_maps;

static played_turn fails_on_large_maps(const cases_batch *batch, size_t index) {
    return header(batch, index, ROWS) == 50 ? on_large_maps : (played_turn){0};
}

static void a_slow_case_is_found_within_three_limits(void **state) {
    (void)state;
    on_large_maps = (played_turn){.seconds = PLAYED_FOR_EVER};
    /* On the busy machine, the first hurried runs time out whatever they are given. */
    for (int is_busy = 0; is_busy <= 1; is_busy++) {
        found = played(fails_on_large_maps, (played_setting){.overhead = is_busy * 0.5});
        assert_int_equal(FAILURE.batch.count, 1);
        assert_int_equal(FAILURE.batch.items[0].number, 39);
        assert_true(CAUSE == TRY_CAUSE_REPEATED_WORK);
        assert_true(found->timed_out_seconds <= 3 * PLAYED_SECONDS);
    }
    on_large_maps = (played_turn){.sleeps = PLAYED_FOR_EVER};
    found = played(fails_on_large_maps, command);
    assert_int_equal(FAILURE.batch.items[0].number, 39);
    assert_true(CAUSE == TRY_NO_CAUSE && played_says("waiting"));
    /* A stall that has been confirmed is not run a third time. */
    assert_true(found->clock_seconds < 3 * try_limits_of(PLAYED_SECONDS).clock_seconds);
}

static void running_out_of_memory_gets_the_advice_on_marking(void **state) {
    (void)state;
    on_large_maps = with_many_hours = (played_turn){.status = 134, .errors = "std::bad_alloc"};
    with_few_hours = (played_turn){0};
    found = played(fails_on_large_maps, source);
    assert_true(LIMIT == TRY_SHORT_OF_MEMORY && played_says("marking"));
    found = played(fails_in_two_ways, source);
    assert_true(LIMIT == TRY_SHORT_OF_MEMORY && played_says("visited"));
}

static double seconds_a_case;

static played_turn is_steadily_slow(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.seconds = seconds_a_case};
}

static played_turn hangs_on_the_last_of_many(const cases_batch *batch, size_t index) {
    (void)batch;
    return (played_turn){.seconds = index == 4999 ? PLAYED_FOR_EVER : 0};
}

static played_turn gets_slower(const cases_batch *batch, size_t index) {
    const bool is_hardest =
        header(batch, index, ROWS) == 50 && !strpbrk(strchr(batch->items[index].text, '\n'), "0");
    return (played_turn){.seconds = is_hardest                         ? PLAYED_FOR_EVER
                                    : header(batch, index, ROWS) == 50 ? 0.5
                                                                       : 0};
}

static void time_that_is_spread_over_cases_blames_none(void **state) {
    (void)state;
    text_buffer many = {0};
    text_print(&many, "5000\n");
    for (int i = 0; i < 5000; i++)
        text_print(&many, TINY);
    seconds_a_case = 0.001;
    found = played(is_steadily_slow, (played_setting){.file = text_string(&many)});
    assert_true(CAUSE == TRY_CAUSE_OVERSIZE_FILE);
    assert_int_equal(FAILURE.batch.count, 5000);
    found = played(hangs_on_the_last_of_many, (played_setting){.file = text_string(&many)});
    assert_true(played_says("--seconds") && !played_says("left over"));
    text_free(&many);

    on_large_maps = (played_turn){.seconds = 0.5};
    found = played(fails_on_large_maps, command);
    assert_true(played_title_is("too slow: on 50 cases") && CAUSE == TRY_CAUSE_REPEATED_WORK);
    assert_true(played_says("and so on, for 50 cases") && !played_says("more lines"));
    found = played(gets_slower, command);
    assert_true(played_title_is("too slow: case 50 of"));
}

static cases_batch endless;

static played_turn takes_a_while_or_for_ever(const cases_batch *batch, size_t index) {
    const bool is_endless = strcmp(batch->items[index].text, endless.items[0].text) == 0;
    return (played_turn){.seconds = is_endless ? PLAYED_FOR_EVER : seconds_a_case};
}

static void an_endless_case_is_found_among_cases_that_take_a_while(void **state) {
    (void)state;
    for (int hundredths = 1; hundredths <= 5; hundredths += 2) {
        seconds_a_case = hundredths / 100.0;
        for (uint64_t number = 2; number <= PROBLEM_ROUND; number++) {
            cases_replace(&endless, try_small_case(number - 1));
            found = played(takes_a_while_or_for_ever, source);
            if (FAILURE.batch.count != 1 || FAILURE.batch.items[0].number != number)
                fail_msg("case %d:\n%s", (int)number, text_string(&found->report));
        }
    }
    cases_free(&endless);
}

static played_turn hangs_on_leftover_state(const cases_batch *batch, size_t index) {
    return (played_turn){.seconds = follows_a_larger_map(batch, index) ? PLAYED_FOR_EVER : 0};
}

static played_turn hangs_after_any_or_is_wrong(const cases_batch *batch, size_t index) {
    return (played_turn){.seconds = index > 0 ? PLAYED_FOR_EVER : 0,
                         .prints = header(batch, index, HOURS) == 9 ? WRONG : NULL};
}

static void a_hang_may_need_an_earlier_case(void **state) {
    (void)state;
    found = played(hangs_on_leftover_state, command);
    assert_true(CAUSE == TRY_CAUSE_LEFT_OVER && played_says("left over") &&
                !played_says("repeated work"));
    assert_int_equal(FAILURE.batch.count, 5);
    found =
        played(hangs_after_any_or_is_wrong, (played_setting){.file = "2\n" TINY "1 1 0 0 9\n1\n"});
    assert_false(played_says("passes alone"));
}

static played_turn crashes_or_hangs(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.seconds = played_runs % 2 ? 2 : PLAYED_FOR_EVER, .status = 134};
}

static played_turn hangs_or_crashes(const cases_batch *batch, size_t index) {
    return (played_turn){.seconds = header(batch, index, HOURS) > 1 ? PLAYED_FOR_EVER : 2,
                         .status = 1};
}

/* A queue that fills memory takes about as long as the limit, so it ends now one way, now the
 * other. */
static void a_slow_crash_is_neither_flaky_nor_a_slow_start(void **state) {
    (void)state;
    found = played(crashes_or_hangs, source);
    assert_true(FAILURE.kind == TRY_CRASH && !FAILURE.is_flaky);
    found = played(hangs_or_crashes, source);
    assert_true(played_says("too slow") && CAUSE != TRY_CAUSE_SLOW_START);
}

static int hangs_on_run;

static played_turn hangs_once(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.seconds = played_runs == hangs_on_run ? PLAYED_FOR_EVER : 0};
}

static void a_time_out_that_does_not_repeat_says_so(void **state) {
    (void)state;
    hangs_on_run = 3;
    found = played(hangs_once, command);
    assert_int_equal(CAUSE, TRY_CAUSE_FLAKY);
    assert_int_equal(FAILURE.batch.count, 50);
}

static double seconds_when_awake;

static played_turn is_suspended_once(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.sleeps = played_runs == hangs_on_run ? PLAYED_FOR_EVER : 0,
                         .seconds = seconds_when_awake};
}

/* As after Ctrl-Z. The slower solutions do not get through a brief run either. */
static void one_stall_on_the_clock_is_no_failure(void **state) {
    (void)state;
    for (int slowness = 0; slowness <= 2; slowness++) {
        seconds_when_awake = slowness == 1 ? 0.03 : 0;
        const played_setting setting = {.is_source = true, .overhead = slowness == 2 ? 1 : 0};
        for (hangs_on_run = 1; hangs_on_run <= 12; hangs_on_run += 5) {
            found = played(is_suspended_once, setting);
            assert_true(played_title_is("right: 550 of 550"));
        }
    }
}

/* Several faults */

/* What it does on the first pipe map with seven hours, which is case 2, and on the large maps. */
static played_turn early, late;

static played_turn has_two_faults(const cases_batch *batch, size_t index) {
    if (header(batch, index, ROWS) == 50)
        return late;
    return header(batch, index, HOURS) == 7 ? early : (played_turn){0};
}

static void the_kind_to_mend_first_is_explained(void **state) {
    static const struct {
        played_turn early, late;
        const char *title, *also;
    } rows[] = {
        {{.prints = WRONG}, {.seconds = PLAYED_FOR_EVER}, "wrong answer", "too slow"},
        {{.prints = WRONG}, {.status = 1}, "wrong answer", "crash"},
        {{.prints = WRONG}, {.floods = true}, "wrong answer", "too much output"},
        {{.debug = "pop\n"}, {.prints = WRONG}, "wrong answer", "debug"},
        {{.debug = "pop\n"}, {.status = 1}, "crash", "debug"},
        {{.debug = "pop\n"}, {.seconds = PLAYED_FOR_EVER}, "too slow", "debug"},
        {{.debug = " "}, {.debug = "pop\n"}, "wrong answer", "white space"},
    };
    (void)state;
    for (size_t i = 0; i < 2 * COUNT(rows); i++) {
        char also[64];
        early = rows[i / 2].early;
        late = rows[i / 2].late;
        found = played(has_two_faults, (played_setting){.is_source = true, .loses_output = i % 2});
        (void)sprintf(also, "also:\n  %s", rows[i / 2].also);
        if (!played_title_is(rows[i / 2].title) || !played_says(also))
            fail_msg("row %d:\n%s", (int)i / 2, text_string(&found->report));
        assert_false(played_says("every input"));
        assert_int_equal(FAILURE.batch.count, 1);
    }
}

static played_turn is_wrong_and_pauses_once(const cases_batch *batch, size_t index) {
    return (played_turn){.prints = header(batch, index, HOURS) == 7 ? WRONG : NULL,
                         .sleeps = played_runs == 4 ? PLAYED_FOR_EVER : 0};
}

static void each_line_under_also_fits_the_rest(void **state) {
    (void)state;
    early = (played_turn){.prints = WRONG};
    late = (played_turn){.status = 1,
                         .errors = "Exception in thread \"main\" Oops\n\tat A.f(solution.c:3)\n"};
    played(has_two_faults, source);
    assert_true(played_says("crash: in another run, exit status 1 at a.c:3; stderr says: "
                            "Exception in thread \"main\" Oops\n"));
    played(prints_bare_ones, source);
    assert_true(played_says("the count is wrong") && played_says("form: in another run"));
    assert_false(played_says("the count is right"));
    played(is_wrong_and_pauses_once, source);
    assert_true(played_title_is("wrong answer") && !played_says("too slow"));
}

static void the_first_line_tells_printing_from_searching(void **state) {
    static const struct {
        played_turn turn;
        const char *title;
    } rows[] = {
        {{.prints = WRONG}, "wrong answer: case 1 of \n"},
        {{.debug = "pop\n"}, "wrong answer: case 1 of ; the fault is debug or stray output\n"},
        {{.prints = "%s: 1\n"}, "wrong answer: case 1 of ; only the form is wrong\n"},
        {{.floods = true, .errors = "File too large\n"},
         "wrong answer: case 1 of ; it prints far too much\n"},
    };
    (void)state;
    with_few_hours = (played_turn){0};
    for (size_t i = 0; i < COUNT(rows); i++) {
        with_many_hours = rows[i].turn;
        played(fails_in_two_ways, (played_setting){.file = "1\n1 1 0 0 4\n1\n"});
        assert_true(played_title_is(rows[i].title));
        assert_false(played_says("File too large"));
    }
}

static void white_space_alone_is_cut_down_too(void **state) {
    (void)state;
    early = (played_turn){.debug = " "};
    late = (played_turn){0};
    found = played(has_two_faults, command);
    assert_true(played_title_is("right but for white space") && !played_says("also"));
    assert_int_equal(header(&FAILURE.batch, 0, HOURS), 7);
    assert_false(FAILURE.is_flaky);
}

static void a_blank_line_after_a_wrong_count_is_no_other_fault(void **state) {
    (void)state;
    with_many_hours = with_few_hours = (played_turn){.prints = WRONG "\n"};
    found = played(fails_in_two_ways, (played_setting){.file = "1\n" TINY});
    assert_true(played_title_is("wrong answer") && !played_says("also"));
}

static played_turn crashes_or_is_wrong_when_smaller(const cases_batch *batch, size_t index) {
    const long hours = header(batch, index, HOURS);
    const bool is_second_case = header(batch, index, COLUMNS) == 6 && batch->count == 1;
    return (played_turn){.status = hours == 7,
                         .prints = is_second_case && hours == 1 ? WRONG : NULL};
}

static void a_wrong_result_met_while_shrinking_comes_first(void **state) {
    (void)state;
    found = played(crashes_or_is_wrong_when_smaller, source);
    assert_true(played_title_is("wrong answer: cut down from case 2") &&
                played_says("also:\n  crash"));
}

static played_turn has_a_space_or_is_wrong_when_smaller(const cases_batch *batch, size_t index) {
    played_turn turn = crashes_or_is_wrong_when_smaller(batch, index);
    turn.debug = turn.status ? " " : NULL;
    turn.status = 0;
    return turn;
}

static void a_failure_keeps_the_input_that_it_came_from(void **state) {
    (void)state;
    found = played(has_a_space_or_is_wrong_when_smaller, source);
    assert_true(played_title_is("wrong answer: cut down from case 2 of seed 1\n"));
}

static void a_debug_number_is_no_wrong_count(void **state) {
    (void)state;
    with_many_hours = with_few_hours = (played_turn){.debug = "9999\n", .prints = "%.0s1\n"};
    found = played(fails_in_two_ways, (played_setting){.file = "1\n" TINY});
    assert_int_equal(FAILURE.kind, TRY_EXTRA_LINES);
    with_many_hours = with_few_hours = (played_turn){.debug = "9999\n", .status = 1};
    found = played(fails_in_two_ways, source);
    assert_true(played_title_is("crash") && !played_says("also"));
}

static void all_the_lines_that_are_not_shown_are_counted(void **state) {
    (void)state;
    text_buffer many = {0};
    for (int i = 0; i < 2550; i++)
        text_print(&many, "a debug line\n");
    with_many_hours = with_few_hours = (played_turn){.debug = text_string(&many)};
    found = played(fails_in_two_ways, (played_setting){.file = "1\n" TINY});
    long shown = 0;
    for (const char *at = text_string(&found->report); (at = strstr(at, "\n  a debug")); at++)
        shown++;
    const char *const count = strstr(text_string(&found->report), "... and ");
    assert_non_null(count);
    assert_int_equal(shown + strtol(count + strlen("... and "), NULL, 10), 2551);
    text_free(&many);
}

/* Lines */

static size_t first_bad_index;

static played_turn spills_into_the_next_case(const cases_batch *batch, size_t index) {
    (void)batch;
    return (played_turn){.prints = index > 0 ? WRONG : NULL,
                         .watched = index >= first_bad_index ? BAD_INDEX_AT_2 : NULL};
}

static void a_bad_index_in_one_case_is_not_left_over_state(void **state) {
    (void)state;
    for (first_bad_index = 0; first_bad_index <= 1; first_bad_index++) {
        found = played(spills_into_the_next_case, source);
        assert_true(played_says("a.c:2: undefined behaviour"));
        assert_int_equal(played_says("left over"), first_bad_index == 1);
    }
}

static void the_line_of_the_crash_comes_before_another_fault(void **state) {
    (void)state;
    on_large_maps = (played_turn){.status = 139, .watched = BAD_INDEX_AT_2 CRASH_AT_3};
    found = played(fails_on_large_maps, source);
    assert_true(played_says("look here:\n  a.c:3: it crashes here\n      three\n  a.c:2"));
}

static played_turn spills_on_the_hardest(const cases_batch *batch, size_t index) {
    const bool is_hardest = header(batch, 0, ROWS) == 50 && index == 49;
    return (played_turn){.watched = is_hardest ? BAD_INDEX_AT_2 : NULL};
}

static void right_points_to_a_bad_index_on_the_hardest_cases(void **state) {
    (void)state;
    found = played(spills_on_the_hardest, source);
    assert_true(played_title_is("right: 550 of 550 cases passed, but see \"look here\"\n"));
}

static played_turn needs_room(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.status = played_limits.stack_megabytes < 2 ? 139 : 0};
}

static void a_limit_is_named_only_if_more_of_it_helps(void **state) {
    (void)state;
    found = played(needs_room, source);
    assert_int_equal(LIMIT, TRY_SHORT_OF_STACK);
    found = played(crashes_on_seven_hours, source);
    assert_int_equal(LIMIT, TRY_NO_SHORTAGE);
}

static void a_late_crash_is_a_crash(void **state) {
    (void)state;
    with_many_hours = with_few_hours = (played_turn){.seconds = 0.95 * PLAYED_SECONDS, .status = 1};
    found = played(fails_in_two_ways, source);
    assert_true(played_title_is("crash"));
}

/* Only the status and the time tell a time-out from a crash, or from an early end. */
static void a_time_out_is_read_from_the_status_and_the_time(void **state) {
    static const try_death death = {.name = "SIGSEGV"};
    static const struct {
        try_exit exit; /* with a limit of 3 s, and no output */
        bool is_source;
        try_end end;
    } rows[] = {
        {{.status = 152, .hit_cpu_limit = true, .seconds = 1.6}, true, TRY_TIMED_OUT},
        {{.status = 152, .hit_cpu_limit = true, .seconds = 1.4}, false, TRY_CRASHED},
        {{.status = 0, .seconds = 2.6}, false, TRY_TIMED_OUT},
        {{.status = 0, .seconds = 2.5}, false, TRY_FINISHED},
        {{.status = 0, .seconds = 2.9}, true, TRY_FINISHED},
        {{.status = 139, .death = &death, .seconds = 2.9}, false, TRY_CRASHED},
        {{.status = 137, .seconds = 4}, true, TRY_TIMED_OUT},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(rows); i++) {
        const try_solution solution = {
            .limits = try_limits_of(3), .is_source = rows[i].is_source, .copy_name = "a.c"};
        const try_run run = {.exit = rows[i].exit};
        const try_outcome outcome =
            try_outcome_of(&solution, &run, solution.limits, text_span_of("1\n" TINY));
        assert_int_equal(outcome.end, rows[i].end);
    }
}

static int last_failing_run;

static played_turn fails_slowly_at_first(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.seconds = 0.9, .status = played_runs <= last_failing_run};
}

static void a_slow_failure_must_still_repeat_three_times(void **state) {
    (void)state;
    for (last_failing_run = 1; last_failing_run <= 4; last_failing_run++) {
        found = played(fails_slowly_at_first, (played_setting){.file = "1\n" TINY});
        assert_int_equal(FAILURE.is_flaky, last_failing_run < 4);
    }
}

/* The budget */

static void costly_faults_keep_to_the_budget(void **state) {
    static const played_turn faults[] = {
        {.sleeps = 4, .prints = WRONG}, {.seconds = 2, .prints = WRONG},
        {.seconds = 2.5, .status = 1},  {.seconds = PLAYED_FOR_EVER},
        {.sleeps = PLAYED_FOR_EVER},    {.seconds = 2, .floods = true},
    };
    /* The first failure, the budget, the run that confirms a time-out, and the clock's tick. */
    const double one_run = try_limits_of(PLAYED_SECONDS).clock_seconds;
    (void)state;
    for (size_t i = 0; i < COUNT(faults); i++) {
        early = faults[i];
        early.watched = BAD_INDEX_AT_2;
        late = (played_turn){0};
        found = played(has_two_faults, source);
        assert_true(found->clock_seconds <=
                    one_run + TRY_BUDGET + 1 + (FAILURE.kind == TRY_SLOW ? one_run : 0));
        assert_true(found->cpu_seconds <= 20);
        assert_int_equal(FAILURE.batch.count, 1);
        assert_true(played_says("a.c:2"));
    }
}

static void a_slow_start_is_told_from_an_endless_loop(void **state) {
    (void)state;
    found = played(right, (played_setting){.start_seconds = 1.2 * PLAYED_SECONDS});
    assert_true(played_says("goes to starting") && played_says("source\nfile") &&
                !played_says("every input"));
    assert_false(played_says("repeated work") || played_says("never ends"));
    found = played(right, (played_setting){.start_seconds = PLAYED_FOR_EVER});
    assert_true(played_says("every input") && played_says("never ends") &&
                played_says("goes to starting"));
    assert_true(found->timed_out_seconds <= 3 * PLAYED_SECONDS);
    /* A source file has one more run to come, for its line. */
    found = played(right, (played_setting){.is_source = true, .start_seconds = PLAYED_FOR_EVER});
    assert_true(found->timed_out_seconds <= 2 * PLAYED_SECONDS + 1);
    found = played(right, (played_setting){.file = "1\n" TINY, .start_seconds = PLAYED_FOR_EVER});
    assert_true(try_is_from_no_input(&FAILURE.batch) && played_says("every input"));
    assert_int_equal(header(&FAILURE.batch, 0, ROWS), 5);
}

enum { SHAPES = 8, SIDES = 4, CELLS_MAX = 50 * 50 };

typedef struct {
    long rows, cols, row, col, hours;
    long shapes[CELLS_MAX];
} pipe_map;

static pipe_map map_of(char *text) {
    pipe_map map = {0};
    long *const numbers[] = {&map.rows, &map.cols, &map.row, &map.col, &map.hours};
    for (size_t i = 0; i < COUNT(numbers); i++)
        *numbers[i] = strtol(text, &text, 10);
    assert_in_range(map.rows * map.cols, 1, CELLS_MAX);
    for (long i = 0; i < map.rows * map.cols; i++)
        map.shapes[i] = strtol(text, &text, 10);
    return map;
}

static struct { long from, side, to; } wrong_join;

/* The sides are up, down, left and right, so the opposite of one is side ^ 1. */
static bool joins(long from, long side, long to) {
    static const char *const openings[SHAPES] = {"", "UDLR", "UD", "LR", "UR", "DR", "DL", "UL"};
    const bool is_open =
        strchr(openings[from], "UDLR"[side]) && strchr(openings[to], "UDLR"[side ^ 1]);
    return is_open != (from == wrong_join.from && side == wrong_join.side && to == wrong_join.to);
}

static played_turn has_a_wrong_join(const cases_batch *batch, size_t index) {
    static char answer[32];
    const pipe_map map = map_of(batch->items[index].text);
    long queue[CELLS_MAX] = {map.row * map.cols + map.col}, hour[CELLS_MAX] = {0}, count = 1;
    hour[queue[0]] = 1;
    for (const long *at = queue; at < queue + count && hour[*at] < map.hours; at++) {
        for (long side = 0; side < SIDES; side++) {
            const long row = *at / map.cols + (side == 1) - (side == 0);
            const long col = *at % map.cols + (side == 3) - (side == 2);
            const long next = row * map.cols + col;
            if (row >= 0 && row < map.rows && col >= 0 && col < map.cols && !hour[next] &&
                joins(map.shapes[*at], side, map.shapes[next])) {
                hour[next] = hour[*at] + 1;
                queue[count++] = next;
            }
        }
    }
    (void)sprintf(answer, "%%s %ld\n", count);
    return (played_turn){.prints = answer};
}

static long pipes_in(const cases_batch *batch) {
    long pipes = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const pipe_map map = map_of(batch->items[i].text);
        for (size_t cell = 0; cell < CELLS_MAX; cell++)
            pipes += map.shapes[cell] != 0;
    }
    return pipes;
}

/* Shape 0 is no `from`, since nobody stands on it. */
static void each_wrong_join_comes_down_to_three_pipes(void **state) {
    (void)state;
    wrong_join.from = SHAPES; /* with no entry wrong, the played solution is right */
    assert_int_equal(played(has_a_wrong_join, command)->diagnosis.verdict, TRY_IS_RIGHT);
    for (wrong_join.from = 1; wrong_join.from < SHAPES; wrong_join.from++) {
        for (wrong_join.side = 0; wrong_join.side < SIDES; wrong_join.side++) {
            for (wrong_join.to = 0; wrong_join.to < SHAPES; wrong_join.to++) {
                found = played(has_a_wrong_join, command);
                if (!played_title_is("wrong answer: ") || pipes_in(&FAILURE.batch) > 3)
                    fail_msg("join %ld %ld %ld", wrong_join.from, wrong_join.side, wrong_join.to);
            }
        }
    }
}

static played_turn counts_one_too_few(const cases_batch *batch, size_t index) {
    static char answer[32];
    wrong_join.from = SHAPES;
    if (header(batch, index, ROWS) == 50 && index == 49 && late.seconds > 0)
        return late;
    const long count = strtol(has_a_wrong_join(batch, index).prints + strlen("%s"), NULL, 10);
    (void)sprintf(answer, "%%s %ld\n", count - 1);
    return (played_turn){.prints = answer, .watched = late.watched};
}

static void a_mistake_is_named_from_the_answers_that_arrive(void **state) {
    const played_setting buffered = {.is_source = true, .loses_output = true};
    (void)state;
    late = (played_turn){0};
    found = played(counts_one_too_few, buffered);
    assert_true(played_says("Its 50 answers match") && played_says("manhole"));
    late = (played_turn){.seconds = PLAYED_FOR_EVER};
    found = played(counts_one_too_few, buffered);
    assert_true(played_says("Its 49 answers match"));

    late = (played_turn){.watched = BAD_INDEX_AT_2};
    found = played(counts_one_too_few, buffered);
    assert_false(played_says("answers match"));
    late = (played_turn){0};
    found = played(counts_one_too_few, (played_setting){.file = "1\n" TINY});
    assert_false(played_says("answers match"));
}

static played_turn hangs_on_a_stray_space(const cases_batch *batch, size_t index) {
    (void)batch, (void)index;
    return (played_turn){.seconds = text_find(played_input, " \n") ? PLAYED_FOR_EVER : 0.1};
}

static void spacing_is_blamed_for_a_hang_in_a_long_file(void **state) {
    (void)state;
    played(hangs_on_a_stray_space,
           (played_setting){.file = "9 \n" TINY TINY TINY TINY TINY TINY TINY TINY TINY});
    assert_true(played_title_is("too slow") && played_says("the spacing is the cause"));
    assert_false(played_says("did not repeat"));
}

static int runs_of_that_case;

static played_turn slow_and_once_wrong_on_the_smallest(const cases_batch *batch, size_t index) {
    (void)index;
    if (!try_is_smallest_case(batch))
        return (played_turn){.seconds = PLAYED_FOR_EVER};
    return (played_turn){.prints = runs_of_that_case++ == 0 ? WRONG : NULL};
}

/* No smaller case fails. From its third run on, the smallest gives a wrong count. */
static played_turn crashes_and_then_is_wrong(const cases_batch *batch, size_t index) {
    (void)index;
    if (!try_is_smallest_case(batch))
        return (played_turn){0};
    return ++runs_of_that_case < 3 ? (played_turn){.status = 1} : (played_turn){.prints = WRONG};
}

static played_turn slow_on_the_smallest_and_else_wrong(const cases_batch *batch, size_t index) {
    (void)index;
    if (try_is_smallest_case(batch))
        return (played_turn){.seconds = PLAYED_FOR_EVER};
    return (played_turn){.prints = WRONG};
}

static void the_title_says_where_the_case_came_from(void **state) {
    (void)state;
    runs_of_that_case = 0;
    found = played(slow_and_once_wrong_on_the_smallest, (played_setting){.file = "1\n" TINY});
    assert_true(FAILURE.is_flaky);
    assert_true(played_title_is("wrong answer: on a small generated case\n"));

    cases_batch smallest = try_small_case(TRY_SMALLEST_INDEX);
    text_buffer file = cases_as_input(&smallest);
    played(slow_on_the_smallest_and_else_wrong, (played_setting){.file = text_string(&file)});
    assert_true(played_title_is("wrong answer: cut down from a small generated case\n"));
    text_free(&file);
    cases_free(&smallest);

    runs_of_that_case = 0;
    found = played(crashes_and_then_is_wrong, command);
    assert_true(played_title_is("wrong answer: case 1 of seed 1\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_solution_has_no_failure),
        cmocka_unit_test(a_flaky_solution_gets_no_case_blamed),
        cmocka_unit_test(spacing_is_blamed_only_if_that_repeats),
        cmocka_unit_test(leftover_state_comes_down_to_two_cases),
        cmocka_unit_test(a_time_out_is_no_pass),
        cmocka_unit_test(a_search_that_runs_out_of_time_claims_nothing),
        cmocka_unit_test(shrinking_keeps_the_kind_of_failure),
        cmocka_unit_test(every_input_means_that_each_was_seen_to_fail),
        cmocka_unit_test(advice_on_output_fits_the_language),
        cmocka_unit_test(a_wrong_count_comes_before_the_form),
        cmocka_unit_test(a_slow_case_is_found_within_three_limits),
        cmocka_unit_test(running_out_of_memory_gets_the_advice_on_marking),
        cmocka_unit_test(time_that_is_spread_over_cases_blames_none),
        cmocka_unit_test(a_hang_may_need_an_earlier_case),
        cmocka_unit_test(a_slow_crash_is_neither_flaky_nor_a_slow_start),
        cmocka_unit_test(a_time_out_that_does_not_repeat_says_so),
        cmocka_unit_test(one_stall_on_the_clock_is_no_failure),
        cmocka_unit_test(the_kind_to_mend_first_is_explained),
        cmocka_unit_test(an_endless_case_is_found_among_cases_that_take_a_while),
        cmocka_unit_test(each_line_under_also_fits_the_rest),
        cmocka_unit_test(the_first_line_tells_printing_from_searching),
        cmocka_unit_test(white_space_alone_is_cut_down_too),
        cmocka_unit_test(a_blank_line_after_a_wrong_count_is_no_other_fault),
        cmocka_unit_test(a_wrong_result_met_while_shrinking_comes_first),
        cmocka_unit_test(a_failure_keeps_the_input_that_it_came_from),
        cmocka_unit_test(the_title_says_where_the_case_came_from),
        cmocka_unit_test(spacing_is_blamed_for_a_hang_in_a_long_file),
        cmocka_unit_test(a_debug_number_is_no_wrong_count),
        cmocka_unit_test(all_the_lines_that_are_not_shown_are_counted),
        cmocka_unit_test(a_bad_index_in_one_case_is_not_left_over_state),
        cmocka_unit_test(the_line_of_the_crash_comes_before_another_fault),
        cmocka_unit_test(right_points_to_a_bad_index_on_the_hardest_cases),
        cmocka_unit_test(a_limit_is_named_only_if_more_of_it_helps),
        cmocka_unit_test(a_late_crash_is_a_crash),
        cmocka_unit_test(a_time_out_is_read_from_the_status_and_the_time),
        cmocka_unit_test(a_slow_failure_must_still_repeat_three_times),
        cmocka_unit_test(costly_faults_keep_to_the_budget),
        cmocka_unit_test(a_slow_start_is_told_from_an_endless_loop),
        cmocka_unit_test(each_wrong_join_comes_down_to_three_pipes),
        cmocka_unit_test(a_mistake_is_named_from_the_answers_that_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
