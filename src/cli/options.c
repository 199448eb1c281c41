#include "cli/cli.h"

#include "judge/problem.h"
#include "try/system/platform.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads digits, and returns what follows them; NULL if there are none, or too many. */
static const char *read_number(const char *text, uint64_t *number) {
    char *rest = NULL;
    errno = 0;
    *number = strtoull(text, &rest, 10);
    return isdigit((unsigned char)*text) && errno == 0 ? rest : NULL;
}

static bool is_number(const char *text, uint64_t *number, uint64_t least, uint64_t most) {
    const char *rest = read_number(text, number);
    return rest && *rest == '\0' && *number >= least && *number <= most;
}

/* Each of these stores an option's value, and returns NULL or else why it will not do. */

static const char *read_judge(cli_options *options, const char *value) {
    options->judge = value;
    for (const char *const *judge = problem.judges; *judge; judge++)
        if (strcmp(value, *judge) == 0)
            return NULL;
    return "unknown judge";
}

static const char *read_cases(cli_options *options, const char *value) {
    if (options->mode != CLI_GENERATE)
        return "only --generate takes --cases";
    return is_number(value, &options->cases, 1, INT32_MAX) ? NULL
                                                           : "expected 1-2147483647 cases, found";
}

static const char *read_seconds(cli_options *options, const char *value) {
    if (options->mode != CLI_TRY)
        return "only --try takes --seconds";
    return is_number(value, &options->seconds, 1, 3600) ? NULL
                                                        : "expected 1-3600 whole seconds, found";
}

static const char *read_range(cli_options *options, const char *value) {
    const char *rest = read_number(value, &options->first);
    options->last = options->first;
    if (rest && options->first >= 1 &&
        (!*rest ||
         (*rest == '-' && is_number(rest + 1, &options->last, options->first, UINT64_MAX))))
        return NULL;
    return "expected a case such as 7 or a range such as 6-7, found";
}

static const char *read_solution(cli_options *options, const char *value) {
    static const char *const interpreters[] = {"java", "python", "python3", "py",
                                               "pypy", "pypy3",  "node"};
    options->solution = value;
    for (size_t i = 0; i < sizeof interpreters / sizeof *interpreters; i++)
        if (strcmp(value, interpreters[i]) == 0)
            return "expected a source file, or a whole command in quotes such as \"java "
                   "Solution\", found";
    return value[strspn(value, " ")] ? NULL : "expected a source file or a command, found";
}

typedef struct {
    const char *name;
    cli_mode mode; /* that it asks for; CLI_SOLVE if none */
    const char *(*read_value)(cli_options *options, const char *value); /* NULL if it takes none */
    size_t least, most; /* the arguments that its mode takes */
} option;

/* The first row stands for giving no mode. */
static const option table[] = {
    {"", CLI_SOLVE, NULL, 0, SIZE_MAX},       {"--generate", CLI_GENERATE, NULL, 0, 1},
    {"--check", CLI_CHECK, NULL, 2, 3},       {"--extract", CLI_EXTRACT, read_range, 0, 1},
    {"--draw", CLI_DRAW, NULL, 0, 1},         {"--try", CLI_TRY, read_solution, 0, SIZE_MAX},
    {"--help", CLI_HELP, NULL, 0, 0},         {"-h", CLI_HELP, NULL, 0, 0},
    {"--version", CLI_VERSION, NULL, 0, 0},   {"--judge", CLI_SOLVE, read_judge, 0, 0},
    {"--cases", CLI_SOLVE, read_cases, 0, 0}, {"--seconds", CLI_SOLVE, read_seconds, 0, 0},
};
enum { OPTIONS = sizeof table / sizeof *table };

static const option *option_named(const char *word) {
    const size_t length = word[0] == '-' && word[1] == '-' ? strcspn(word, "=") : strlen(word);
    for (const option *row = table + 1; row < table + OPTIONS; row++)
        if (length == strlen(row->name) && strncmp(word, row->name, length) == 0)
            return row->read_value != read_judge || problem.judges ? row : NULL;
    return NULL;
}

static bool refuse(const char *why, const char *word) {
    char quote[TEXT_QUOTE_SIZE];
    text_complain("%s %s; try --help", why, text_quote(quote, text_span_of(word)));
    return false;
}

