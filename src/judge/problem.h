/* All that the rest needs from a problem. A program links exactly one, which defines everything
 * declared here and in diagnosis.h. This half reads cases and answers them. */
#ifndef JUDGE_PROBLEM_H
#define JUDGE_PROBLEM_H

#include "text/text.h"

/* What came of trying to read a case. */
typedef enum {
    JUDGE_CASE,
    JUDGE_DONE,
    JUDGE_NO_END, /* the input stops after a whole case, without its closing word */
    JUDGE_BAD_INPUT,
    JUDGE_NO_MEMORY
} judge_status;

/* Room for any line of an answer, with its line end and NUL. */
enum { JUDGE_LINE_MAX = 1026 };

typedef struct {
    const char *program;
    const char *summary;       /* what --help says the program does */
    const char *noun;          /* what messages call a case */
    const char *const *judges; /* the values of --judge, then NULL; or NULL for no such option */
    const char *opening;       /* what starts an input: a printf format, given the count */
    const char *closing;       /* what ends one */

    const char *label;        /* of a case with no name: a printf format, given its number */
    bool forgives_blank_end;  /* empty lines after the last answer are no fault */
    const char *line_rule;    /* where a result breaks into lines; NULL if it has only one */
    const char *plain_name;   /* one that trips no solution; NULL if cases have no names */
    const char *endless_loop; /* the likeliest way to write one */
} problem_facts;
extern const problem_facts problem;

/* The one case in memory. Each input needs a new one, which then holds its cases in turn.
 * `judge` is one of `judges`, or NULL if none was named. Quits if memory runs out. */
typedef struct problem_case problem_case;
problem_case *problem_new(const char *judge, bool fast_paths);
void problem_free(problem_case *self);

/* Reads what leads up to the next case, with its name if it has one, or finds that none follows. */
judge_status problem_next(problem_case *self, text_reader *reader);

/* The name that problem_next read, or "". */
const char *problem_name(const problem_case *self);

/* Reads the rest of that case, up to the end of its last line. */
judge_status problem_read(problem_case *self, text_reader *reader);

/* Searches the case just read. False if memory runs out. */
bool problem_solve(problem_case *self);

/* Writes line `index` of a solved case's answer. False past the last. */
bool problem_answer(const problem_case *self, size_t index, char line[JUDGE_LINE_MAX]);

#endif
