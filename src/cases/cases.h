/* The cases of an input: one at a time, or as a list. */
#ifndef CASES_CASES_H
#define CASES_CASES_H

#include "input/input.h"
#include "judge/problem.h"

/* loop.c: the case loop that every mode shares, so that bad input gets the same line in each.
 *
 *     cases_start(&cases, problem_new(judge, true), source);
 *     while (cases_solve_next(&cases)) ...
 *     cases_finish(&cases);
 */

typedef struct {
    problem_case *current;
    const input_source *source;
    input_decoder decoder;
    uint64_t count;      /* cases read whole, so also the number of the current one */
    judge_status status; /* JUDGE_CASE until the loop ends */
    const char *hint;    /* what to add to the line about a bad case; "" unless it is set */
} cases_loop;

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

/* messages.c: the errors and warnings about an input. */

/* input_open, but it quits if that fails. */
void cases_open(input_source *source, const char *path);

/* Flushes stdout, prints one error or else any warnings, and says which. Frees `current`. */
typedef enum { CASES_FAILED, CASES_WARNED, CASES_CLEAN } cases_ending;
cases_ending cases_finish(cases_loop *cases);

/* Whether every read from `source` that its decoder needed has worked. Complains if not. */
bool cases_was_read(const input_decoder *decoder, const input_source *source);

/* batch.c: a list of cases, each with its own text. Everything here quits if memory runs out. */

typedef struct {
    char *text;      /* as input, with tidy spacing; a name is the first line */
    uint64_t number; /* in the input that it came from */
} cases_item;

/* All zeros is empty. It owns the texts. */
typedef struct {
    cases_item *items;
    size_t count;
    grid_buffer room;
} cases_batch;

/* Adds a copy of `text`. */
void cases_add(cases_batch *batch, const char *text, uint64_t number);

/* Adds the loop's next case, and returns the length of its text; 0 when the loop has ended. */
size_t cases_add_next(cases_batch *batch, cases_loop *loop);

/* A copy of `count` cases, from index `first` on. */
cases_batch cases_slice(const cases_batch *batch, size_t first, size_t count);

/* Frees the batch, and puts `other` in its place. */
void cases_replace(cases_batch *batch, cases_batch other);
void cases_free(cases_batch *batch);

/* The batch as a complete input, for the caller to free. */
text_buffer cases_as_input(const cases_batch *batch);

/* Reads and solves the text of one case, for the caller to free. */
problem_case *cases_solve(const char *judge, const char *text);

/* problem_caveat for the text of one case. */
const char *cases_caveat(const char *text);

#endif
