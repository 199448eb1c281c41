/* Both programs start here; they differ only in the problem that they are linked with. */
#include "cli/message.h"
#include "cli/modes.h"

#include <string.h>

static bool open_or_complain(input_source *source, const char *path) {
    if (input_open(source, path))
        return true;
    cli_complain("%s: cannot open: %s", source->name, strerror(source->error));
    return false;
}

static int run_on_input(problem_case *current, const cli_options *options, int code) {
    input_source input;
    input_source output;
    /* If standard input is closed, the next file opened takes its place. So it goes first. */
    const bool output_first = options->mode == CLI_CHECK && strcmp(options->output, "-") == 0;
    if ((output_first && !open_or_complain(&output, "-")) ||
        !open_or_complain(&input, options->input))
        return code;
    if (options->mode == CLI_TRY) {
        code = cli_try(current, options, &input);
    } else if (options->mode == CLI_EXTRACT) {
        code = cli_extract(current, options, &input);
    } else if (options->mode != CLI_CHECK) {
        code = cli_solve(current, options, &input);
    } else if (output_first || open_or_complain(&output, options->output)) {
        code = cli_check(current, options, &input, &output);
        input_close(&output);
    }
    input_close(&input);
    return code;
}

int main(int argc, char **argv) {
    cli_options options;
    const bool is_usable = cli_options_parse(&options, argc, argv);
    const bool judges = options.mode == CLI_CHECK || options.mode == CLI_TRY;
    if (!is_usable)
        return judges ? CLI_EXIT_NO_VERDICT : CLI_EXIT_USAGE;
    if (options.mode == CLI_HELP || options.mode == CLI_VERSION) {
        if (options.mode == CLI_HELP)
            cli_options_help();
        else
            printf("%s %s\n", problem.program, CLI_VERSION_NUMBER);
        return cli_flush() ? CLI_EXIT_OK : CLI_EXIT_FAILED;
    }
    int code = judges ? CLI_EXIT_NO_VERDICT : CLI_EXIT_FAILED;
    problem_case *current = problem_new(options.judge, true);
    if (!current)
        cli_no_memory();
    else if (options.mode == CLI_GENERATE)
        code = cli_generate(current, &options);
    else if (options.mode == CLI_TRY && !options.input)
        code = cli_try(current, &options, NULL);
    else
        code = run_on_input(current, &options, code);
    problem_free(current);
    return code;
}
