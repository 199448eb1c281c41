/* Gives a failure one named cause, or none. */
#ifndef TRY_EXPLAIN_H
#define TRY_EXPLAIN_H

#include "try/evidence.h"

/* Each has its `if` in explain.c, and its words in sentences.c. */
typedef enum {
    TRY_NO_CAUSE,
    TRY_CAUSE_FLAKY,
    TRY_CAUSE_FILE_SPACING,
    TRY_CAUSE_OWN_MODULE,
    TRY_CAUSE_SMALL_STACK,
    TRY_CAUSE_LARGE_ARRAY,
    TRY_CAUSE_KNOWN_MISTAKE,
    TRY_CAUSE_SLOW_START,
    TRY_CAUSE_COMPILING,
    TRY_CAUSE_OVERSIZE_FILE,
    TRY_CAUSE_NAME,
    TRY_CAUSE_NUMBER_AS_NAME,
    TRY_CAUSE_SEVERAL_CASES,
    TRY_CAUSE_LEFT_OVER,
    TRY_CAUSE_LEFT_OVER_OR_RETURN,
    TRY_CAUSE_CLOSING_WORD,
    TRY_CAUSE_REPEATED_WORK,
    TRY_CAUSE_ENDLESS,
    TRY_CAUSE_TYPICAL_LOOP, /* the endless one that problem.endless_loop describes */
    TRY_CAUSE_ENDLESS_GROWTH,
    TRY_CAUSE_ENDLESS_OR_COMPILING,
    TRY_CAUSE_NOT_FLUSHED,
    TRY_CAUSE_USES_FILES,
    TRY_CAUSE_SAME_OUTPUT,
    TRY_CAUSE_SAME_OUTPUT_FROM_FILE
} try_cause;

/* All zeros is the explanation of no failure. */
typedef struct {
    try_cause cause;
    try_lines lines;
    try_shortage shortage;
    problem_mistake mistake;
    bool always_fails;         /* every run showed the failure's kind */
    const cases_item *culprit; /* the case to blame, in the failure's batch; or NULL */
} try_explanation;

try_explanation try_explain(try_harness *harness, const try_inputs *inputs,
                            const try_failure *failure);

#endif
