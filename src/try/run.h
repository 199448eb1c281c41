/* Runs someone's solution on one input, and judges what happens. */
#ifndef TRY_RUN_H
#define TRY_RUN_H

#include "check/check.h"
#include "try/system.h"
#include "try/work_files.h"

#include <time.h>

/* Those before TRY_WRONG have the right results. */
typedef enum {
    TRY_RIGHT,
    TRY_SPACING,
    TRY_FORM,
    TRY_WRONG,
    TRY_FLOOD,
    TRY_CRASH,
    TRY_SLOW
} try_kind;

typedef struct {
    try_kind kind;
    try_ending ending;
    check_verdict verdict;
    /* Indented lines, ready to show; each is "" if there was nothing. */
    char output[8192], errors[4096], first_error[512];
} try_outcome;

/* A way to run a solution. Copy it and change a field, to run it another way. */
typedef struct try_runner {
    /* try_run and `time`, or else those that a test plays. */
    try_outcome (*run)(const struct try_runner *self, text_span input);
    time_t (*clock)(time_t *unused);

    const char *judge; /* NULL if none was named */
    try_job job;       /* try_run adds the room for the answers to its file_bytes */
    double hurry;      /* the seconds on the clock that are enough for an easy input */

    /* Only for a source file. */
    const char *copy, *original; /* its name in the work folder, and the user's name for it */
    try_work_files files;
    int *answer_line; /* gets the line of the call whose file held the answers */
} try_runner;

enum { TRY_DEFAULT_SECONDS = 3 };

/* Starts the job's command, and leaves all that it printed in the work folder. */
try_outcome try_run(const try_runner *runner, text_span input);

/* Has the runner run `count` cases of a batch, from index `first` on; or all of them. */
try_outcome try_run_part(const try_runner *runner, const cases_batch *batch, size_t first,
                         size_t count);
try_outcome try_run_batch(const try_runner *runner, const cases_batch *batch);

/* The runner with another limit on CPU time, and the limit on the clock that goes with it. */
try_runner try_within(try_runner runner, int seconds);

/* The runner with far more memory, or stack, than the judge allows. */
try_runner try_with_room(try_runner runner, bool more_memory, bool more_stack);

/* Gives a source file its own name again in a compiler's or interpreter's messages. */
void try_rename(const try_runner *runner, text_buffer *messages);

#endif
