/* A list of cases, each with its own text. Everything here quits if memory runs out. */
#ifndef CASES_BATCH_H
#define CASES_BATCH_H

#include "cases/loop.h"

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

/* problem_caveat for the first case that has one, or NULL. */
const char *cases_caveat(const cases_item *items, size_t count);

#endif
