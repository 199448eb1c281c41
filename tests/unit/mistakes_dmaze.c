/* A solution that really has each mistake. It shares only the parsed mazes with src/. */
#include "dmaze/dmaze.h"
#include "mistakes.h"

typedef enum {
    NONE,
    STOPS_AT_ENTRANCE,
    STOPS_AT_ENTRANCE_AT_ONCE, /* even if that is the goal */
    MARKS_ENTRANCE,
    MARKS_ENTRANCE_TESTS_EARLY, /* for the goal, before it tests for visited */
    SKIPS_FIRST_STEP,
    MARKS_POINTS
} fault;

typedef struct {
    int row, col, heading, parent;
} node;

static node nodes[400]; /* the first is the entrance */

static bool is_at(node at, grid_point point) {
    return at.row == point.row && at.col == point.col;
}

static node moved(int from, int heading) {
    return (node){nodes[from].row + (heading == 2) - (heading == 0),
                  nodes[from].col + (heading == 1) - (heading == 3), heading, from};
}

/* The goal's node, or 0. Turns are tried in `order`, or as the sign lists them if it is NULL. */
static int search(const problem_case *maze, fault has, const char *order) {
    bool seen[10][10][4] = {{{false}}};
    const bool tests_early = has == MARKS_ENTRANCE_TESTS_EARLY || has == SKIPS_FIRST_STEP;
    int count = 2;
    nodes[0] = (node){maze->entrance.row, maze->entrance.col, (int)maze->heading, -1};
    nodes[1] = moved(0, nodes[0].heading);
    seen[nodes[1].row][nodes[1].col][nodes[1].heading] = true;
    if (has == MARKS_ENTRANCE || has == MARKS_ENTRANCE_TESTS_EARLY)
        seen[nodes[0].row][nodes[0].col][nodes[0].heading] = true;
    for (int i = 1; i < count; i++) {
        char arrows[4];
        if (has != SKIPS_FIRST_STEP && is_at(nodes[i], maze->goal))
            return i;
        dmaze_arrows(arrows, grid_maze_sign(&maze->maze, (grid_point){nodes[i].row, nodes[i].col},
                                            (grid_heading)nodes[i].heading));
        for (const char *turn = order ? order : arrows; *turn; turn++) {
            if (!strchr(arrows, *turn))
                continue;
            const node next =
                moved(i, (nodes[i].heading + (*turn == 'R') + 3 * (*turn == 'L')) % 4);
            bool *mark = &seen[next.row][next.col][has == MARKS_POINTS ? 0 : next.heading];
            nodes[count] = next;
            if (tests_early && is_at(next, maze->goal))
                return count;
            count += !*mark;
            *mark = true;
        }
    }
    return 0;
}

/* Prints the route up to node `last`, and returns its points. */
static int trace(const problem_case *maze, fault has, int last, bool is_goal, text_buffer *output) {
    const bool may_stop =
        has == STOPS_AT_ENTRANCE_AT_ONCE || (has == STOPS_AT_ENTRANCE && !is_goal);
    const bool stops = last == 0 || (may_stop && is_at(nodes[last], maze->entrance));
    const int before = stops ? 0 : trace(maze, has, nodes[last].parent, false, output);
    text_print(output, "%s (%d,%d)", before % 10 ? "" : "\n ", nodes[last].row, nodes[last].col);
    return before + 1;
}

static void answer(size_t index, fault has, const char *order, const char *debug,
                   text_buffer *output) {
    const int goal = search(solved[index], has, order);
    text_print(output, "%s%s", solved[index]->name, debug);
    if (goal)
        trace(solved[index], has, goal, true, output);
    text_print(output, "%s\n", goal ? "" : "\n  No Solution Possible");
}

static text_buffer answers(fault has, const char *order, const char *debug) {
    text_buffer output = {0};
    for (size_t i = 0; i < batch.count; i++)
        answer(i, has, order, debug, &output);
    return output;
}

static const struct {
    fault has;
    bool replaces_fault;
    const char *words;
} table[] = {
    {STOPS_AT_ENTRANCE, true, "Its 43 answers match a search that traces back only as far as"},
    {STOPS_AT_ENTRANCE_AT_ONCE, true, "that traces back only as far as"},
    {MARKS_ENTRANCE, false, "that marks the entrance as visited in the starting heading."},
    {MARKS_ENTRANCE_TESTS_EARLY, false, "that marks the entrance as visited"},
    {SKIPS_FIRST_STEP, false, "that does not test the first step for the goal."},
    {MARKS_POINTS, false, NULL},
    {NONE, false, NULL},
};

/* Two mistakes that give the same answers get no name. So this also shows that no two do. */
static void names_each_mistake_in_any_order_of_ties(void **state) {
    static const char *const orders[] = {NULL, "LFR", "LRF", "FLR", "FRL", "RLF", "RFL"};
    (void)state;
    for (size_t i = 0; i < COUNT(table); i++) {
        for (size_t j = 0; j < COUNT(orders); j++) {
            const problem_mistake named =
                expect_named(answers(table[i].has, orders[j], ""), table[i].words);
            assert_int_equal(named.replaces_fault, table[i].replaces_fault);
        }
    }
}

static void any_changed_answer_removes_the_name(void **state) {
    (void)state;
    for (size_t changed = 0; changed < batch.count; changed++) {
        text_buffer output = {0};
        for (size_t i = 0; i < batch.count; i++) {
            if (i != changed)
                answer(i, MARKS_ENTRANCE, NULL, "", &output);
            else if (search(solved[i], MARKS_ENTRANCE, NULL))
                text_print(&output, "%s\n  No Solution Possible\n", solved[i]->name);
            else
                text_print(&output, "%s\n  (1,1) (1,2)\n", solved[i]->name);
        }
        expect_named(output, NULL);
    }
}

static void looks_past_form_and_debug_lines(void **state) {
    static const struct {
        const char *from, *to;
        bool is_named;
    } changes[] = {
        {"\n", "\r\n", true},     {"\n  ", "\n", true},
        {") (", ")(", true},      {"Solution Possible", "solution", true},
        {") (", ") -> (", false}, {")\n", ").\n", false},
    };
    (void)state;
    for (size_t i = 0; table[i].words; i++) {
        expect_named(answers(table[i].has, NULL, "\nqueue: 2\n(2,1)"), table[i].words);
        for (size_t j = 0; j < COUNT(changes); j++) {
            text_buffer output = answers(table[i].has, NULL, "");
            text_replace(&output, changes[j].from, changes[j].to);
            expect_named(output, changes[j].is_named ? table[i].words : NULL);
        }
    }
}

static void takes_every_maze(void **state) {
    text_buffer output = answers(SKIPS_FIRST_STEP, NULL, "");
    (void)state;
    output.length--;
    assert_named(text_whole(&output), "does not test the first step");
    output.length -= strlen("No Solution Possible");
    for (int cuts = 0; cuts < 60; cuts++, output.length--)
        assert_named(text_whole(&output), NULL);
    text_free(&output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_each_mistake_in_any_order_of_ties),
        cmocka_unit_test(any_changed_answer_removes_the_name),
        cmocka_unit_test(looks_past_form_and_debug_lines),
        cmocka_unit_test(takes_every_maze),
    };
    return cmocka_run_group_tests(tests, make_cases, free_cases);
}
