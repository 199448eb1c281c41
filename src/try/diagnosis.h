/* All that has been found out about a solution. The report only puts it into words. */
#ifndef TRY_DIAGNOSIS_H
#define TRY_DIAGNOSIS_H

#include "try/explain.h"
#include "try/search.h"

typedef enum {
    TRY_IS_RIGHT,
    TRY_IS_RIGHT_BUT_FOR_SPACING,
    TRY_IS_WRONG,
    TRY_IS_CRASHING,
    TRY_IS_TOO_SLOW
} try_verdict;

/* It points into the harness and the inputs, and owns only the failure's batch. */
typedef struct {
    bool cannot_start; /* if so, there is no verdict */
    try_verdict verdict;
    try_passed passed;
    bool are_files;
    const try_history *history;

    try_failure failure;    /* of kind TRY_NO_FAILURE if there is none */
    const char *excuse;     /* NULL; or why the failure does not count, so that it is right */
    bool fails_every_input; /* every run failed, and not one case in them passed */
    try_explanation explanation;
} try_diagnosis;

/* The stages that run the solution: search, reduce and explain. */
try_diagnosis try_diagnose(try_harness *harness, const try_inputs *inputs);

int try_exit_code(try_verdict verdict);

#endif
