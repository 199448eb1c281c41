#include "fugitive/fugitive.h"

void problem_check(const problem_case *self, judge_matcher *output) {
    char line[JUDGE_LINE_MAX];
    problem_answer(self, 0, line);
    judge_matcher_mark(output);
    if (!judge_matcher_match(output, line) ||
        !judge_matcher_line_end(output, judge_matcher_peek(output) == '#'))
        judge_matcher_wrong_line(output, line);
}
