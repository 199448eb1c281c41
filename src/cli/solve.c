#include "cli/cases.h"
#include "cli/modes.h"
#include "judge/writer.h"

int cli_solve(const cli_problem *problem, const cli_options *options, cli_source *input) {
    const bool drawing = options->mode == CLI_DRAW;
    char line[JUDGE_LINE_MAX];
    cli_cases cases;
    cli_cases_start(&cases, problem, input);
    while (cli_cases_solve_next(&cases)) {
        for (size_t i = 0; problem->answer(problem->state, i, line); i++)
            (void)fputs(line, stdout); /* the case loop checks the stream */
        if (drawing && !problem->draw(problem->state))
            cli_cases_no_memory(&cases);
    }
    if (drawing && cases.count > 0)
        printf("%s", problem->legend);
    return cli_cases_finish(&cases) ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}
