/* Finds the case behind a time-out or a flood. To keep it short, "slow" here stands for both. */
#ifndef TRY_SLOW_H
#define TRY_SLOW_H

#include "try/harness.h"

/* Whether even the quickest run took much of the limit. */
bool try_starts_slowly(const try_harness *harness);

typedef struct {
    bool had_only_false_alarms; /* right up to the last case; that puts the failure in doubt */
} try_slow_search;

/* Cuts the failure down to the cases that are slow, if they can be found. */
try_slow_search try_narrow_slow_failure(try_harness *harness, try_failure *failure);

#endif
