/* Finds the case behind a time-out or a flood. To keep it short, "slow" here stands for both. */
#ifndef TRY_SLOW_H
#define TRY_SLOW_H

#include "try/harness.h"

/* Whether even the quickest run took much of the limit. */
bool try_starts_slowly(const try_harness *harness);

/* Cuts the failure down to the cases that are slow, if they can be found. If it gets to the last
 * case with only false alarms, that puts the failure in doubt. */
typedef struct {
    bool had_only_false_alarms;
} try_slow_search;
try_slow_search try_narrow_slow_failure(try_harness *harness, try_failure *failure);

#endif
