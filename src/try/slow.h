/* Finds the case behind a time-out or a flood. To keep it short, "slow" here stands for both. */
#ifndef TRY_SLOW_H
#define TRY_SLOW_H

#include "try/harness.h"

/* Whether even the quickest run took much of the limit. */
bool try_starts_slowly(const try_harness *harness);

typedef enum {
    TRY_ALL_CLEARED, /* every case was quick when we looked at it, so the failure is in doubt */
    TRY_NOT_CLEARED  /* some case was not quick, or we did not look at them all */
} try_slow_search;

/* Cuts the failure down to the cases that are slow, if they can be found. */
try_slow_search try_narrow_slow_failure(try_harness *harness, try_failure *failure);

#endif
