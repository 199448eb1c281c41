/* Every run of the solution goes through the harness. It keeps the history of what they showed, and
 * holds those that look into a failure to one budget of time. */
#ifndef TRY_HARNESS_H
#define TRY_HARNESS_H

#include "try/inputs.h"
#include "try/outcome.h"

#include <time.h>

/* The budget is in seconds, on the clock or of CPU time, whichever is more. Shrinking and repeating
 * stop sooner, so that there is time left to find the line. */
enum { TRY_SHRINK_BUDGET = 10, TRY_REPEAT_BUDGET = 12, TRY_BUDGET = 15 };

/* Some cases, and the run in which they showed one kind of failure. It owns the batch. */
typedef struct {
    try_kind kind;
    const try_input *input; /* that the cases came from */
    cases_batch batch;
    try_outcome outcome;

    bool is_shrunk;        /* a case has been made smaller */
    bool is_smallest_case; /* the smallest generated case has taken the input's place */
    bool is_flaky;         /* it did not repeat */
    bool needs_spacing;    /* a FILE fails as it is saved, and passes once it is tidied */
} try_failure;

typedef struct {
    size_t runs;
    size_t runs_showing[TRY_NO_FAILURE];
    try_failure first[TRY_NO_FAILURE]; /* for each kind that some run has shown */

    bool has_passed_a_case;
    bool has_finished;        /* some run has */
    double quickest, slowest; /* the CPU time of such runs */
    int answer_line;          /* as in try_run */

    grid_buffer input_hashes; /* one uint32_t for each run */
    bool inputs_differ, outputs_differ;
    text_buffer last_output;
} try_history;

/* Set the first three, and leave the rest zero. */
typedef struct {
    const try_solution *solution;
    try_runner *run;
    time_t (*clock)(time_t *unused); /* `time`, or one that a test plays */

    try_history history;

    /* Private. */
    const try_input *input;
    struct {
        int seconds; /* 0 until it has begun */
        time_t start;
        double cpu_spent;
        double forgiven; /* the time on the clock of the run that confirmed a time-out */
        bool has_confirmed;
    } budget;
} try_harness;

/* Forgets all runs, and frees the history. The harness can then be used again. */
void try_reset(try_harness *harness);

/* The first call starts the budget. Runs then get no time past so many seconds from that start. */
void try_set_budget(try_harness *harness, int seconds);
bool try_has_time(const try_harness *harness);

/* Ways to run the solution. With no time left none starts, and the outcome is TRY_CUT_SHORT. */

/* Failures from now on are said to come from this input. */
void try_set_input(try_harness *harness, const try_input *input);

/* Looks into an input, and runs its very text with the full limits. */
try_outcome try_run_input(try_harness *harness, const try_input *input);

try_outcome try_run_cases(try_harness *harness, const cases_batch *batch, try_limits limits);

/* To confirm a time-out. The first such run that times out is not charged to the budget. */
try_outcome try_run_to_confirm(try_harness *harness, const cases_batch *batch, try_limits limits);

/* With the watch command, or with more than the judge allows. Neither enters the history. */
try_outcome try_run_watched(try_harness *harness, const cases_batch *batch, try_limits limits);
try_outcome try_run_with_more_room(try_harness *harness, const cases_batch *batch,
                                   try_limits limits);

/* Limits that are plenty for a run like one that took so much CPU time. */
try_limits try_limits_like(const try_harness *harness, double cpu_seconds);

/* Limits that are enough for a run like the failure's, or a smaller one. If the failure is endless,
 * they are only enough for a quick run. */
try_limits try_brief_limits(const try_harness *harness, const try_failure *failure);

/* Questions to the history. */

/* Of the kinds that have been seen, the one to mend first; or TRY_NO_FAILURE. */
try_kind try_first_to_mend(const try_history *history);

/* A copy of the first failure of a kind that has been seen. */
try_failure try_first_failure(const try_history *history, try_kind kind);

bool try_has_run(const try_history *history, const cases_batch *batch);

#endif
