/* Runs a solution on each input in turn, up to its first failure, and then cuts that down. */
#ifndef TRY_STAGES_H
#define TRY_STAGES_H

#include "try/failure.h"
#include "try/inputs.h"

typedef struct {
    bool has_started; /* if not, the shell could not start the command, and `failure` says why */

    /* Of the runs that passed. */
    uint64_t passed;
    double slowest;
    text_buffer notes; /* whole lines */

    const try_input *input; /* where the failure was found; NULL if there is none */
    try_failure failure;
} try_result;

try_result try_stages(const try_solution *solution, const try_inputs *inputs);
void try_free_result(try_result *result);

#endif
