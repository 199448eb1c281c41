/* Asks a few more questions of a failure that has been cut down, each with a run or two. */
#ifndef TRY_PROBE_H
#define TRY_PROBE_H

#include "try/failure.h"

/* Returns more evidence: about other inputs, the name, and the judge's limits. */
unsigned try_probe(const try_solution *solution, const try_failure *failure);

#endif
