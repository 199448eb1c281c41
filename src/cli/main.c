/* Both programs start here; they differ only in the cli_problem that they are linked with. */
#include "cli/cases.h"
#include "cli/message.h"
#include "judge/writer.h"

int main(int argc, char **argv) {
    static cli_cases cases;
    const cli_problem *problem = &cli_this_problem;
    cli_source source;
    char line[JUDGE_LINE_MAX];
    if (!cli_source_open(&source, argc > 1 ? argv[1] : "-"))
        return 1;
    problem->start(problem->state, NULL, true);
    cli_cases_start(&cases, problem, &source);
    while (cli_cases_solve_next(&cases))
        for (size_t i = 0; problem->answer(problem->state, i, line); i++)
            (void)fputs(line, stdout);
    const bool good = cli_cases_finish(&cases);
    problem->release(problem->state);
    cli_source_close(&source);
    return !good;
}