static bool read_arguments(cli_options *options, const option *mode) {
    char *const *files = options->files;
    if (options->file_count > mode->most)
        return refuse("unexpected argument", files[mode->most]);
    if (options->file_count < mode->least)
        return refuse("too few arguments for", mode->name);
    if (options->mode == CLI_CHECK && strcmp(files[0], "-") == 0 && strcmp(files[1], "-") == 0)
        return refuse("only one of INPUT and OUTPUT can be", "-");
    return options->mode != CLI_GENERATE || options->file_count == 0 ||
           is_number(files[0], &options->seed, 0, UINT64_MAX) ||
           refuse("expected a seed 0-18446744073709551615, found", files[0]);
}

/* Moves the arguments that are no options to the front of `words`. */
static bool parse(cli_options *options, char **words) {
    const char *values[OPTIONS] = {NULL};
    const option *mode = table;
    bool options_ended = false;
    for (char **word = words; *word; word++) {
        const option *row = option_named(*word);
        char *equals = strchr(*word, '=');
        if (options_ended || (*word)[0] != '-' || (*word)[1] == '\0') {
            words[options->file_count++] = *word;
        } else if (strcmp(*word, "--") == 0) {
            options_ended = true;
        } else if (!row) {
            return refuse("unknown option", *word);
        } else if (row->mode >= CLI_HELP) {
            options->mode = row->mode;
            return true;
        } else if (row->mode != CLI_SOLVE && mode != table) {
            return refuse("expected one mode at a time, found also", *word);
        } else if (row->read_value && !equals && !word[1]) {
            return refuse("a value must follow", *word);
        } else {
            mode = row->mode == CLI_SOLVE ? mode : row;
            if (row->read_value)
                values[row - table] = equals ? equals + 1 : *++word;
            else if (equals)
                words[options->file_count++] = equals + 1;
        }
    }
    options->mode = mode->mode;
    for (size_t i = 0; i < OPTIONS; i++) {
        const char *why = values[i] ? table[i].read_value(options, values[i]) : NULL;
        if (why)
            return refuse(why, values[i]);
    }
    return read_arguments(options, mode);
}

bool cli_options_parse(cli_options *options, int argc, char **argv) {
    char **words = argv + (argc > 0);
    cli_mode judging = CLI_SOLVE;
    for (char **word = words; *word; word++) {
        const option *row = option_named(*word);
        if (row && (row->mode == CLI_CHECK || row->mode == CLI_TRY))
            judging = row->mode;
    }
    *options = (cli_options){
        .command = argc > 0 ? argv[0] : problem.program, .files = words, .cases = PROBLEM_ROUND};
    if (parse(options, words))
        return true;
    options->mode = judging;
    return false;
}

void cli_print_help(void) {
    printf("usage: %s [OPTION...] [FILE...]\n%s\n"
           "Answers each FILE in turn, up to the first bad one.\n"
           "Reads standard input if there is no FILE, or for \"-\".\n\n",
           problem.program, problem.summary);
    if (problem.judges)
        printf("  --judge %s|%s                 whose wording to use. Without it, answers use\n"
               "                                  %s's, and --check and --try take either\n",
               problem.judges[0], problem.judges[1], problem.judges[0]);
    printf("  -h, --help, --version\n"
           "\nTo find out why your own solution fails, one of:\n"
           "  --try SOLUTION [--seconds N] [FILE...]\n"
           "                                  run it, and find a small input that it\n"
           "                                  fails. Give a C, C++, Java or Python file:\n"
           "                                    --try Solution.java\n"
           "                                  or a command:\n"
           "                                    --try " TRY_MINE ", --try \"java Solution\"\n"
           "  --generate [SEED] [--cases N]   write tricky cases, 50 by default\n"
           "  --check INPUT OUTPUT [ANSWER]   judge OUTPUT (\"-\" is stdin); ignore ANSWER\n"
           "  --extract A[-B] [FILE]          write cases A to B as an input of their own\n"
           "  --draw [FILE]                   draw each case\n"
           "\nExit status: 0 success, 1 bad input or a failure, 2 bad usage.\n"
           "With --check or --try: 0 right, 1 wrong, 2 white space only, 3 cannot judge.\n");
}
