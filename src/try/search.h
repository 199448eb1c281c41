/* Looks for an input that a solution fails, cuts it down, and gathers evidence about why. It starts
 * no process and reads no clock: all that it knows comes from the runner. */
#ifndef TRY_SEARCH_H
#define TRY_SEARCH_H

#include "try/run.h"

/* Where an input comes from. */
typedef enum {
    TRY_SMALLEST, /* one case, which comes again in the next input */
    TRY_GENERATED,
    TRY_HELD_BACK, /* cases that the judge seems never to ask */
    TRY_AS_SAVED,  /* a FILE that can be given byte for byte */
    TRY_TIDIED     /* any other FILE */
} try_origin;

typedef struct {
    try_origin origin;
    cases_batch batch;
    text_buffer text;                   /* what the solution is given */
    char name[TEXT_QUOTE_SIZE];         /* as in "case 7 of seed 1" */
    char progress[2 * TEXT_QUOTE_SIZE]; /* what to say before it runs, or "" */
} try_input;

typedef struct {
    try_input *items;
    size_t count;
} try_inputs;

/* The files in turn; or with none, the generated inputs. Quits if a file is bad. */
try_inputs try_list_inputs(char *const *files, size_t count);
void try_free_inputs(try_inputs *inputs);

/* A batch of one generated case. Index 0 is the smallest, and they grow from there. */
cases_batch try_small_case(uint64_t index);

/* What runs have shown, as bits. */
enum {
    TRY_PASSES_SOME = 1 << 0,     /* some input passed */
    TRY_FAILS_ALL = 1 << 1,       /* each of several failed */
    TRY_SAME_OUTPUT = 1 << 2,     /* and each got the same output, perhaps none */
    TRY_CUT_DOWN = 1 << 3,        /* a case has been shrunk */
    TRY_NEEDS_EARLIER = 1 << 4,   /* the last case passes alone, and so do those before it */
    TRY_FLAKY = 1 << 5,           /* the failure did not repeat */
    TRY_TOGETHER = 1 << 6,        /* no one case was found to take the time */
    TRY_SLOW_START = 1 << 7,      /* the smallest case takes much of the limit */
    TRY_NEEDS_NAME = 1 << 8,      /* it passes under a plain name */
    TRY_NEEDS_SPACING = 1 << 9,   /* a FILE passes once it is tidied */
    TRY_MEMORY = 1 << 10,         /* the judge's limit on memory is the cause */
    TRY_STACK = 1 << 11,          /* or its limit on the stack */
    TRY_FAILS_SMALLEST = 1 << 12, /* the smallest generated case has taken the input's place */
    TRY_HAS_LINE = 1 << 13,       /* a line of the source file can be shown */
    TRY_EVIDENCE_END = 1 << 14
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

/* Runs each input in turn, up to the first failure, and then takes the steps below. */
try_result try_search(const try_runner *runner, const try_inputs *inputs);
void try_free_result(try_result *result);

/* Cuts a failure that is no time-out down to the fewest and smallest cases that show it. It stops
 * looking after 20 seconds, then checks what it has. One that does not repeat stays as it was. */
void try_reduce(const try_runner *runner, try_failure *failure);

/* Finds the case behind a time-out, for about two more limits. It shrinks nothing. */
void try_narrow(const try_runner *runner, try_failure *failure);

/* What a run shows about one that `failed`. A lesser slip of spacing or form passes. A time-out
 * shows nothing: the limit may have been short, and the same fault may lie behind it. */
typedef enum { TRY_PASSES, TRY_FAILS, TRY_SHOWS_NOTHING } try_sign;
try_sign try_sign_of(const try_outcome *run, const try_outcome *failed);

/* Whether the failure's batch `passes` time after time; or else, whether it never does. */
bool try_always(const try_runner *runner, const try_failure *failure, bool passes);

/* Returns more evidence: about other inputs, the name, and the judge's limits. `brief` is the
 * runner with just enough time for a run that passes. */
unsigned try_probe(const try_runner *runner, const try_runner *brief, const try_failure *failure);

#endif
