#include "fugitive/fugitive.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define BETWEEN ":,.=- \t\n"

problem_line problem_first_line(text_span output) {
    const char *hash = NULL;
    const char *end = output.start;
    for (; end < output.end && *end != '\n' && !(hash && *end == '#'); end++)
        hash = *end == '#' ? end : hash;
    problem_line line = {{output.start, end}, {end, end}, PROBLEM_OTHER_TEXT};

    /* "#1 3" is a result, in any punctuation. "3" and "1 3" may be, or may be debug output. */
    const char *first = text_skip_space((text_span){hash ? hash + 1 : output.start, end});
    if (first == end || !isdigit((unsigned char)*first))
        return line;
    const char *gap = text_skip((text_span){first, end}, DIGITS);
    if (hash && gap == end && end < output.end && *end == '\n') { /* "#1", then "3" */
        const char *count_end = text_skip((text_span){end + 1, output.end}, DIGITS);
        if (count_end > end + 1 && count_end < output.end && *count_end == '\n')
            end = line.text.end = count_end;
    }
    const char *second = text_skip((text_span){gap, end}, BETWEEN);
    const char *after = text_skip((text_span){second, end}, DIGITS);
    if (text_skip((text_span){after, end}, BETWEEN) < end)
        return line;
    line.likeness = hash && after > second ? PROBLEM_RESULT : PROBLEM_MAYBE_RESULT;
    if (line.likeness == PROBLEM_RESULT)
        line.label = (text_span){hash, gap};
    return line;
}

const char *problem_nearest_answer(const problem_case *current, const char *label, text_span theirs,
                                   text_buffer *answer) {
    (void)theirs; /* only one answer is right */
    text_print(answer, "%s %ld\n", label, (long)current->answer);
    return NULL;
}

/* From the numbers in the line. People write "3", "1 3", "#1: 3", "Case #1 3", "#0 3" and "#13"
 * for "#1 3". */
static judge_grade grade_line(const problem_case *self, const char *label, const char *line) {
    char joined[48];
    double numbers[3] = {0};
    int count = 0;
    for (char *at = strpbrk(line, DIGITS); at && count < 3; at = strpbrk(at, DIGITS))
        numbers[count++] = strtod(at > line && at[-1] == '-' ? at - 1 : at, &at);
    (void)sprintf(joined, "%s%ld", label, (long)self->answer);
    if (strcmp(line, joined) == 0)
        return JUDGE_FORM;
    const bool is_bare =
        count == 1 && strlen(line) < sizeof joined && line[strspn(line, "-" DIGITS)] == '\0';
    const bool is_numbered =
        count == 2 && (strchr(line, '#') || numbers[0] == strtod(label + 1, NULL));
    if (!is_bare && !is_numbered)
        return JUDGE_MISSING;
    return numbers[count - 1] == (double)self->answer ? JUDGE_FORM : JUDGE_WRONG;
}

judge_fault problem_explain(const problem_case *current, const char *label, text_span theirs) {
    char line[JUDGE_LINE_MAX];
    char expected[48];
    char quote[TEXT_QUOTE_SIZE];
    const text_span trimmed = text_trim(theirs);
    (void)snprintf(line, sizeof line, "%.*s", (int)text_length(trimmed), trimmed.start);
    (void)sprintf(expected, "\"%s %ld\"", label, (long)current->answer);
    const char *found = trimmed.start < trimmed.end ? text_quote(quote, trimmed) : "nothing";
    const judge_grade grade = grade_line(current, label, line);
    const size_t length = strlen(label);
    const bool lacks_label =
        grade == JUDGE_WRONG && (strncmp(line, label, length) != 0 || line[length] != ' ');
    if (grade != JUDGE_FORM)
        return judge_fault_of(grade, "expected %s, found %s%s", expected, found,
                              lacks_label ? "; the count is wrong, and so is the form" : "");
    return judge_fault_of(grade, "the count is right, but write %s, not %s", expected, found);
}
