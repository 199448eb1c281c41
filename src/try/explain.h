/* Gives a failure one named cause, or none. */
#ifndef TRY_EXPLAIN_H
#define TRY_EXPLAIN_H

#include "try/evidence.h"

/* Each has its `if` in explain.c, and its words in sentences.c. */
typedef enum {
    TRY_NO_CAUSE,
    TRY_CAUSE_FLAKY,          /* the failure did not repeat */
    TRY_CAUSE_FILE_SPACING,   /* it cannot read a FILE's stray spaces or blank lines */
    TRY_CAUSE_OWN_MODULE,     /* it imports a module that Python does not come with */
    TRY_CAUSE_SMALL_STACK,    /* it needs more stack than the judge gives */
    TRY_CAUSE_LARGE_ARRAY,    /* it runs out of memory on any input */
    TRY_CAUSE_KNOWN_MISTAKE,  /* one from the problem's mistakes.c */
    TRY_CAUSE_SLOW_START,     /* even the smallest input takes much of the limit */
    TRY_CAUSE_COMPILING,      /* the same for a command, which may compile on each run */
    TRY_CAUSE_OVERSIZE_FILE,  /* it is slow on a FILE that is larger than the judge's */
    TRY_CAUSE_NAME,           /* it passes once the maze has a plain name */
    TRY_CAUSE_NUMBER_AS_NAME, /* the same, for a name such as "2nd" after another maze */

    /* The failure needs more than one case. */
    TRY_CAUSE_SEVERAL_CASES,
    TRY_CAUSE_LEFT_OVER,           /* state from one case spoils the next */
    TRY_CAUSE_LEFT_OVER_OR_RETURN, /* that, or it ends before the last case */

    TRY_CAUSE_CLOSING_WORD, /* it does not stop at the END that closes an input of mazes */

    /* It uses up its time, memory or stack. */
    TRY_CAUSE_REPEATED_WORK,        /* only on large cases */
    TRY_CAUSE_ENDLESS,              /* even on a small one */
    TRY_CAUSE_TYPICAL_LOOP,         /* perhaps in the loop that problem.endless_loop describes */
    TRY_CAUSE_ENDLESS_GROWTH,       /* in a loop that takes more and more memory */
    TRY_CAUSE_ENDLESS_OR_COMPILING, /* a command does so on every input */

    /* It prints nothing, or always the same. */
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
