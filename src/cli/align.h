/* Finds each case's answer in an output that may have extra lines, or lack some. */
#ifndef CLI_ALIGN_H
#define CLI_ALIGN_H

#include "cli/cases.h"

/* Begin with all zeros and an output. */
typedef struct {
    judge_matcher *output;
    bool is_lost;     /* the last answer failed, and where it ends is not known */
    bool misnumbered; /* from the first answer on, each bears another case's label */
} cli_aligner;

/* Judges the answer to the case just solved, and moves past it. */
judge_finding cli_align(cli_aligner *self, cli_cases *cases);

#endif
