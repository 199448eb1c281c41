/* An outcome is a run that has been judged. It is plain fields, and owns no memory. */
#ifndef TRY_OUTCOME_H
#define TRY_OUTCOME_H

#include "check/check.h"
#include "try/run.h"

/* The kinds of failure, in the order in which to mend them. One run may show several. */
typedef enum {
    TRY_WRONG, /* a result is wrong or missing */
    TRY_CRASH,
    TRY_FLOOD,
    TRY_SLOW,
    TRY_EXTRA_LINES,
    TRY_FORM,
    TRY_SPACING,
    TRY_NO_FAILURE /* also the number of kinds */
} try_kind;

typedef enum {
    TRY_FINISHED, /* with exit status 0 */
    TRY_CRASHED,
    TRY_FLOODED,
    TRY_TIMED_OUT,
    TRY_CUT_SHORT /* it was given less time than the limit, or none, and did not finish in that */
} try_end;

/* The start of a text that may be long. */
typedef struct {
    char start[4096];
    size_t length; /* of that start */
    size_t lines;  /* of the whole text; 0 if it is only white space */
} try_excerpt;

typedef struct {
    try_end end;
    try_exit exit;
    check_verdict check; /* of the output; if the run did not finish, up to its last whole result */
    size_t results;      /* lines of output that are surely results, right or wrong */
    try_trace trace;
    try_excerpt output;
    try_excerpt first_errors; /* the start of stderr */
    try_excerpt last_errors;  /* the last message in stderr, with its trace */
    char last_message[200];   /* the start of that message alone */
} try_outcome;

/* Judges a run of the solution on `input`, which had these limits. */
try_outcome try_outcome_of(const try_solution *solution, const try_run *run, try_limits limits,
                           text_span input);

bool try_shows(const try_outcome *outcome, try_kind kind);

/* Whether it finished with the right results, in any form, and does not show that kind. A run that
 * neither shows a kind nor passes is evidence of nothing. */
bool try_passes(const try_outcome *outcome, try_kind kind);

/* Whether the output ends before the last answers. */
bool try_lacks_last_answers(const check_verdict *check);

/* Whether it is a time-out or a flood. We have to stop such a run, which takes a long time. */
bool try_is_endless(try_kind kind);

text_span try_excerpt_text(const try_excerpt *excerpt);

#endif
