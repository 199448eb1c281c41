/* Finds the case behind a time-out or a flood. To keep it short, "slow" here stands for both. */
#ifndef TRY_SLOW_H
#define TRY_SLOW_H

#include "try/harness.h"

/* Whether even the quickest run took much of the limit. */
bool try_starts_slowly(const try_harness *harness);

/* Runs one easy case, and returns whether the solution gets through it quickly. If it does not,
 * then it is slow on anything, and there is no slow case to look for. */
bool try_is_quick_on_easy_case(try_harness *harness, try_failure *failure);

/* Cuts the failure down to the case that is slow, if one can be found. */
void try_find_slow_case(try_harness *harness, try_failure *failure);

#endif
