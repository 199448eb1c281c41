/* Judges the cases and the output that are in memory. */
#ifndef CHECK_ROUND_H
#define CHECK_ROUND_H

#include "cases/batch.h"
#include "check/verdict.h"

/* The next cases to judge, each with its label, and the output that is left for them. */
typedef struct {
    cases_batch cases, labels;
    judge_text output;
    bool has_last_case, has_output_end;
} check_window;

/* Adds cases to the verdict, and takes them and their answers out of the window. It stops half way
 * through whichever is incomplete, since the other half shows which labels come later.
 * If the labels are `shifted`, order decides. */
void check_round(check_verdict *verdict, check_window *seen, const char *judge, bool shifted);

#endif
