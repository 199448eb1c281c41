/* Solutions that really have each mistake. They share only the parsed maps with src/. */
#include "fugitive/fugitive.h"
#include "mistakes.h"

#include <stdio.h>

enum { SIDE = 50 };

/* The solution's table of the sides by which it leaves and enters each shape. */
static const char *const right_sides[8] = {"", "NESW", "NS", "EW", "NE", "ES", "SW", "NW"};
static const char *exits[8], *entries[8];

static const problem_case *map;
static int hour_at[SIDE][SIDE]; /* 0 until it is visited */

static int reset_table(void **state) {
    (void)state;
    for (int shape = 0; shape < 8; shape++)
        exits[shape] = entries[shape] = right_sides[shape];
    return 0;
}

static int shape_at(grid_point at) {
    return map->pipes.shapes[at.row * map->pipes.cols + at.col];
}

static bool can_go(grid_point from, char side, grid_point *to) {
    to->row = from.row + (side == 'S') - (side == 'N');
    to->col = from.col + (side == 'E') - (side == 'W');
    return to->row >= 0 && to->row < map->pipes.rows && to->col >= 0 && to->col < map->pipes.cols &&
           strchr(entries[shape_at(*to)], strchr("NSNEWE", side)[1]) && !hour_at[to->row][to->col];
}

/* A level at a time. Returns the cells that it marks. */
static long flood(long steps) {
    static grid_point cells[SIDE * SIDE + 1];
    long done = 0, count = 1;
    cells[0] = map->manhole;
    for (; steps != 0 && done < count; steps--) {
        for (const long level_end = count; done < level_end; done++) {
            grid_point to;
            for (const char *side = exits[shape_at(cells[done])]; *side; side++) {
                if (can_go(cells[done], *side, &to)) {
                    hour_at[to.row][to.col] = 1;
                    cells[count++] = to;
                }
            }
        }
    }
    return count - 1;
}

static long flood_from_manhole(long steps) {
    hour_at[map->manhole.row][map->manhole.col] = 1;
    return 1 + flood(steps);
}

static long right(void) {
    return flood_from_manhole(map->hours - 1);
}

static long too_far(void) {
    return flood_from_manhole(map->hours);
}

static long too_short(void) {
    return map->hours == 1 ? 1 : flood_from_manhole(map->hours - 2);
}

static long manhole_not_marked(void) {
    return flood(map->hours - 1);
}

static long endless_if_l_is_1(void) {
    return flood_from_manhole(map->hours == 1 ? -1 : map->hours - 1);
}

static long never_moves(void) {
    return flood_from_manhole(0);
}

static long recurse(grid_point at, int hour) {
    long count = 1;
    grid_point to;
    hour_at[at.row][at.col] = hour;
    for (const char *side = exits[shape_at(at)]; *side && hour < map->hours; side++)
        if (can_go(at, *side, &to))
            count += recurse(to, hour + 1);
    return count;
}

static long recursive(void) {
    return recurse(map->manhole, 1);
}

static long with_a_stack(void) {
    static grid_point stack[SIDE * SIDE];
    long count = 0;
    stack[0] = map->manhole;
    hour_at[map->manhole.row][map->manhole.col] = 1;
    for (int size = 1; size > 0; count++) {
        const grid_point at = stack[--size];
        grid_point to;
        for (const char *side = exits[shape_at(at)]; *side; side++) {
            if (hour_at[at.row][at.col] < map->hours && can_go(at, *side, &to)) {
                hour_at[to.row][to.col] = hour_at[at.row][at.col] + 1;
                stack[size++] = to;
            }
        }
    }
    return count;
}

static void enter_any_pipe(void) {
    for (int shape = 1; shape < 8; shape++)
        entries[shape] = "NESW";
}

static long counts[PROBLEM_ROUND];

static void solve_all(long (*solution)(void), long added) {
    for (size_t i = 0; i < PROBLEM_ROUND; i++) {
        map = solved[i];
        memset(hour_at, 0, sizeof hour_at);
        counts[i] = solution() + added;
    }
}

