/* Makes the cases of a failure smaller, and then, if there is time, sees whether it repeats. */
#ifndef TRY_REDUCE_H
#define TRY_REDUCE_H

#include "try/harness.h"

/* Shrinks the cases for as long as they fail in the same way, and the budget allows. If
 * the failure then does not repeat, it goes back to the cases on which it was first seen. An
 * endless failure is not shrunk, as each try would take too long. */
void try_reduce(try_harness *harness, try_failure *failure);

#endif
