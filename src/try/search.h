/* The search: runs the inputs until one fails, and finds the case that is to blame. */
#ifndef TRY_SEARCH_H
#define TRY_SEARCH_H

#include "try/harness.h"

/* What is worth knowing about the inputs that passed. */
typedef struct {
    uint64_t cases;
    double slowest; /* CPU time of one run */
    bool has_tidied_file;
    try_excerpt errors;                  /* the first stderr that there was */
    check_remark notes[CHECK_NOTES_MAX]; /* each once; an empty text ends the list */
} try_passed;

typedef struct {
    bool cannot_start; /* the shell could not start the command */
    try_passed passed;
    try_failure failure; /* of kind TRY_NO_FAILURE if there is none */
} try_search_result;

/* Starts the harness's budget if there is a failure. */
try_search_result try_search(try_harness *harness, const try_inputs *inputs);

/* Returns the failure in the history that should be mended first, cut down to the cases that it
 * needs. The history must have one. */
try_failure try_isolate_first_to_mend(try_harness *harness);

#endif
