/* What the command line can ask for. Each mode returns the exit code. */
#ifndef CLI_MODES_H
#define CLI_MODES_H

#include "cli/options.h"
#include "input/input.h"

/* --check and --try have their own, in check/check.h. */
enum { CLI_EXIT_OK, CLI_EXIT_FAILED, CLI_EXIT_USAGE };

/* The plain run, and --draw, which adds a picture to each answer. */
int cli_solve(const cli_options *options, input_source *input);

int cli_extract(const cli_options *options, input_source *input);
int cli_generate(const cli_options *options);

/* Opens its own files. `program` starts any command that it suggests. */
int cli_check(const cli_options *options, const char *program);

#endif
