/* We run the solution with no files. If it answers the cases, rightly or not, it has read stdin,
 * and needs none. Otherwise we put the input in one of the files that it looked for. If the run
 * then ends in another way, it needs that file. */
#include "try/needs.h"

#include "try/inputs.h"

enum { CASES = 3 };      /* with no input at all, a solution may still print one answer */
enum { MOST_TRIES = 8 }; /* so that one that uses very many files is not run for each */

bool try_may_need_a_file(const try_run *run, const try_outcome *outcome) {
    for (size_t i = 0; i < run->files.count; i++)
        if (run->files.items[i].size == 0)
            return !try_passes(outcome, TRY_WRONG);
    return false;
}

/* A run, of which only the outcome and the files are kept. */
typedef struct {
    try_outcome outcome;
    try_work_files files;
} probe;

static probe run_probe(const try_solution *solution, try_runner *run, try_order order) {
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

try_work_files try_find_needed_files(const try_solution *solution, try_runner *run,
                                     try_limits limits) {
    cases_batch cases = try_generate(1, 0, CASES);
    text_buffer input = cases_as_input(&cases);
    cases_free(&cases);
    try_order order = {
        .command = text_string(&solution->command), .limits = limits, .input = text_whole(&input)};
    try_work_files *const needed = &order.input_files;
    probe without = run_probe(solution, run, order);

    /* Go back from the last file that it looked for, as that is where it is likely to have stopped.
     */
    size_t untried = without.files.count;
    int tries = 0;
    while (untried > 0 && tries < MOST_TRIES && !answers_every_case(&without.outcome)) {
        const try_work_file *const file = &without.files.items[--untried];
        if (file->size > 0)
            continue;
        try_add_work_file(needed, file);
        probe with = run_probe(solution, run, order);
        tries++;
        if (ends_alike(&with.outcome, &without.outcome)) {
            needed->count--; /* it made no difference */
            grid_buffer_free(&with.files.room);
        } else { /* it got further, and may now be looking for another file */
            grid_buffer_free(&without.files.room);
            without = with;
            untried = without.files.count;
        }
    }
    grid_buffer_free(&without.files.room);
    text_free(&input);
    return *needed;
}
