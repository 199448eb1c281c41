/* Runs someone's solution on one input, and judges what happens. */
#ifndef TRY_RUN_H
#define TRY_RUN_H

#include "cases/batch.h"
#include "check/check.h"
#include "try/shell.h"

/* Copy it and change a field, to run it another way. */
typedef struct {
    const char *judge; /* NULL if none was named */
    try_job job;       /* run.c adds the room for the answers to its file_bytes */

    /* Only for a source file. */
    const char *copy, *original; /* its name in the work folder, and the user's name for it */
    bool limits_itself; /* the command is a printf format for the two limits in megabytes */
    unsigned files;     /* bit i: the work file numbered i holds the input too */
    int answer_file;    /* the number of the work file that gets the answers, or 0 for stdout */
} try_runner;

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
    check_verdict verdict;
    /* Indented lines, ready to show; each is "" if there was nothing. */
    char output[8192], errors[4096], first_error[512];
} try_outcome;

/* Whether a run passes, compared with one that `failed`. Spacing counts only if it was the fault.
 */
bool try_passes(const try_outcome *run, const try_outcome *failed);

/* The solution with another limit on CPU time, and the limit on the clock that goes with it. */
try_runner try_within(try_runner runner, int seconds);

/* The solution with little more time than the run that `ended` took, for runs that are like it. */
try_runner try_briefly(try_runner runner, const try_ending *ended);

/* The solution with far more memory, or stack, than the judge allows. */
try_runner try_with_room(try_runner runner, bool more_memory, bool more_stack);

try_outcome try_run(const try_runner *runner, text_span input);
try_outcome try_run_batch(const try_runner *runner, const cases_batch *batch);

/* Work files are numbered from 1 to TRY_FILES_MAX. Writes the name of one, and returns `name`. */
enum { TRY_FILES_MAX = 15 };
const char *try_numbered_file(char name[16], int number);

/* Gives a source file its own name again in a compiler's or interpreter's messages. */
void try_rename(const try_runner *runner, text_buffer *messages);

#endif