/* The first `cases` counts. In `form`, T stands for a case's number and C for its count. */
static text_buffer printed(const char *form, size_t cases) {
    text_buffer output = {0};
    for (size_t i = 0; i < cases; i++) {
        for (const char *at = form; *at; at++) {
            if (*at == 'T' || *at == 'C')
                text_print(&output, "%ld", *at == 'T' ? (long)i + 1 : counts[i]);
            else
                text_print(&output, "%c", *at);
        }
    }
    return output;
}

static void expect_of(long (*solution)(void), long added, const char *words) {
    solve_all(solution, added);
    assert_false(expect_named(printed("#T C\n", 50), words).replaces_fault);
}

/* Two mistakes that give the same answers get no name. So these also show that no two do. */
static void names_each_single_mistake(void **state) {
    (void)state;
    expect_of(too_far, 0, "that goes one hour too far. The manhole is hour 1.");
    expect_of(too_short, 0, "that stops one hour short. The manhole is hour 1.");
    expect_of(right, -1, "that leaves the manhole out of the count.");
    expect_of(manhole_not_marked, 0, "that counts the manhole only on coming back to it.");
    expect_of(endless_if_l_is_1, 0, "that never stops when L = 1.");
    expect_of(never_moves, 0, "that counts only the manhole: every answer is 1.");
    enter_any_pipe();
    expect_of(right, 0,
              "Its 50 answers match a search that never checks that the next pipe opens back.");
}

static void names_the_mistakes_that_combine(void **state) {
    (void)state;
    expect_of(too_far, -1, "that goes one hour too far, and leaves the manhole out");
    expect_of(too_short, -1, "that stops one hour short, and leaves the manhole out");
    enter_any_pipe();
    expect_of(right, -1, "opens back, and leaves the manhole out");
    expect_of(too_far, 0, "opens back, and goes one hour too far.");
    expect_of(too_short, 0, "opens back, and stops one hour short.");
    expect_of(too_far, -1, "opens back, goes one hour too far, and leaves the manhole out");
    expect_of(too_short, -1, "opens back, stops one hour short, and leaves the manhole out");
}

static const char *spaced(char text[8], const char *sides) {
    char *end = text;
    for (; *sides; sides++)
        end += sprintf(end, end == text ? "%c" : " %c", *sides);
    return end == text ? "no side" : text;
}

static void names_every_wrong_shape(void **state) {
    static const char *const all[] = {"",   "N",  "E",  "S",   "W",   "NE",  "NS",  "NW",
                                      "ES", "EW", "SW", "NES", "NEW", "NSW", "ESW", "NESW"};
    static const char *const uses[] = {"", " on leaving it", " on entering it"};
    char words[100], found[8], wanted[8];
    for (int shape = 1; shape < 8; shape++) {
        for (size_t i = 0; i < COUNT(all); i++) {
            for (int use = 0; use < 3 && strcmp(all[i], right_sides[shape]) != 0; use++) {
                reset_table(state);
                if (use != 2)
                    exits[shape] = all[i];
                if (use != 1)
                    entries[shape] = all[i];
                (void)sprintf(words, "that opens pipe %d to %s%s, where %s is right.", shape,
                              spaced(found, all[i]), uses[use], spaced(wanted, right_sides[shape]));
                expect_of(right, 0, words);
            }
        }
    }
}

static void names_depth_first_in_any_order(void **state) {
    static const char *const orders[] = {"NESW", "NEWS", "NSEW", "NSWE", "NWES", "NWSE",
                                         "ENSW", "ENWS", "ESNW", "ESWN", "EWNS", "EWSN",
                                         "SNEW", "SNWE", "SENW", "SEWN", "SWNE", "SWEN",
                                         "WNES", "WNSE", "WENS", "WESN", "WSNE", "WSEN"};
    (void)state;
    for (size_t i = 0; i < COUNT(orders); i++) {
        exits[1] = orders[i];
        exits[7] = i % 2 ? "NW" : "WN";
        exits[2] = i % 3 ? "NS" : "SN";
        expect_of(recursive, 0, "that is depth first");
        expect_of(with_a_stack, 0, "that is depth first");
    }
}

