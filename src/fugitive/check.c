#include "fugitive/modes.h"
#include "judge/writer.h"

void fugitive_check(const void *state, cli_output *output) {
    char line[JUDGE_LINE_MAX];
    fugitive_answer(state, 0, line);
    cli_output_mark(output);
    if (!cli_output_match(output, line) ||
        !cli_output_line_end(output, cli_output_peek(output) == '#'))
        cli_output_wrong_line(output, line);
}
