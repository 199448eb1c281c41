/* The command line, which is the same for both programs. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/problem.h"

typedef enum {
    CLI_SOLVE,
    CLI_GENERATE,
    CLI_CHECK,
    CLI_EXTRACT,
    CLI_DRAW,
    CLI_HELP,
    CLI_VERSION
} cli_mode;

typedef struct {
    cli_mode mode;
    const char *command; /* how the program was called */
    const char *judge;   /* NULL if none was named */
    const char *input;
    const char *output;   /* --check */
    bool has_seed;        /* --generate */
    uint64_t seed, cases; /* --generate */
    uint64_t first, last; /* --extract */
} cli_options;

/* Complains and returns false on bad usage. Even then, `mode` is CLI_CHECK if --check was given. */
bool cli_options_parse(cli_options *options, const cli_problem *problem, int argc, char **argv);

/* Prints the help. */
void cli_options_help(const cli_problem *problem);

#endif
