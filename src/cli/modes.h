/* The command line, and what it can ask for. Each mode gets a new case to work in, and returns the
 * exit code. */
#ifndef CLI_MODES_H
#define CLI_MODES_H

#include "input/input.h"
#include "judge/problem.h"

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
    const char *command;  /* how the program was called */
    const char *judge;    /* NULL if none was named */
    const char *input;    /* "-" if none was named, except with --try: NULL */
    const char *output;   /* --check */
    bool has_seed;        /* --generate */
    uint64_t seed, cases; /* --generate */
    uint64_t first, last; /* --extract */
    const char *solution; /* --try */
    int seconds;          /* --try */
} cli_options;

enum { CLI_SECONDS = 3 }; /* by default */

/* Complains and returns false on bad usage. Even then, `mode` shows --check and --try. */
bool cli_options_parse(cli_options *options, int argc, char **argv);

/* Write the parts of a command to suggest: this program with any --judge, and a file's name. */
void cli_write_program(const cli_options *options, judge_text *text);
void cli_write_file(const char *path, judge_text *text);

/* Prints the help. */
void cli_options_help(void);

enum { CLI_EXIT_OK, CLI_EXIT_FAILED, CLI_EXIT_USAGE };

/* --check and --try follow testlib, as other tools expect of a checker. */
enum { CLI_EXIT_WRONG = 1, CLI_EXIT_SPACING, CLI_EXIT_NO_VERDICT };

/* The plain run, and --draw, which adds a picture to each answer. */
int cli_solve(problem_case *current, const cli_options *options, input_source *input);

int cli_generate(problem_case *current, const cli_options *options);

int cli_extract(problem_case *current, const cli_options *options, input_source *input);

int cli_check(problem_case *current, const cli_options *options, input_source *input,
              input_source *output);

/* `file` is NULL to try generated cases. */
int cli_try(problem_case *current, const cli_options *options, input_source *file);

#endif
