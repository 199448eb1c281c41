#include "fugitive/fugitive.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

void problem_labels(const problem_case *self, judge_reader *input, problem_label own,
                    problem_label next) {
    (void)input;
    (void)sprintf(own, "#%ld", self->number);
    next[0] = '\0';
    if (self->number < self->count)
        (void)sprintf(next, "#%ld", self->number + 1);
}

const char *problem_find_label(const char *line, const char *label) {
    const char *found = strstr(line, label);
    while (found && isdigit((unsigned char)found[strlen(label)]))
        found = strstr(found + 1, label);
    return found;
}

bool problem_is_result(const char *line, bool indented) {
    (void)indented;
    const char *hash = strchr(line, '#');
    return hash && isdigit((unsigned char)hash[1]) && !hash[strspn(hash, DIGITS "#:,.- \t")];
}

/* What to make of a line that is not exactly the answer, from the numbers in it. People write
 * "3", "1 3", "#1: 3", "Case #1 3", "#0 3" and "#13" for "#1 3". */
static judge_grade grade_line(const problem_case *self, const char *line) {
    const char *hash = strchr(line, '#');
    const char *next_answer = hash ? strchr(hash + 1, '#') : NULL;
    char joined[48];
    long numbers[3] = {0};
    int count = 0;
    for (char *at = strpbrk(line, DIGITS); at && count < 3 && (!next_answer || at < next_answer);
         at = strpbrk(at, DIGITS))
        numbers[count++] = strtol(at > line && at[-1] == '-' ? at - 1 : at, &at, 10);
    (void)sprintf(joined, "#%ld%ld", self->number, (long)self->answer);
    if (strcmp(line, joined) == 0)
        return JUDGE_FORM;
    const bool is_bare = count == 1 && line[strspn(line, "-" DIGITS)] == '\0';
    const bool is_later = numbers[0] > self->number + 1 && self->number > 1; /* some were skipped */
    if (!is_bare && !(count == 2 && (line[0] == '#' ? !is_later : numbers[0] == self->number)))
        return JUDGE_MISSING;
    if (numbers[count - 1] == (long)self->answer)
        return JUDGE_FORM;
    return is_bare || numbers[0] <= self->number ? JUDGE_WRONG : JUDGE_MISSING;
}

void problem_check(const problem_case *current, judge_matcher *output, const char *next) {
    char line[JUDGE_LINE_MAX];
    char quote[JUDGE_QUOTE_SIZE];
    const size_t start = judge_matcher_place(output);
    const char *found = judge_matcher_mark(output);
    problem_answer(current, 0, line);
    /* Empty lines after the last answer are no fault: many Java solutions for SWEA end so. */
    if (judge_matcher_match(output, line) &&
        (judge_matcher_empty_end(output) ||
         judge_matcher_line_end(output, judge_matcher_sees(output, next))))
        return;
    const judge_grade grade = grade_line(current, found);
    if (grade == JUDGE_FORM)
        judge_matcher_fault(output, grade, "the count is right, but write \"#%ld %ld\", not %s",
                            current->number, (long)current->answer,
                            judge_matcher_found(output, quote));
    else
        judge_matcher_wrong_line(output, grade, line);
    judge_matcher_go(output, start);
    judge_matcher_pass_line(output);
}

const char *problem_caveat(const problem_case *self) {
    (void)self;
    return NULL;
}
