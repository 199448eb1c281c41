#include "cases/cases.h"
#include "cli/cli.h"

#include <inttypes.h>

/* Cases are held back until there is this much, so a range that fails seldom prints anything. */
enum { HOLD_MAX = 1 << 20 };

int cli_extract(const cli_options *options, input_source *input) {
    text_buffer held = {0};
    cases_loop cases;
    cases_start(&cases, problem_new(options->judge, true), input);
    text_print(&held, problem.opening, options->last - options->first + 1);
    while (cases.count < options->last &&
           cases_read_next(&cases, cases.count + 1 < options->first ? NULL : &held))
        if (held.length >= HOLD_MAX || cases.count == options->last)
            text_send(&held);
    text_free(&held);
    if (cases.count == options->last)
        printf("%s", problem.closing);
    if (cases_ran_out(&cases) && !cases.decoder.error) {
        text_complain("%s: there is no %s %" PRIu64 ": the input has %" PRIu64 " %s%s", input->name,
                      problem.noun, options->last, cases.count, problem.noun,
                      cases.count == 1 ? "" : "s");
        problem_free(cases.current);
        return CLI_EXIT_FAILED;
    }
    return cases_finish(&cases) == CASES_FAILED ? CLI_EXIT_FAILED : CLI_EXIT_OK;
}
