/* The case loop that every mode shares, so that bad input gets the same line in all of them.
 *
 *     cases_start(&cases, problem_new(judge, true), source);
 *     while (cases_solve_next(&cases)) ...
 *     cases_finish(&cases);
 */
#ifndef CASES_LOOP_H
#define CASES_LOOP_H

#include "input/input.h"
#include "judge/problem.h"

typedef struct {
    problem_case *current;
    const input_source *source;
    input_decoder decoder;
    uint64_t count;      /* cases read whole, so also the number of the current one */
    judge_status status; /* JUDGE_CASE until the loop ends */
    const char *hint;    /* what to add to the line about a bad case; "" unless it is set */
} cases_loop;

/* input_open, but it quits if that fails. */
void cases_open(input_source *source, const char *path);

/* `current` must be new. The loop owns it from now on. */
void cases_start(cases_loop *cases, problem_case *current, input_source *source);

/* Reads the next case. False at the end, and after any failure. Unless `copy` is NULL, the case is
 * added to it word for word, with tidy spacing. Writing the parsed case out again would lose the
 * order of its lines, which may be what trips a solution. */
bool cases_read_next(cases_loop *cases, text_buffer *copy);

/* Reads the next case and solves it. */
bool cases_solve_next(cases_loop *cases);

/* Whether the loop ended because the input has no more cases. */
bool cases_ran_out(const cases_loop *cases);

/* Flushes stdout, prints one error or else any warnings, and says which. Frees `current`. */
typedef enum { CASES_FAILED, CASES_WARNED, CASES_CLEAN } cases_ending;
cases_ending cases_finish(cases_loop *cases);

/* Whether every read from `source` that its decoder needed has worked. Complains if not. */
bool cases_was_read(const input_decoder *decoder, const input_source *source);

#endif
