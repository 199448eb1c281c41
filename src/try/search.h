/* Looks for an input that a solution fails, cuts it down, and gathers evidence about why. It starts
 * no process and reads no clock: all that it knows comes from the runner. */
#ifndef TRY_SEARCH_H
#define TRY_SEARCH_H

#include "try/inputs.h"
#include "try/run.h"

/* What other runs have shown, as bits. */
enum {
    TRY_PASSES_SOME = 1 << 0,     /* some input passed */
    TRY_FAILS_ALL = 1 << 1,       /* none did, though several were tried */
    TRY_SAME_OUTPUT = 1 << 2,     /* and each got the same output, perhaps none */
    TRY_CUT_DOWN = 1 << 3,        /* a case has been shrunk */
    TRY_NEEDS_EARLIER = 1 << 4,   /* the last case passes alone */
    TRY_FLAKY = 1 << 5,           /* the failure did not repeat */
    TRY_TOGETHER = 1 << 6,        /* no one case was found to take the time */
    TRY_SLOW_START = 1 << 7,      /* the smallest case takes much of the limit */
    TRY_NEEDS_NAME = 1 << 8,      /* it passes under a plain name */
    TRY_NEEDS_SPACING = 1 << 9,   /* a FILE passes once it is tidied */
    TRY_MEMORY = 1 << 10,         /* the judge's limit on memory is the cause */
    TRY_STACK = 1 << 11,          /* or its limit on the stack */
    TRY_FAILS_SMALLEST = 1 << 12, /* the smallest generated case has taken the input's place */
    TRY_EVIDENCE_END = 1 << 13
};

typedef struct {
    cases_batch batch;
    try_outcome outcome; /* of that batch */
    unsigned evidence;
} try_failure;

typedef struct {
    bool has_started; /* if not, the shell could not start the command, and `failure` says why */

    /* Of the runs that passed. */
    uint64_t passed;
    double slowest;
    text_buffer notes; /* whole lines */

    const try_input *input; /* where the failure was found; NULL if there is none */
    try_failure failure;
} try_result;

try_result try_stages(const try_runner *runner, const try_inputs *inputs);
void try_free_result(try_result *result);

/* The steps that try_stages takes after a failure. */

/* Takes about 20 seconds at most. A failure that does not repeat is left as it was. */
void try_reduce(const try_runner *runner, try_failure *failure);

/* Takes about two more limits, and seldom over three. */
void try_narrow(const try_runner *runner, try_failure *failure);

/* The solution with a small part of its time: enough for an easy input, if it needs `start` seconds
 * for the smallest. */
try_runner try_hurried(try_runner runner, double start);

/* Returns more evidence: about other inputs, the name, and the judge's limits. */
unsigned try_probe(const try_runner *runner, const try_failure *failure);

#endif
