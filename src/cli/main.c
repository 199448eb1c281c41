/* Both programs start here; they differ only in the problem that they are linked with. */
#include "check/check.h"
#include "cli/cli.h"
#include "try/try.h"

#include <inttypes.h>

/* The exit codes. --check and --try have their own, in check/check.h. */
enum { CLI_EXIT_OK, CLI_EXIT_FAILED, CLI_EXIT_USAGE };

/* Cases are held back until there is this much, so a range that fails seldom prints anything. */
enum { HOLD_MAX = 1 << 20 };

/* The plain run, and --draw, which adds a picture to each answer. */
static int solve(const cli_options *options, cases_loop *cases) {
    char line[JUDGE_LINE_MAX];
    text_buffer picture = {0};
    unsigned legend = 0;
    if (try_is_source(cases->source->name))
        cases->hint = "; to test a solution, put --try before its name";
    while (cases_solve_next(cases)) {
        for (size_t i = 0; problem_answer(cases->current, i, line); i++)
            (void)fputs(line, stdout); /* the case loop checks the stream */
        if (options->mode == CLI_DRAW) {
            legend |= problem_draw(cases->current, false, &picture);
            text_send(&picture);
        }
    }
    judge_write_legend(problem_legend, legend, &picture);
    text_send(&picture);
    text_free(&picture);
    return cases_finish(cases) == CASES_FAILED ? CLI_EXIT_FAILED : CLI_EXIT_OK;
}

static int extract(const cli_options *options, cases_loop *cases) {
    text_buffer held = {0};
    text_print(&held, problem.opening, options->last - options->first + 1);
    while (cases->count < options->last &&
           cases_read_next(cases, cases->count + 1 < options->first ? NULL : &held))
        if (held.length >= HOLD_MAX || cases->count == options->last)
            text_send(&held);
    text_free(&held);
    if (cases->count == options->last)
        printf("%s", problem.closing);
    if (cases_ran_out(cases) && !cases->decoder.error) {
        text_complain("%s: there is no %s %" PRIu64 ": the input has %" PRIu64 " %s%s",
                      cases->source->name, problem.noun, options->last, cases->count, problem.noun,
                      cases->count == 1 ? "" : "s");
        problem_free(cases->current);
        return CLI_EXIT_FAILED;
    }
    return cases_finish(cases) == CASES_FAILED ? CLI_EXIT_FAILED : CLI_EXIT_OK;
}

static void generate(const cli_options *options) {
    const uint64_t seed = options->file_count > 0 ? options->seed : judge_random_fresh_seed();
    problem_case *current = problem_new(options->judge, true);
    text_buffer text = {0};
    if (options->file_count == 0)
        text_complain("seed %" PRIu64, seed);
    printf(problem.opening, options->cases);
    for (uint64_t index = 0; index < options->cases && !ferror(stdout); index++) {
        problem_generate(current, seed, index, &text);
        text_send(&text);
    }
    printf("%s", problem.closing);
    text_free(&text);
    problem_free(current);
}

static int run_on_files(const cli_options *options) {
    int code = CLI_EXIT_OK;
    for (size_t i = 0; code == CLI_EXIT_OK && (i == 0 || i < options->file_count); i++) {
        input_source input;
        cases_loop cases;
        cases_open(&input, options->file_count > 0 ? options->files[i] : "-");
        cases_start(&cases, problem_new(options->judge, true), &input);
        code = (options->mode == CLI_EXTRACT ? extract : solve)(options, &cases);
        input_close(&input);
    }
    return code;
}

static int judge_solution(const cli_options *options) {
    text_buffer program = {0}; /* starts any command that is suggested */
    text_speak_as(problem.program, CHECK_EXIT_NO_VERDICT);
    text_shell_program(&program, options->command);
    if (options->judge)
        text_print(&program, " --judge %s", options->judge);
    const try_request request = {options->solution, options->judge,      (int)options->seconds,
                                 options->files,    options->file_count, text_string(&program)};
    const int code =
        options->mode == CLI_TRY ? try_main(&request) : cli_check(options, request.program);
    text_free(&program);
    return code;
}

int main(int argc, char **argv) {
    cli_options options;
    text_speak_as(problem.program, CLI_EXIT_FAILED);
    const bool is_usable = cli_options_parse(&options, argc, argv);
    if (options.mode == CLI_CHECK || options.mode == CLI_TRY)
        return is_usable ? judge_solution(&options) : CHECK_EXIT_NO_VERDICT;
    if (!is_usable)
        return CLI_EXIT_USAGE;
    if (options.mode == CLI_GENERATE)
        generate(&options);
    else if (options.mode == CLI_HELP)
        cli_print_help();
    else if (options.mode == CLI_VERSION)
        printf("%s %s\n", problem.program, CLI_VERSION_NUMBER);
    else
        return run_on_files(&options);
    return text_flush() ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}
