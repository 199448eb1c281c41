/* Tells the lines of someone's output apart: a name, a result, or something else. */
#include "dmaze/dmaze.h"

#include <ctype.h>
#include <string.h>

void problem_labels(const problem_case *self, judge_reader *input, problem_label own,
                    problem_label next) {
    size_t length = 0;
    judge_put(own, self->name);
    /* The reader holds whole lines, so the next name can be seen without taking it. */
    if (judge_skip_lines(input) != JUDGE_EOF)
        while (length < DMAZE_NAME_MAX && input->next + length < input->end &&
               input->next[length] != '\n')
            length++;
    while (length > 0 && judge_is_blank(input->next[length - 1]))
        length--;
    memcpy(next, input->next, length);
    next[length] = '\0';
}

const char *problem_find_label(const char *line, const char *label) {
    const size_t length = strlen(label);
    if (strncmp(line, label, length) != 0)
        return NULL;
    const char *rest = line + length + strspn(line + length, " \t");
    return !*rest || problem_is_result(rest, true) ? line : NULL;
}

bool problem_is_result(const char *line, bool indented) {
    /* Debug output has points too, but seldom an indented row of them, or nothing else. */
    if (line[0] == '(')
        return indented + (strchr(line + 1, '(') != NULL) + !line[strspn(line, "(0123456789,) ")] >=
               2;
    /* The two wordings, and the ways in which people misspell them. */
    char lower[32] = "";
    for (size_t i = 0; i < sizeof lower - 1 && line[i]; i++)
        lower[i] = (char)tolower((unsigned char)line[i]);
    return strcmp(lower, "impossible") == 0 || strstr(lower, "no sol") == lower ||
           strstr(lower, "nosol") == lower ||
           (strstr(lower, "no") == lower && strstr(lower, "possible"));
}
