#include "cli/message.h"
#include "cli/modes.h"
#include "judge/quote.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { OPERANDS_MAX = 3 };

/* In the order of cli_mode. */
static const char *const modes[] = {"",       "--generate", "--check", "--extract",
                                    "--draw", "--try",      "--help",  "--version"};

/* The words of a command line, sorted but not yet understood. */
typedef struct {
    const char *operands[OPERANDS_MAX + 1]; /* one more, to name the first that is too many */
    size_t count;
    const char *judge, *cases, *range, *solution, *seconds;
} words;

static bool refuse(const char *why, const char *word) {
    char quote[JUDGE_QUOTE_SIZE];
    cli_complain("%s %s; try --help", why,
                 judge_quote(quote, word, strlen(word), JUDGE_QUOTE_SIZE));
    return false;
}

static bool is_option(const char *word, const char *option) {
    const size_t length = strcspn(word, "=");
    return length == strlen(option) && strncmp(word, option, length) == 0;
}

static cli_mode mode_named(const char *word) {
    cli_mode mode = CLI_VERSION;
    while (mode != CLI_SOLVE && !is_option(word, modes[mode]))
        mode--;
    return strcmp(word, "-h") == 0 ? CLI_HELP : mode;
}

static void add_operand(words *found, const char *word) {
    if (found->count <= OPERANDS_MAX)
        found->operands[found->count++] = word;
}

/* Where the value of the option `word` belongs, or NULL if it takes none. */
static const char **value_of(words *found, const char *word) {
    if (is_option(word, "--cases"))
        return &found->cases;
    if (is_option(word, "--extract"))
        return &found->range;
    if (is_option(word, "--try"))
        return &found->solution;
    if (is_option(word, "--seconds"))
        return &found->seconds;
    return problem.judges && is_option(word, "--judge") ? &found->judge : NULL;
}

static bool sort_words(cli_options *options, char **word, words *found) {
    for (bool options_ended = false; *word; word++) {
        const char *equals = strchr(*word, '=');
        const char **value = value_of(found, *word);
        const cli_mode mode = mode_named(*word);
        if (options_ended || (*word)[0] != '-' || (*word)[1] == '\0') {
            add_operand(found, *word);
        } else if (strcmp(*word, "--") == 0) {
            options_ended = true;
        } else if (mode >= CLI_HELP) {
            *found = (words){0};
            options->mode = mode;
            break;
        } else if (mode == CLI_SOLVE && !value) {
            return refuse("unknown option", *word);
        } else if (mode != CLI_SOLVE && options->mode != CLI_SOLVE) {
            return refuse("expected one mode at a time, found also", *word);
        } else if (value && !equals && !word[1]) {
            return refuse("a value must follow", *word);
        } else {
            options->mode = mode == CLI_SOLVE ? options->mode : mode;
            if (value)
                *value = equals ? equals + 1 : *++word;
            else if (equals)
                add_operand(found, equals + 1);
        }
    }
    return true;
}

/* Reads digits, and returns what follows them; NULL if there are none, or too many. */
static const char *read_number(const char *text, uint64_t *number) {
    char *rest = NULL;
    errno = 0;
    *number = strtoull(text, &rest, 10);
    return isdigit((unsigned char)*text) && errno == 0 ? rest : NULL;
}

static bool is_number(const char *text, uint64_t *number) {
    const char *rest = read_number(text, number);
    return rest && *rest == '\0';
}

static bool is_range(const char *text, uint64_t *first, uint64_t *last) {
    const char *rest = read_number(text, first);
    *last = *first;
    return rest && (*rest == '\0' || (*rest == '-' && is_number(rest + 1, last))) && *first >= 1 &&
           *first <= *last;
}

static bool read_values(cli_options *options, const words *found) {
    for (size_t i = 0; found->judge && problem.judges[i]; i++)
        if (strcmp(found->judge, problem.judges[i]) == 0)
            options->judge = found->judge;
    if (found->judge && !options->judge)
        return refuse("unknown judge", found->judge);
    if (found->cases && options->mode != CLI_GENERATE)
        return refuse("only --generate takes", "--cases");
    if (found->cases && (!is_number(found->cases, &options->cases) || options->cases < 1 ||
                         options->cases > INT32_MAX))
        return refuse("expected 1-2147483647 cases, found", found->cases);
    if (found->range && !is_range(found->range, &options->first, &options->last))
        return refuse("expected a case such as 7 or a range such as 6-7, found", found->range);
    return true;
}

