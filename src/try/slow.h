/* Finds the case behind a time-out or a flood. To keep it short, "slow" here stands for both. */
#ifndef TRY_SLOW_H
#define TRY_SLOW_H

#include "try/harness.h"

/* Whether even the quickest run took much of the limit. */
bool try_starts_slowly(const try_harness *harness);

typedef enum {
    TRY_NO_CASE_TO_FIND, /* it fails the easy case too, or it starts slowly */
    TRY_SOME_CASE_IS_SLOW
} try_slowness;

/* Runs one easy case, to see which of those holds. If there is no case to find, this also settles
 * the failure: it may take the easy case as its own, or be marked as flaky. */
try_slowness try_run_easy_case(try_harness *harness, try_failure *failure);

/* Cuts the failure down to the case that is slow, if one can be found. */
void try_find_slow_case(try_harness *harness, try_failure *failure);

#endif
