/* An input that a solution fails, and what is known about why. */
#ifndef TRY_FAILURE_H
#define TRY_FAILURE_H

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

#endif
