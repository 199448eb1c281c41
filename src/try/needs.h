/* Finds out which files a solution needs. No file exists at the judge, so none exists here at
 * first. A solution that cannot do without one then gets the input in it. */
#ifndef TRY_NEEDS_H
#define TRY_NEEDS_H

#include "try/outcome.h"

/* Whether a run failed, and had looked for a file that was missing or empty. */
bool try_may_need_a_file(const try_run *run, const try_outcome *outcome);

/* The files that it needs, from a few runs on small cases. The caller frees their `room`. */
try_work_files try_find_needed_files(const try_solution *solution, try_runner *run,
                                     try_limits limits);

#endif
