/* How people get this problem wrong. Each mistake is a small change to one plain search. It is
 * named if that search gives every answer that a solution gave, and no other mistake does. */
#include "dmaze/dmaze.h"

#include <stdio.h>
#include <string.h>

enum { SIDE = DMAZE_JUDGE_SIDE, STATES = SIDE * SIDE * 4 };

/* All zeros is the right search. */
typedef struct {
    enum { WHOLE_ROUTE, TO_LAST_PASS, TO_LAST_PASS_OR_GOAL } traces;
    bool marks_entrance, skips_first_goal_test;
    bool sees_visited_goal; /* it tests for the goal before it tests for visited */
} rules;

#define TRACES_SHORT                                                                               \
    "traces back only as far as the route's last pass through the entrance. Stop at the first "    \
    "state of the search, since a route may pass that point again."
#define MARKS_ENTRANCE                                                                             \
    "marks the entrance as visited in the starting heading. A route may come back that way."
#define SKIPS_FIRST_TEST "does not test the first step for the goal."

/* `words` go on from "a search that". Rows with the same words are two ways to write it. */
typedef struct {
    rules search;
    const char *words;
} mistake;

static const mistake mistakes[] = {
    {{.traces = TO_LAST_PASS}, TRACES_SHORT},
    {{.traces = TO_LAST_PASS_OR_GOAL}, TRACES_SHORT},
    {{.marks_entrance = true}, MARKS_ENTRANCE},
    {{.marks_entrance = true, .sees_visited_goal = true}, MARKS_ENTRANCE},
    {{.skips_first_goal_test = true}, SKIPS_FIRST_TEST},
    {{.skips_first_goal_test = true, .sees_visited_goal = true}, SKIPS_FIRST_TEST},
};

/* The search. */

/* Standing at a point, having arrived with a heading. */
typedef struct {
    grid_point at;
    grid_heading heading;
    size_t points; /* that tracing back from here gives */
} state;

static state step(const rules *search, const problem_case *maze, state from, grid_heading heading) {
    if (search->traces != WHOLE_ROUTE && grid_same(from.at, maze->entrance))
        from.points = 1;
    state next = {grid_step(from.at, heading), heading, from.points + 1};
    if (search->traces == TO_LAST_PASS_OR_GOAL && grid_same(next.at, maze->entrance))
        next.points = 1;
    return next;
}

/* The points in the route that it prints, or 0 for no route. */
static size_t count_points(const rules *search, const problem_case *maze) {
    state queue[STATES];
    bool visited[SIDE + 1][SIDE + 1][4] = {{{false}}};
    size_t tail = 0;

    const state start = {maze->entrance, maze->heading, 1};
    const state first = step(search, maze, start, start.heading);
    if (grid_same(first.at, maze->goal) && !search->skips_first_goal_test)
        return first.points;
    visited[start.at.row][start.at.col][start.heading] = search->marks_entrance;
    visited[first.at.row][first.at.col][first.heading] = true;
    queue[tail++] = first;
    for (size_t head = 0; head < tail; head++) {
        const state here = queue[head];
        const grid_sign sign = grid_maze_sign(&maze->maze, here.at, here.heading);
        for (int i = 0; i < 3 && GRID_SIGN_TURN(sign, i) != GRID_NO_TURN; i++) {
            const grid_heading heading = GRID_TURNED(here.heading, GRID_SIGN_TURN(sign, i));
            const state next = step(search, maze, here, heading);
            const bool was_visited = visited[next.at.row][next.at.col][heading];
            if (grid_same(next.at, maze->goal) && (!was_visited || search->sees_visited_goal))
                return next.points;
            if (was_visited)
                continue;
            visited[next.at.row][next.at.col][heading] = true;
            queue[tail++] = next;
        }
    }
    return 0;
}

/* The comparison. Only a route's length and ends count, so ties may be settled in any way. */

static bool is_answer(const problem_case *maze, size_t points, text_span text) {
    text = text_trim(text);
    if (points == 0)
        return dmaze_means_no_route(text) && text_count_lines(text) == 1;
    for (size_t i = 1; i <= points; i++) {
        grid_point at;
        if (!dmaze_take_point(&text, &at) || (i == 1 && !grid_same(at, maze->entrance)) ||
            (i == points && !grid_same(at, maze->goal)))
            return false;
    }
    return text_length(text) == 0;
}

static bool fits(const rules *search, const problem_result *results, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!is_answer(results[i].solved, count_points(search, results[i].solved), results[i].text))
            return false;
    return true;
}

problem_mistake problem_name_mistake(const problem_result *results, size_t count) {
    static const rules right = {0};
    problem_mistake named = {.text = ""};
    for (size_t i = 0; i < count; i++) /* the search's arrays hold only the judge's grid */
        if (problem_is_oversize(results[i].solved) || problem_caveat(results[i].solved))
            return named;
    if (count < PROBLEM_EVIDENCE || fits(&right, results, count))
        return named;

    const mistake *found = NULL;
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        if (!fits(&mistakes[i].search, results, count))
            continue;
        if (found && strcmp(found->words, mistakes[i].words) != 0)
            return named;
        found = &mistakes[i];
    }
    if (found) {
        (void)snprintf(named.text, sizeof named.text, PROBLEM_MATCH, (unsigned long)count,
                       found->words);
        /* What is left of such a route seems to start with a wrong step. */
        named.replaces_fault = found->search.traces != WHOLE_ROUTE;
    }
    return named;
}
