/* What is wrong with one answer. */
#ifndef JUDGE_FAULT_H
#define JUDGE_FAULT_H

#include "text/text.h"

/* An answer passes if its grade is below JUDGE_FORM. */
typedef enum {
    JUDGE_RIGHT,
    JUDGE_SPACING,
    JUDGE_EXTRA,   /* right, but with lines that are no part of it */
    JUDGE_FORM,    /* the right result, written another way */
    JUDGE_STOPPED, /* the output ends where it should go on */
    JUDGE_MISSING, /* what stands there is no answer to this case */
    JUDGE_WRONG
} judge_grade;

enum { JUDGE_FAULT_SIZE = 320 };

typedef struct {
    judge_grade grade;
    char text[JUDGE_FAULT_SIZE];
} judge_fault;

judge_fault judge_fault_of(judge_grade grade, const char *format, ...) TEXT_PRINTF(2);

#endif
