/* The case loop that every mode shares, so that bad input gets the same line in all of them.
 *
 *     cli_cases_start(&cases, current, source);
 *     while (cli_cases_solve_next(&cases)) ...
 *     return cli_cases_finish(&cases);
 */
#ifndef CLI_CASES_H
#define CLI_CASES_H

#include "input/input.h"
#include "judge/problem.h"

typedef struct {
    problem_case *current;
    const input_source *source;
    input_decoder decoder;
    uint64_t count;      /* cases read whole, so also the number of the current one */
    judge_status status; /* JUDGE_CASE until the loop ends */
} cli_cases;

/* `current` must be new. */
void cli_cases_start(cli_cases *cases, problem_case *current, input_source *source);

/* Reads the next case. False at the end, and after any failure. Unless `copy` is NULL, the case is
 * added to it word for word, with tidy spacing. Writing the parsed case out again would lose the
 * order of its lines, which may be what trips a solution. */
bool cli_cases_read_next(cli_cases *cases, judge_text *copy);

/* Reads the next case and solves it. */
bool cli_cases_solve_next(cli_cases *cases);

/* Ends the loop, because the current case needed more memory than there is. */
void cli_cases_no_memory(cli_cases *cases);

/* Whether the loop ended because the input has no more cases. */
bool cli_cases_ran_out(const cli_cases *cases);

/* Flushes stdout, then prints one error and returns false, or prints any warnings. */
bool cli_cases_finish(cli_cases *cases);

/* Whether every read from `source` that its decoder needed has worked. Complains if not. */
bool cli_was_read(const input_decoder *decoder, const input_source *source);

#endif
