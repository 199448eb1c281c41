/* Cuts a failure down to the cases that it needs. No case is changed here; reduce.c does that. */
#ifndef TRY_CULPRIT_H
#define TRY_CULPRIT_H

#include "try/harness.h"

void try_isolate_culprit(try_harness *harness, try_failure *failure);

/* Keeps the last case, and the fewest before it that the failure needs. */
void try_leave_out_earlier(try_harness *harness, try_failure *failure);

/* If the batch `fails`, makes it and its outcome the failure's; or else frees it. Returns `fails`.
 */
bool try_adopt(try_failure *failure, cases_batch batch, const try_outcome *outcome, bool fails);

/* Runs the batch, and makes it the failure's if it fails in the very same way. Returns whether it
 * did. Either way, the batch is no longer the caller's. */
bool try_adopt_if_alike(try_harness *harness, try_failure *failure, cases_batch batch);

/* In slow.c, for a failure that is endless. */

/* Runs an easy case. If that fails too, it may take the place of the failure's cases. Returns
 * whether the solution got through it quickly, so that a slow case is worth looking for. */
bool try_run_easy_case(try_harness *harness, try_failure *failure);

/* Whether even the quickest run took much of the limit. */
bool try_starts_slowly(const try_harness *harness);

void try_find_slow_case(try_harness *harness, try_failure *failure);

#endif
