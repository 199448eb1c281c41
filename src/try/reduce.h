/* Makes the cases of a failure smaller, and makes sure that it repeats. */
#ifndef TRY_REDUCE_H
#define TRY_REDUCE_H

#include "try/harness.h"

/* Shrinks for as long as it fails in the same way, and the budget allows. A failure that does not
 * repeat goes back to how it was first seen. One that is endless stays as it is. */
void try_reduce(try_harness *harness, try_failure *failure);

#endif
