/* The case loop that every mode shares, so that bad input gets the same line in all of them.
 *
 *     cli_cases_start(&cases, problem, source);
 *     while (cli_cases_solve_next(&cases)) ...
 *     return cli_cases_finish(&cases);
 */
#ifndef CLI_CASES_H
#define CLI_CASES_H

#include "cli/decode.h"
#include "cli/problem.h"

typedef struct {
    const cli_problem *problem;
    const cli_source *source;
    cli_decoder decoder;
    uint64_t count;      /* cases read whole, so also the number of the current one */
    judge_status status; /* JUDGE_CASE until the loop ends */
} cli_cases;

/* Reads whatever comes before the first case. The problem must have been started. */
void cli_cases_start(cli_cases *cases, const cli_problem *problem, cli_source *source);

/* Read the next case, or read and solve it. False at the end, and after any failure. */
bool cli_cases_read_next(cli_cases *cases);
bool cli_cases_solve_next(cli_cases *cases);

/* Ends the loop, because the current case needed more memory than there is. */
void cli_cases_no_memory(cli_cases *cases);

/* Whether the loop ended because the input has no more cases. */
bool cli_cases_ran_out(const cli_cases *cases);

/* Flushes stdout, then prints at most one error or warning. False if it was an error. */
bool cli_cases_finish(cli_cases *cases);

#endif
