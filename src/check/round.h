/* Judges the cases and the output that are in memory. */
#ifndef CHECK_ROUND_H
#define CHECK_ROUND_H

#include "cases/batch.h"
#include "check/verdict.h"

/* The next cases to judge, each with its label, and the output that is left for them. */
typedef struct {
    cases_batch cases, labels;
    text_buffer output;
    bool has_last_case, has_output_end;
} check_window;

typedef struct {
    size_t cases;         /* that were judged */
    text_span rest;       /* of the output */
    size_t right_results; /* in any form, and under any label */
    bool has_answers;     /* right or wrong */
} check_progress;

/* Adds cases to the verdict, pairing answers with them by label or `by_order`. It stops half way
 * through whichever file is incomplete, since the other half shows which labels come later. */
check_progress check_round(check_verdict *verdict, const check_window *seen, const char *judge,
                           bool by_order);

#endif
