/* The inputs that a solution is tried on. */
#ifndef TRY_INPUTS_H
#define TRY_INPUTS_H

#include "cases/batch.h"
#include "text/quote.h"

typedef enum {
    TRY_SMALLEST, /* one case, which comes again in the next input */
    TRY_GENERATED,
    TRY_HELD_BACK, /* cases that the judge seems never to ask */
    TRY_AS_SAVED,  /* a FILE that can be given byte for byte */
    TRY_TIDIED     /* any other FILE */
} try_origin;

typedef struct {
    try_origin origin;
    cases_batch batch;
    text_buffer text;                   /* what the solution is given */
    char name[TEXT_QUOTE_SIZE];         /* as in "case 7 of seed 1" */
    char progress[2 * TEXT_QUOTE_SIZE]; /* what to say before it runs, or "" */
} try_input;

typedef struct {
    try_input *items;
    size_t count;
} try_inputs;

/* The files in turn; or with none, the generated inputs. Quits if a file is bad. */
try_inputs try_list_inputs(char *const *files, size_t count);
void try_free_inputs(try_inputs *inputs);

/* A batch of one generated case. Index 0 is the smallest, and they grow from there. */
cases_batch try_small_case(uint64_t index);

#endif