/* Whether `command` is only the name of an interpreter, as when the quotes are forgotten. */
static bool lacks_its_program(const char *command) {
    static const char *const names[] = {"java", "python", "python3", "py", "pypy", "pypy3", "node"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(command, names[i]) == 0)
            return true;
    return false;
}

static bool read_try_values(cli_options *options, const words *found) {
    uint64_t seconds = CLI_SECONDS;
    if (found->seconds && options->mode != CLI_TRY)
        return refuse("only --try takes", "--seconds");
    if (found->seconds && (!is_number(found->seconds, &seconds) || seconds < 1 || seconds > 3600))
        return refuse("expected 1-3600 whole seconds, found", found->seconds);
    if (found->solution && !found->solution[strspn(found->solution, " ")])
        return refuse("expected a command to try, found", found->solution);
    if (found->solution && lacks_its_program(found->solution))
        return refuse("expected the whole command in quotes, as in \"java Solution\", found",
                      found->solution);
    options->solution = found->solution;
    options->seconds = (int)seconds;
    return true;
}

static bool read_operands(cli_options *options, const words *found) {
    const char *const *operand = found->operands;
    const char *const surplus = operand[options->mode == CLI_CHECK ? 3 : 1];
    if (surplus)
        return refuse("unexpected argument", surplus);
    if (options->mode == CLI_CHECK && found->count < 2)
        return refuse("too few arguments for", modes[options->mode]);
    if (options->mode == CLI_GENERATE) {
        options->has_seed = *operand != NULL;
        return !*operand || is_number(*operand, &options->seed) ||
               refuse("expected a seed 0-18446744073709551615, found", *operand);
    }
    options->input = operand[0] || options->mode == CLI_TRY ? operand[0] : "-";
    options->output = operand[1];
    if (options->output && strcmp(options->input, "-") == 0 && strcmp(options->output, "-") == 0)
        return refuse("only one of INPUT and OUTPUT can be", "-");
    return true;
}

bool cli_options_parse(cli_options *options, int argc, char **argv) {
    words found = {0};
    *options =
        (cli_options){.command = argc > 0 ? argv[0] : problem.program, .cases = PROBLEM_ROUND};
    if (sort_words(options, argv + (argc > 0), &found) && read_values(options, &found) &&
        read_try_values(options, &found) && read_operands(options, &found))
        return true;
    for (int i = 1; i < argc; i++)
        if (mode_named(argv[i]) == CLI_CHECK || mode_named(argv[i]) == CLI_TRY)
            options->mode = mode_named(argv[i]);
    return false;
}

void cli_write_program(const cli_options *options, judge_text *text) {
    judge_shell_word(text, options->command);
    if (options->judge)
        judge_print(text, " --judge %s", options->judge);
}

void cli_write_file(const char *path, judge_text *text) {
    const bool is_stdin = strcmp(path, "-") == 0;
    if (path[0] == '-' && !is_stdin) /* or it would be read as an option */
        judge_print(text, "./");
    judge_shell_word(text, is_stdin ? "INPUT" : path);
}

void cli_options_help(void) {
    printf("usage: %s [OPTION...] [FILE]\n%s\n"
           "Reads standard input if FILE is absent or \"-\".\n\n",
           problem.program, problem.summary);
    if (problem.judges)
        printf("  --judge %s|%s                 whose wording to use; %s by default\n",
               problem.judges[0], problem.judges[1], problem.judges[0]);
    printf("  -h, --help, --version\n"
           "\nTo find out why your own solution fails, one of:\n"
           "  --try COMMAND [--seconds N] [FILE]\n"
           "                                  run it, and find the smallest input that it\n"
           "                                  fails: --try ./mine, --try 'java Solution'\n"
           "  --generate [SEED] [--cases N]   write tricky cases, 50 by default\n"
           "  --check INPUT OUTPUT [ANSWER]   judge OUTPUT (\"-\" is stdin); ignore ANSWER\n"
           "  --extract A[-B] [FILE]          write cases A to B as an input of their own\n"
           "  --draw [FILE]                   draw each case\n"
           "\nExit status: 0 success, 1 bad input or a failure, 2 bad usage.\n"
           "With --check or --try: 0 right, 1 wrong, 2 white space only, 3 cannot judge.\n");
}
