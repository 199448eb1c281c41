/* Both programs start here; they differ only in the problem that they are linked with. */
#include "check/check.h"
#include "cli/cli.h"
#include "try/try.h"

static int run_on_file(const cli_options *options, const char *path) {
    input_source input;
    cases_open(&input, path);
    const int code = (options->mode == CLI_EXTRACT ? cli_extract : cli_solve)(options, &input);
    input_close(&input);
    return code;
}

static int run_on_files(const cli_options *options) {
    int code = run_on_file(options, options->file_count > 0 ? options->files[0] : "-");
    for (size_t i = 1; i < options->file_count && code == CLI_EXIT_OK; i++)
        code = run_on_file(options, options->files[i]);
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
        return cli_generate(&options);
    if (options.mode == CLI_HELP)
        cli_print_help();
    else if (options.mode == CLI_VERSION)
        printf("%s %s\n", problem.program, CLI_VERSION_NUMBER);
    else
        return run_on_files(&options);
    return text_flush() ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}
