#include "fugitive/fugitive.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define BETWEEN ":,.=- \t\n"

enum { BARE_MAX = 48 }; /* a longer run of digits is no count */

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

/* Reads the first three numbers in the line, and returns how many it has of those. What follows
 * the digits of a label only parts them from the count: "#1-3" and "#1.3" hold 1 and 3. */
static int read_numbers(const char *line, double numbers[3]) {
    int count = 0;
    for (char *at = strpbrk(line, DIGITS); at && count < 3; at = strpbrk(at, DIGITS)) {
        const bool is_label = at > line && at[-1] == '#';
        const bool follows_digit = at > line + 1 && isdigit((unsigned char)at[-2]);
        const bool is_negative = at > line && at[-1] == '-' && !follows_digit;
        if (is_label)
            numbers[count++] = (double)strtol(at, &at, 10);
        else
            numbers[count++] = strtod(is_negative ? at - 1 : at, &at);
    }
    return count;
}

/* Whether the line is the label with more digits right after it, as "#13" is for "#1". */
static bool is_joined(const char *label, text_span line) {
    const size_t length = strlen(label);
    return text_length(line) > length && text_starts_with(line, label) &&
           text_skip((text_span){line.start + length, line.end}, DIGITS) == line.end;
}

/* People write "3", "1 3", "#1: 3", "Case #1 3", "#0 3" and "#13" for "#1 3". */
bool fugitive_read_count(const char *label, text_span answer, double *count) {
    char line[JUDGE_LINE_MAX];
    double numbers[3] = {0};
    const char *const hash = text_find(answer, "#");
    if (hash) /* what comes before it may be debug output that lacks a line end */
        answer.start = hash;
    answer = text_trim(answer);
    (void)snprintf(line, sizeof line, "%.*s", (int)text_length(answer), answer.start);
    if (is_joined(label, text_span_of(line))) {
        *count = strtod(line + strlen(label), NULL);
        return true;
    }
    const int found = read_numbers(line, numbers);
    const bool is_bare =
        found == 1 && strlen(line) < BARE_MAX && line[strspn(line, "-" DIGITS)] == '\0';
    const bool is_numbered =
        found == 2 && (strchr(line, '#') || numbers[0] == strtod(label + 1, NULL));
    *count = is_bare ? numbers[0] : numbers[1];
    return is_bare || is_numbered;
}

static judge_grade grade_answer(const problem_case *self, const char *label, text_span answer) {
    double count = 0;
    if (!fugitive_read_count(label, answer, &count))
        return JUDGE_MISSING;
    if (count == (double)self->answer)
        return JUDGE_FORM;
    return is_joined(label, answer) ? JUDGE_MISSING : JUDGE_WRONG; /* "#13" may be only a label */
}

judge_fault problem_explain(const problem_case *current, const char *label, text_span theirs) {
    char expected[48];
    char quote[TEXT_QUOTE_SIZE];
    const text_span answer = text_trim(theirs);
    (void)sprintf(expected, "\"%s %ld\"", label, (long)current->answer);
    const char *found = answer.start < answer.end ? text_quote(quote, answer) : "nothing";
    const judge_grade grade = grade_answer(current, label, answer);
    if (grade == JUDGE_FORM)
        return judge_fault_of(grade, "the count is right, but write %s, not %s", expected, found);
    const size_t length = strlen(label);
    const bool has_label = text_length(answer) > length && text_starts_with(answer, label) &&
                           answer.start[length] == ' ';
    const bool is_both = grade == JUDGE_WRONG && !has_label;
    return judge_fault_of(grade, "expected %s, found %s%s", expected, found,
                          is_both ? "; the count is wrong, and so is the form" : "");
}

bool problem_goes_on(const problem_case *current, text_span before, text_span line) {
    (void)current;
    (void)before;
    (void)line;
    return false; /* a count has one line */
}
