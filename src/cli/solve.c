#include "cli/cases.h"
#include "cli/message.h"
#include "cli/modes.h"

int cli_solve(problem_case *current, const cli_options *options, input_source *input) {
    const bool drawing = options->mode == CLI_DRAW;
    char line[JUDGE_LINE_MAX];
    judge_text picture = {0};
    cli_cases cases;
    cli_cases_start(&cases, current, input);
    while (cli_cases_solve_next(&cases)) {
        for (size_t i = 0; problem_answer(current, i, line); i++)
            (void)fputs(line, stdout); /* the case loop checks the stream */
        if (drawing)
            problem_draw(current, false, &picture);
        if (drawing && !cli_print(&picture))
            cli_cases_no_memory(&cases);
    }
    grid_buffer_free(&picture.buffer);
    if (drawing && cases.count > 0)
        printf("%s", problem_legend);
    return cli_cases_finish(&cases) ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}
