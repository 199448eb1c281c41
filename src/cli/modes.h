/* What a run can do. Each mode gets a started problem, and returns the exit code. */
#ifndef CLI_MODES_H
#define CLI_MODES_H

#include "cli/options.h"
#include "cli/source.h"

enum { CLI_EXIT_OK, CLI_EXIT_FAILED, CLI_EXIT_USAGE };

/* --check follows testlib, as other tools expect of a checker. */
enum { CLI_EXIT_WRONG = 1, CLI_EXIT_SPACING, CLI_EXIT_NO_VERDICT };

/* The plain run, and --draw, which adds a picture to each answer. */
int cli_solve(const cli_problem *problem, const cli_options *options, cli_source *input);

int cli_generate(const cli_problem *problem, const cli_options *options);

int cli_extract(const cli_problem *problem, const cli_options *options, cli_source *input);

int cli_check(const cli_problem *problem, const cli_options *options, cli_source *input,
              cli_source *output);

/* Prints what goes before, and after, the cases of an input. */
void cli_print_opening(const cli_problem *problem, uint64_t count);
void cli_print_closing(const cli_problem *problem);

#endif
