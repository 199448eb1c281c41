/* What the stages of --try share. README.md says which file does what. */
#ifndef TRY_TRY_H
#define TRY_TRY_H

#include "cli/modes.h"
#include "cli/try/shell.h"
#include "cli/verdict.h"

#include <time.h>

/* Each input is a stage: FILE, the seeds from 1, the largest cases, and those held back. */
enum { TRY_FILE, TRY_SEEDS = 10, TRY_LARGEST, TRY_HELD_BACK };

typedef struct {
    size_t start, length; /* its text, in `texts` */
    int origin;           /* the stage that made it, and its number there */
    uint64_t number;
    const char *caveat; /* see problem_caveat */
    bool is_cut_down;
} try_case;

/* From TRY_WRONG on, a run has failed outright. */
typedef enum {
    TRY_RIGHT,
    TRY_SPACING,
    TRY_WRONG,
    TRY_FLOOD,
    TRY_CRASH,
    TRY_SLOW,
    TRY_STALLED
} try_kind;

typedef struct {
    try_kind kind;
    try_ending ending;
    cli_verdict verdict;
    uint32_t output_hash;
} try_outcome;

typedef struct {
    judge_trial trial; /* first, so that its function can find the rest */
    const cli_options *options;
    try_shell shell;
    bool is_broken; /* by an error that has been reported, or by Ctrl-C */
    time_t deadline;

    judge_text texts, input; /* of every case, end to end; of the latest run */
    grid_buffer all, chosen; /* of try_case: every one, and those of the input being tried */
    size_t all_count, count;
    size_t shrinking;     /* which of the chosen the trial replaces */
    unsigned char *marks; /* while leaving cases out: JUDGE_KEPT for each that is in the input */

    try_outcome latest, failure; /* of the latest run; of the chosen cases */
    judge_text errors;           /* the end of that failure's stderr */
    judge_text notes;            /* from the runs that passed */
    uint64_t passed;

    /* What reducing found out. */
    bool ignores_input;  /* every input gets the same output, perhaps none */
    bool needs_earlier;  /* the last case passes alone */
    bool is_slow_in_sum; /* no one case takes the time */
    bool is_flaky;       /* the failure did not repeat */
} try_state;

/* Whether this is a generated case that the judge seems never to ask. */
bool try_is_held_back(const try_case *one);

/* Ends the attempt. Complains about memory, unless something has been said already. */
void try_no_memory(try_state *self);

/* Puts these cases into `input`, as a whole input. */
void try_write_input(try_state *self, const try_case *cases, size_t count);

/* Runs the solution on them, into `latest`. Once the attempt is broken, every run seems right. */
try_kind try_run(try_state *self, const try_case *cases, size_t count);

/* Makes the latest run the failure to report. */
void try_keep_failure(try_state *self);

/* Reads these cases and solves the last, for the caller to free. NULL if the attempt is broken. */
problem_case *try_solve(try_state *self, const try_case *list, size_t count);

uint32_t try_hash(uint32_t hash, const judge_text *text);

bool try_write_file(const char *path, const judge_text *text);

/* Whether there is a file at `path`, and whether it holds just `text`. */
typedef enum { TRY_ABSENT, TRY_SAME, TRY_OTHER } try_presence;
try_presence try_compare_file(try_state *self, const char *path, const judge_text *text);

/* Cuts the chosen cases, which have just failed, down to the fewest and smallest that do. */
void try_reduce(try_state *self);

/* Saves the failing input, if there is one, prints the report, and returns the exit code. */
int try_report(try_state *self);

/* Saves the chosen cases and their answers in the current folder. `name` gets the input's name;
 * or if that fails, the reason. */
enum { TRY_NAME_SIZE = 64 };
bool try_save(try_state *self, char name[TRY_NAME_SIZE]);

#endif
