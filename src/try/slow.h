/* Finds the case behind a time-out. Each time-out costs a whole limit, so nothing is shrunk. */
#ifndef TRY_SLOW_H
#define TRY_SLOW_H

#include "try/failure.h"

/* Takes about two more limits, and seldom over three. */
void try_narrow(const try_solution *solution, try_failure *failure);

/* The solution with a small part of its time: enough for an easy input, if it needs `start` seconds
 * for the smallest. */
try_solution try_hurried(try_solution solution, double start);

#endif
