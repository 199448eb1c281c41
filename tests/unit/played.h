/* A solution that is played, with no process and no clock, for the tests of --try's decisions. */
#ifndef TESTS_PLAYED_H
#define TESTS_PLAYED_H

#include "try/diagnosis.h"

/* What it does with one case. All zeros is the right answer, at once. */
typedef struct {
    double seconds;     /* of CPU time */
    double sleeps;      /* seconds on the clock */
    long status;        /* that it then ends with */
    bool floods;        /* it prints for ever */
    const char *debug;  /* printed before the answer */
    const char *prints; /* in place of the answer: a printf format, given the label */
    const char *errors;
    const char *watched; /* what a watched run adds to stderr */
} played_turn;

typedef played_turn played_solution(const cases_batch *batch, size_t index);

/* What is the same for a whole try. All zeros is a command on a quiet machine. */
typedef struct {
    const char *file; /* the text of a FILE to try, or NULL for the generated inputs */
    bool is_source;   /* its copy is solution.c */
    bool must_flush;
    bool loses_output;    /* when it breaks off */
    double start_seconds; /* of CPU time, before the first case */
    double overhead;      /* seconds on the clock that each run takes, besides its own */
    long closing_status;  /* that it ends with, after the last case */
} played_setting;

typedef struct {
    try_diagnosis diagnosis;
    text_buffer report;
    double clock_seconds, cpu_seconds; /* of all the runs */
    double timed_out_seconds;          /* the CPU time of those that did not finish */
} played_try;

enum { PLAYED_SECONDS = 3, PLAYED_FOR_EVER = 1000 };

/* How many runs this try has begun, and the input and limits of the latest. */
extern int played_runs;
extern text_span played_input;
extern try_limits played_limits;

/* Diagnoses the solution, and asserts that the report fits a terminal. The result lasts until the
 * next call. */
const played_try *played(played_solution *solution, played_setting setting);

/* Whether the last report has these words; and whether it starts with them. */
bool played_says(const char *words);
bool played_title_is(const char *words);

#endif
