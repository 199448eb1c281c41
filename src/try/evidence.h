/* Questions about a failure, each answered with a few more runs. Once the budget is spent no run
 * starts, so an experiment then finds nothing. */
#ifndef TRY_EVIDENCE_H
#define TRY_EVIDENCE_H

#include "try/harness.h"

/* The lines of a source file to look at. */
typedef struct {
    try_finding end;            /* where the failing run ends */
    try_finding fault;          /* the first bad index, or the like */
    try_finding unset_variable; /* whatever the input */
    try_finding warning;        /* only a hint, for a failure that has none of those */
} try_lines;

/* A warning does not count. */
bool try_has_line(const try_lines *lines);

/* The lines that go with a failure. A command has none. */
try_lines try_find_lines(try_harness *harness, const try_failure *failure);

/* For a solution that passes the inputs: the lines of faults that have done no harm so far. It
 * looks on the first FILE, or else on seed 1 and the hardest cases. */
try_lines try_find_hidden_lines(try_harness *harness, const try_inputs *inputs);

/* Whether the failure comes from the judge's limit on memory, or on stack. */
typedef enum { TRY_NO_SHORTAGE, TRY_SHORT_OF_MEMORY, TRY_SHORT_OF_STACK } try_shortage;
try_shortage try_find_shortage(try_harness *harness, const try_failure *failure);

/* For a solution that is short of stack: the line at which the stack runs out. */
try_finding try_find_full_stack(try_harness *harness, const try_failure *failure);

/* Whether every run so far has shown this kind, and so do a few other small inputs. */
bool try_always_fails(try_harness *harness, const try_failure *failure);

/* Whether it passes once every case is renamed to problem.plain_name. Only mazes have names. */
bool try_needs_name(try_harness *harness, const try_failure *failure);

/* Whether the last case passes alone, and so do those before it. */
bool try_needs_earlier_cases(try_harness *harness, const try_failure *failure);

/* Whether the first or the last case has a bad index, or the like, when it runs alone. */
bool try_has_fault_alone(try_harness *harness, const try_failure *failure);

/* The known mistake, if any, that gives the solution's answers to `seed`. */
problem_mistake try_find_mistake(try_harness *harness, const try_input *seed);

#endif
