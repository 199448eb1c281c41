/* We run the solution with no files. Unless it answers the cases, we then put the input in each
 * file that it looked for, one at a time, and see what that changes. */
#include "try/needs.h"

#include "try/inputs.h"

#include <string.h>

enum { CASES = 3 };      /* with no input at all, a solution may still print one answer */
enum { MOST_TRIES = 8 }; /* so that one that uses very many files is not run for each */

bool try_may_need_a_file(const try_run *run, const try_outcome *outcome) {
    for (size_t i = 0; i < run->files.count; i++)
        if (run->files.items[i].is_vacant)
            return !try_passes(outcome, TRY_WRONG);
    return false;
}

/* A run, of which only the outcome and the files are kept. */
typedef struct {
    try_outcome outcome;
    try_work_files files;
} probe;

static probe run_probe(const try_solution *solution, try_runner *run, try_order order,
                       try_work_files input_files) {
    order.input_files = input_files;
    try_run raw = run(solution, order);
    const probe result = {try_outcome_of(solution, &raw, order.limits, order.input), raw.files};
    raw.files = (try_work_files){0};
    try_free_run(&raw);
    return result;
}

static bool answers_every_case(const try_outcome *outcome) {
    return try_passes(outcome, TRY_WRONG) ||
           (outcome->end == TRY_FINISHED && outcome->results == CASES);
}

static bool ends_alike(const try_outcome *a, const try_outcome *b) {
    return a->end == b->end && a->exit.status == b->exit.status && a->results == b->results &&
           a->check.grade == b->check.grade && a->trace.end.line == b->trace.end.line;
}

static bool is_needed(const try_work_file *file, const try_outcome *without,
                      const try_outcome *with) {
    if (ends_alike(without, with))
        return false;
    /* One that reads stdin has found its input, and the file only puts it in some local mode. But
     * it does need a file whose absence is the very error that it dies of. */
    const bool dies_of_it =
        without->end == TRY_CRASHED && strstr(without->last_message, file->path);
    return dies_of_it || !without->exit.has_read_stdin;
}

try_work_files try_find_needed_files(const try_solution *solution, try_runner *run,
                                     try_limits limits) {
    cases_batch cases = try_generate(1, 0, CASES);
    text_buffer input = cases_as_input(&cases);
    const try_order order = {
        .command = text_string(&solution->command), .limits = limits, .input = text_whole(&input)};
    try_work_files needed = {0};
    probe without = run_probe(solution, run, order, needed);

    /* The last file that it looked for is likely to be where it stopped, so go back from there. */
    size_t untried = without.files.count;
    int tries = 0;
    while (untried > 0 && tries < MOST_TRIES && !answers_every_case(&without.outcome)) {
        const try_work_file *const file = &without.files.items[--untried];
        if (!file->is_vacant)
            continue;
        try_add_work_file(&needed, file);
        probe with = run_probe(solution, run, order, needed);
        tries++;
        if (is_needed(file, &without.outcome, &with.outcome)) { /* now it may look for another */
            grid_buffer_free(&without.files.room);
            without = with;
            untried = without.files.count;
        } else {
            grid_buffer_free(&with.files.room);
            needed.count--;
        }
    }
    grid_buffer_free(&without.files.room);
    text_free(&input);
    cases_free(&cases);
    return needed;
}
