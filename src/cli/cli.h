/* The command line. Of the modes that it can ask for, the short ones are in main.c. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    CLI_SOLVE,
    CLI_GENERATE,
    CLI_CHECK,
    CLI_EXTRACT,
    CLI_DRAW,
    CLI_TRY,
    CLI_HELP,
    CLI_VERSION
} cli_mode;

typedef struct {
    cli_mode mode;
    const char *command; /* how the program was called */
    const char *judge;   /* NULL if none was named */
    char *const *files;  /* the arguments that are no options */
    size_t file_count;
    uint64_t seed, cases; /* --generate, whose one argument, if it has any, is the seed */
    uint64_t first, last; /* --extract */
    const char *solution; /* --try */
    uint64_t seconds;     /* --try; 0 if none were given */
} cli_options;

/* Complains and returns false on bad usage. Even then, `mode` shows --check and --try.
 * It reorders argv. */
bool cli_options_parse(cli_options *options, int argc, char **argv);

void cli_print_help(void);

/* Runs --check, and returns the exit code. `program` starts any command that it suggests. */
int cli_check(const cli_options *options, const char *program);

#endif
