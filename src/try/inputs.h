/* The inputs to try a solution on: the user's FILEs, or generated ones. */
#ifndef TRY_INPUTS_H
#define TRY_INPUTS_H

#include "cases/cases.h"

typedef enum {
    TRY_SMALLEST,   /* only the first case of seed 1 */
    TRY_FIRST_SEED, /* seed 1 */
    TRY_LATER_SEED,
    TRY_HARDEST,
    TRY_HELD_BACK, /* cases that the judge seems never to ask */
    TRY_AS_SAVED,  /* a FILE that can be given byte for byte */
    TRY_TIDIED     /* any other FILE */
} try_origin;

typedef struct {
    try_origin origin;
    cases_batch batch;
    text_buffer text;           /* what the solution is given */
    char name[TEXT_QUOTE_SIZE]; /* a FILE's name in quotes, or words such as "seed 1" */
} try_input;

typedef struct {
    try_input *items;
    size_t count;
    bool are_files;
} try_inputs;

/* The files in turn; or with none, the generated inputs. Quits if a file is bad. */
try_inputs try_list_inputs(char *const *files, size_t count);
void try_free_inputs(try_inputs *inputs);

/* The first input of that origin, or NULL. */
const try_input *try_find_input(const try_inputs *inputs, try_origin origin);

/* So many generated cases, from index `first` on. */
cases_batch try_generate(uint64_t seed, uint64_t first, uint64_t count);

/* A small case for an experiment, such as seeing whether a solution fails on everything. It is a
 * copy of case `index` of seed 1, but counts as coming from no input. */
cases_batch try_small_case(uint64_t index);
enum {
    TRY_SMALLEST_INDEX = 0, /* we call this "the smallest case" */
    TRY_ONE_STEP_INDEX = 2  /* in this one, a solver takes one step at most */
};

/* Whether the batch came from try_small_case. That stays so if it is shrunk. */
bool try_is_from_no_input(const cases_batch *batch);

/* Whether the batch holds only a case with the text of the smallest one. */
bool try_is_smallest_case(const cases_batch *batch);

/* Whether its text has tidy spacing: no trailing spaces, blank lines or CRLF. */
bool try_is_tidy(const try_input *input);

/* Says on stderr that this input is next. All the seeds share one such line. */
void try_announce(const try_input *input);

#endif
