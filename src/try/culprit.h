/* Cuts a failure down to the cases that it needs. No case is changed here; reduce.c does that. */
#ifndef TRY_CULPRIT_H
#define TRY_CULPRIT_H

#include "try/harness.h"

void try_isolate_culprit(try_harness *harness, try_failure *failure);

/* Keeps the last case, and leaves out those before it that the failure does not need. */
void try_leave_out_earlier(try_harness *harness, try_failure *failure);

/* Runs the batch, and adopts it if it fails in the very same way. Returns whether it did. A batch
 * that has run before is passed over. */
bool try_adopt_if_alike(try_harness *harness, try_failure *failure, const cases_batch *batch);

#endif
