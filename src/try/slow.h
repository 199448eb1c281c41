/* Finds the case behind a time-out or a flood. To keep it short, "slow" here stands for both. */
#ifndef TRY_SLOW_H
#define TRY_SLOW_H

#include "try/harness.h"

/* Whether even the quickest run took much of the limit. */
bool try_starts_slowly(const try_harness *harness);

typedef enum {
    TRY_SLOW_ON_ANYTHING, /* so there is no slow case to look for, and the failure is final */
    TRY_SLOW_ON_SOME_CASE
} try_slowness;

/* Runs one easy case, to see which it is. For a solution that is slow on anything, this also
 * updates the failure: it may take the easy case as its own, or be marked as flaky. */
try_slowness try_run_easy_case(try_harness *harness, try_failure *failure);

/* Cuts the failure down to the case that is slow, if one can be found. */
void try_find_slow_case(try_harness *harness, try_failure *failure);

#endif
