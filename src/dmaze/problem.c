/* Plugs BOJ 6724 and UVa 816 into the shared command line. */
#include "cli/problem.h"

#include "cli/message.h"
#include "dmaze/fast.h"
#include "dmaze/modes.h"

#include <string.h>

static void start(void *state, const char *judge, bool fast_paths) {
    dmaze_case *self = state;
    *self = (dmaze_case){.fast_signs = fast_paths ? dmaze_fast_signs : NULL};
    if (judge)
        self->no_route = strcmp(judge, "uva") == 0 ? DMAZE_UVA_NO_ROUTE : DMAZE_BOJ_NO_ROUTE;
}

static void release(void *state) {
    dmaze_case *self = state;
    grid_maze_free(&self->maze);
    grid_route_free(&self->route);
}

static judge_status read_case(void *state, judge_reader *reader) {
    return dmaze_read(state, reader);
}

static bool solve(void *state) {
    return dmaze_solve(state);
}

static bool answer(const void *state, size_t index, char *line) {
    return dmaze_answer(state, index, line);
}

static dmaze_case current;

const char cli_program[] = "dmaze";

const cli_problem cli_this_problem = {
    .summary = "Solves BOJ 6724 and UVa 816: the shortest route through a maze of signs.",
    .noun = "maze",
    .judges = (const char *const[]){"boj", "uva", NULL},
    .named_cases = true,
    .state = &current,
    .start = start,
    .release = release,
    .read = read_case,
    .solve = solve,
    .answer = answer,
    .generate = dmaze_generate,
    .check = dmaze_check,
    .draw = dmaze_draw,
    .legend = dmaze_legend,
};
