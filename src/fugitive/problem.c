/* Plugs SWEA 1953 into the shared command line. */
#include "cli/problem.h"

#include "cli/message.h"
#include "fugitive/fast.h"
#include "fugitive/modes.h"

static void start(void *state, const char *judge, bool fast_paths) {
    (void)judge;
    *(fugitive_case *)state =
        (fugitive_case){.fast_rows = fast_paths ? fugitive_fast_rows : NULL,
                        .fast_count = fast_paths ? fugitive_fast_count : NULL};
}

static void release(void *state) {
    fugitive_case *self = state;
    grid_buffer_free(&self->shapes);
    grid_spread_free(&self->spread);
}

static bool read_count(void *state, judge_reader *reader) {
    return fugitive_read_count(state, reader);
}

static judge_status read_case(void *state, judge_reader *reader) {
    return fugitive_read(state, reader);
}

static bool solve(void *state) {
    return fugitive_solve(state);
}

static bool answer(const void *state, size_t index, char *line) {
    return fugitive_answer(state, index, line);
}

static fugitive_case current;

const char cli_program[] = "fugitive";

const cli_problem cli_this_problem = {
    .summary = "Solves SWEA 1953: how many cells of a pipe map can be reached within L hours.",
    .noun = "case",
    .state = &current,
    .start = start,
    .release = release,
    .read_count = read_count,
    .read = read_case,
    .solve = solve,
    .answer = answer,
    .generate = fugitive_generate,
    .check = fugitive_check,
    .draw = fugitive_draw,
    .legend = fugitive_legend,
};
