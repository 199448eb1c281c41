/* A failure: some cases, and the run in which they showed one kind of failure. */
#ifndef TRY_FAILURE_H
#define TRY_FAILURE_H

#include "try/inputs.h"
#include "try/outcome.h"

/* It owns the batch. */
typedef struct {
    try_kind kind;
    const try_input *input; /* that was being tried */
    cases_batch batch;
    try_outcome outcome;

    bool is_shrunk;     /* a case has been made smaller */
    bool is_flaky;      /* it did not repeat */
    bool needs_spacing; /* a FILE fails as it is saved, and passes once it is tidied */
} try_failure;

/* To adopt a batch is to make a copy of it the failure's cases, in place of those that it had.
 * `outcome` is from the run in which that batch failed. */
void try_adopt(try_failure *failure, const cases_batch *batch, const try_outcome *outcome);

/* Frees the failure's batch, and makes the failure a copy of `other`. */
void try_replace_failure(try_failure *failure, const try_failure *other);

/* Why the failure does not count, such as that its maze leaves the grid; or NULL if it counts. Only
 * held-back cases are excused, and only while they keep their caveat: shrinking may remove it. */
const char *try_excuse_for(const try_failure *failure);

#endif
