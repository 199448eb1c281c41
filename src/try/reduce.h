/* Cuts a failure that is no time-out down to the fewest and smallest cases that show it. */
#ifndef TRY_REDUCE_H
#define TRY_REDUCE_H

#include "try/failure.h"

/* Takes about 20 seconds at most. A failure that does not repeat is left as it was. */
void try_reduce(const try_solution *solution, try_failure *failure);

#endif