static void names_nothing_else(void **state) {
    (void)state;
    expect_of(right, 0, NULL);
    expect_of(right, 1, NULL);
    expect_of(recursive, -1, NULL);
    exits[7] = entries[7] = "W";
    expect_of(too_far, 0, NULL);
    exits[4] = entries[4] = "N";
    expect_of(right, 0, NULL);
    assert_named(text_span_of(""), NULL);

    text_buffer debug_ones = {0}; /* not a search that counts only the manhole */
    for (int i = 0; i < 60; i++)
        text_print(&debug_ones, "1\n");
    expect_named(debug_ones, NULL);
}

/* On crosses alone, a search that never moves is just like one that gives a cross no side. */
static void names_neither_of_two_that_fit(void **state) {
    cases_batch crosses = {0};
    (void)state;
    for (size_t i = 0; i < PROBLEM_ROUND; i++)
        cases_add(&crosses, "1 2 0 0 2\n1 1\n", i + 1);
    solve_all(never_moves, 0);
    text_buffer output = printed("#T C\n", 50);
    assert_string_equal(check_name_mistake(&crosses, text_whole(&output)).text, "");
    text_free(&output);
    cases_free(&crosses);
}

static void any_changed_answer_removes_the_name(void **state) {
    (void)state;
    enter_any_pipe();
    solve_all(right, 0);
    for (size_t i = 0; i < PROBLEM_ROUND; i++) {
        counts[i]++;
        expect_named(printed("#T C\n", 50), NULL);
        expect_named(printed("C\n", 50), NULL);
        expect_named(printed("\n#T C", 50), NULL); /* no final newline */
        counts[i]--;
    }
    text_buffer output = printed("#T C\n", 50);
    text_replace(&output, "#7 ", "#7 none of 1 ");
    expect_named(output, NULL);
}

static void takes_counts_in_any_form(void **state) {
    static const char *const forms[] = {
        "C\n",          "T C\n",        "#T: C\n",     "case #T C\n",  "#TC\n",
        "#0 C\n",       "#T\nC\n",      "#T C\r\n",    "#T C",         "\n#T C",
        "pop 1 2\nC\n", "9999\n#T C\n", "#T C\n0 0\n", "#T go\n#T C\n"};
    (void)state;
    enter_any_pipe();
    solve_all(right, 0);
    for (size_t i = 0; i < COUNT(forms); i++)
        expect_named(printed(forms[i], 50), "Its 50 answers match a search that never checks");
}

static void takes_forty_answers(void **state) {
    (void)state;
    solve_all(too_far, 0);
    expect_named(printed("#T C\n", 39), NULL);
    expect_named(printed("#T C\n", 40), "Its 40 answers match");
    expect_named(printed("C\n", 49), "Its 49 answers match");

    text_buffer stalled = printed("#T C\n", 45);
    text_print(&stalled, "7\n8\npop 1\n9\n");
    expect_named(stalled, "Its 45 answers match");

    text_buffer output = printed("queue: 1\n#T C\n", 50), forty = printed("queue: 1\n#T C\n", 40);
    for (; output.length >= forty.length; output.length--)
        assert_named(text_whole(&output), "goes one hour too far");
    text_free(&output);
    text_free(&forty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(names_each_single_mistake, reset_table),
        cmocka_unit_test_setup(names_the_mistakes_that_combine, reset_table),
        cmocka_unit_test_setup(names_every_wrong_shape, reset_table),
        cmocka_unit_test_setup(names_depth_first_in_any_order, reset_table),
        cmocka_unit_test_setup(names_nothing_else, reset_table),
        cmocka_unit_test_setup(names_neither_of_two_that_fit, reset_table),
        cmocka_unit_test_setup(any_changed_answer_removes_the_name, reset_table),
        cmocka_unit_test_setup(takes_counts_in_any_form, reset_table),
        cmocka_unit_test_setup(takes_forty_answers, reset_table),
    };
    return cmocka_run_group_tests(tests, make_cases, free_cases);
}
