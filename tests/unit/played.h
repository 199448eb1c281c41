/* A solution that is played, with no process and no clock, for the tests of --try's decisions. */
#ifndef TESTS_PLAYED_H
#define TESTS_PLAYED_H

#include "try/search.h"

/* What it does with one case. All zeros is the right answer, at once. */
typedef struct {
    double seconds;     /* of CPU time */
    bool waits;         /* for ever */
    long status;        /* that it then ends with */
    const char *prints; /* in place of the answer: a printf format, given the label */
    const char *errors;
} played_turn;

typedef played_turn played_solution(const cases_batch *batch, size_t index);

/* What is the same for a whole search. All zeros is a command on a quiet machine. */
typedef struct {
    const char *file; /* the text of a FILE to try, or NULL for the generated inputs */
    bool is_source;
    double start_seconds; /* of CPU time, before the first case */
    double overhead;      /* seconds on the clock that each run takes, besides its CPU time */
} played_setting;

typedef struct {
    try_result result;
    text_buffer advice;
    double timed_out_seconds; /* the CPU time of the runs that did not finish */
} played_search;

enum { PLAYED_SECONDS = 3, PLAYED_FOR_EVER = 1000 };

/* How many runs this search has begun, and the input of the latest. */
extern int played_runs;
extern text_span played_input;

/* Searches for a failure of the solution. The result lasts until the next call. */
const played_search *played(played_solution *solution, played_setting setting);

/* Asserts that the report on the last search starts with `title` and fits a terminal, and that it
 * saves a pair of files, which are then removed. Returns its exit code. */
int played_report(const char *title);

#endif
