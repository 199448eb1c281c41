#include "cases/cases.h"
#include "cli/cli.h"
#include "judge/diagnosis.h"
#include "try/try.h"

int cli_solve(const cli_options *options, input_source *input) {
    char line[JUDGE_LINE_MAX];
    text_buffer picture = {0};
    unsigned legend = 0;
    cases_loop cases;
    cases_start(&cases, problem_new(options->judge, true), input);
    if (try_is_source(input->name))
        cases.hint = "; to test a solution, put --try before its name";
    while (cases_solve_next(&cases)) {
        for (size_t i = 0; problem_answer(cases.current, i, line); i++)
            (void)fputs(line, stdout); /* the case loop checks the stream */
        if (options->mode == CLI_DRAW) {
            legend |= problem_draw(cases.current, false, &picture);
            text_send(&picture);
        }
    }
    judge_write_legend(problem_is.legend, legend, &picture);
    text_send(&picture);
    text_free(&picture);
    return cases_finish(&cases) == CASES_FAILED ? CLI_EXIT_FAILED : CLI_EXIT_OK;
}
