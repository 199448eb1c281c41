/* Every run of the solution goes through the harness. It keeps a history of what the runs showed.
 * Once we start to look into a failure, it also keeps all later runs within one budget of time. */
#ifndef TRY_HARNESS_H
#define TRY_HARNESS_H

#include "try/failure.h"

#include <time.h>

/* The budget is the time for looking into a failure. Each step has a deadline, in seconds after the
 * budget starts, so that the later steps get their turn. */
enum {
    TRY_CUTTING_DEADLINE = 10, /* for finding the culprit, and then shrinking it */
    TRY_REPEAT_DEADLINE = 12,  /* for seeing whether the failure repeats */
    TRY_BUDGET = 15            /* for explaining it, which is the last step */
};

typedef struct {
    size_t runs;
    size_t runs_showing[TRY_NO_FAILURE];
    try_failure first[TRY_NO_FAILURE]; /* for each kind that some run has shown */
    bool has_failure_that_counts; /* if so, the two arrays hold no failure that has an excuse */

    bool has_passed_a_case;
    bool has_finished;        /* some run has ended with exit status 0 */
    double quickest, slowest; /* of those runs, in seconds of CPU time */

    bool has_looked_for_needs;
    try_work_files needed_files; /* each run finds its input in these; see needs.h */
    try_work_file answer_file;   /* as in try_run, from the last run that had one */

    grid_buffer input_hashes; /* one uint32_t for each run */
    bool inputs_differ;       /* not all runs were given the same input */
    bool outputs_differ;      /* not all runs printed the same */
    text_buffer last_output;  /* all that the latest run printed */
} try_history;

typedef struct {
    int deadline; /* 0 until the budget has started */
    time_t start;
    double cpu_spent;
    bool has_used_free_run;  /* see try_run_to_confirm */
    double free_run_seconds; /* on the clock */
} try_budget;

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    const try_solution *solution;
    try_runner *run;
    time_t (*clock)(time_t *unused); /* `time`, or one that a test plays */

    try_history history;

    /* Only harness.c uses these. */
    const try_input *input;
    try_budget budget;
} try_harness;

/* Forgets all runs, and frees the history. The harness can then be used again. */
void try_reset(try_harness *harness);

/* Lets runs go on until `seconds` after the start of the budget. The first call starts it. */
void try_set_deadline(try_harness *harness, int seconds);
bool try_has_time(const try_harness *harness);

/* Sets the input that the cases of later runs come from. Call it before the first run. */
void try_set_input(try_harness *harness, const try_input *input);

/* Ways to run the solution. With no time left none starts, and the outcome is TRY_CUT_SHORT. */

/* Calls try_set_input, and runs the input's own text with the full limits, within the budget. */
try_outcome try_run_input(try_harness *harness, const try_input *input);

/* Runs some cases, written out with tidy spacing. */
try_outcome try_run_cases(try_harness *harness, const cases_batch *batch, try_limits limits);

/* The same, for cases that we expect to time out. A time-out may take longer than the whole budget,
 * so such a run pays no heed to the deadline. The first that does time out is the "free run": its
 * time is given back. From then on, this does just what try_run_cases does. */
try_outcome try_run_to_confirm(try_harness *harness, const cases_batch *batch, try_limits limits);

/* The judge would not run a solution in these two ways, so they are left out of the history. */
try_outcome try_run_watched(try_harness *harness, const cases_batch *batch, try_limits limits);
try_outcome try_run_with_more_room(try_harness *harness, const cases_batch *batch,
                                   try_limits limits);

/* Limits that are lower than the full ones, so that a run which hangs wastes less of the budget. */

/* For a brief run: a fraction of a second, besides the time that the solution takes to start. */
try_limits try_brief_limits(const try_harness *harness);

/* For a run that should take `cpu_seconds`: about three times that. */
try_limits try_ample_limits(const try_harness *harness, double cpu_seconds);

/* For running a failure's cases, or smaller ones, again: ample for the time that its run took.
 * For a time-out or a flood, they are brief. */
try_limits try_limits_to_repeat(const try_harness *harness, const try_failure *failure);

/* Questions to the history. */

/* Of the kinds that have been seen, the one to mend first; or TRY_NO_FAILURE. */
try_kind try_first_to_mend(const try_history *history);

/* Whether the failure has an excuse, and a failure that counts has since been seen. The history has
 * then forgotten it. */
bool try_is_forgotten(const try_history *history, const try_failure *failure);

/* Whether some run has been given the same input, going by its hash. */
bool try_has_run(const try_history *history, const cases_batch *batch);

#endif
