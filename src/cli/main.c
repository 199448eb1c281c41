/* Both programs start here; they differ only in the cli_problem that they are linked with. */
#include "cli/message.h"
#include "cli/modes.h"

static int run_on_input(const cli_problem *problem, const cli_options *options) {
    int code = options->mode == CLI_CHECK ? CLI_EXIT_NO_VERDICT : CLI_EXIT_FAILED;
    cli_source input;
    cli_source output;
    if (!cli_source_open(&input, options->input))
        return code;
    if (options->mode == CLI_EXTRACT) {
        code = cli_extract(problem, options, &input);
    } else if (options->mode != CLI_CHECK) {
        code = cli_solve(problem, options, &input);
    } else if (cli_source_open(&output, options->output)) {
        code = cli_check(problem, options, &input, &output);
        cli_source_close(&output);
    }
    cli_source_close(&input);
    return code;
}

int main(int argc, char **argv) {
    const cli_problem *problem = &cli_this_problem;
    cli_options options;
    if (!cli_options_parse(&options, problem, argc, argv))
        return options.mode == CLI_CHECK ? CLI_EXIT_NO_VERDICT : CLI_EXIT_USAGE;
    if (options.mode == CLI_HELP || options.mode == CLI_VERSION) {
        if (options.mode == CLI_HELP)
            cli_options_help(problem);
        else
            printf("%s %s\n", cli_program, CLI_VERSION_NUMBER);
        return cli_flush() ? CLI_EXIT_OK : CLI_EXIT_FAILED;
    }
    problem->start(problem->state, options.judge, true);
    const int code = options.mode == CLI_GENERATE ? cli_generate(problem, &options)
                                                  : run_on_input(problem, &options);
    problem->release(problem->state);
    return code;
}
