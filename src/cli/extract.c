#include "cli/cases.h"
#include "cli/message.h"
#include "cli/modes.h"

#include <inttypes.h>

/* Cases are held back until there is this much, so a range that fails seldom prints anything. */
enum { HOLD_MAX = 1 << 20 };

int cli_extract(problem_case *current, const cli_options *options, input_source *input) {
    judge_text held = {0};
    cli_cases cases;
    cli_cases_start(&cases, current, input);
    judge_print(&held, problem.opening, options->last - options->first + 1);
    while (cases.count < options->last &&
           cli_cases_read_next(&cases, cases.count + 1 < options->first ? NULL : &held))
        if (held.length >= HOLD_MAX || cases.count == options->last)
            cli_print(&held);
    grid_buffer_free(&held.buffer);
    if (cases.count == options->last)
        printf("%s", problem.closing);
    if (cli_cases_ran_out(&cases) && !cases.decoder.error) {
        cli_complain("%s: there is no %s %" PRIu64 ": the input has %" PRIu64 " %s%s", input->name,
                     problem.noun, options->last, cases.count, problem.noun,
                     cases.count == 1 ? "" : "s");
        return CLI_EXIT_FAILED;
    }
    return cli_cases_finish(&cases) ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}
