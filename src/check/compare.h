/* Compares an answer with the right one. What shows must match; white space is compared on the
 * side, since a slip there gets a milder verdict. */
#ifndef CHECK_COMPARE_H
#define CHECK_COMPARE_H

#include "judge/fault.h"

typedef struct {
    enum { CHECK_DIFFERENT, CHECK_CUT_SHORT, CHECK_SAME } how;
    judge_fault spacing; /* if the same: the first slip, or JUDGE_RIGHT */
    const char *rest;    /* if the same: what follows it, from the start of its line */
} check_match;

/* Compares `right` with the start of `theirs`. The last line end may be missing. */
check_match check_compare(text_span right, text_span theirs);

#endif
