/* Debug output can look just like a result. Before a result is called wrong, these functions look
 * for reasons to think that it may be no result at all. */
#include "check/steps.h"

#include <ctype.h>

enum { DIGITS_MAX = 10 }; /* of any count */

/* Such as "3" or "1 3". A problem whose results take several lines has none. */
static bool is_bare(problem_line line) {
    return !problem.line_rule && line.likeness == PROBLEM_MAYBE_RESULT &&
           isdigit((unsigned char)*text_skip_space(line.text));
}

bool check_is_bare(text_span result) {
    problem_line line;
    return check_next_line(&result, &line) && is_bare(line);
}

/* Each takes `output` up to the end of its next line of some kind. False if it has none. */
typedef bool line_finder(text_span *output, problem_line *line);

static bool next_bare(text_span *output, problem_line *line) {
    while (check_next_line(output, line))
        if (is_bare(*line))
            return true;
    return false;
}

/* A line such as "result 2", which is cut down to its last number. */
static bool next_worded(text_span *output, problem_line *line) {
    while (check_next_line(output, line)) {
        const text_span words = text_trim(line->text);
        text_span number = words;
        while (number.end > words.start && !isdigit((unsigned char)number.end[-1]))
            number.end--;
        number.start = number.end;
        while (number.start > words.start && isdigit((unsigned char)number.start[-1]))
            number.start--;
        if (!is_bare(*line) && text_length(number) > 0) {
            line->text = number;
            return true;
        }
    }
    return false;
}

static bool is_right_result(const problem_case *current, const char *label, problem_line line) {
    return problem_explain(current, label, line.text).grade <= JUDGE_FORM;
}

/* How many of the first cases have a right result among some lines, which are taken in order.
 * Each case gets one line; or if it `may_skip`, as many as it needs to find its result. */
static size_t count_right(const check_window *seen, line_finder *next, bool may_skip) {
    text_span output = text_whole(&seen->output);
    size_t right = 0;
    problem_line line;
    for (size_t i = 0; i < seen->cases.count && next(&output, &line); i++) {
        problem_case *current = cases_solve(NULL, seen->cases.items[i].text);
        const char *label = seen->labels.items[i].text;
        bool is_right = is_right_result(current, label, line);
        while (may_skip && !is_right && next(&output, &line))
            is_right = is_right_result(current, label, line);
        right += is_right;
        problem_free(current);
    }
    return right;
}

/* Takes the case's right result off the start of `text`, and adds it to `parted` as a line. */
static bool take_result(const check_window *seen, size_t index, text_span *text,
                        text_buffer *parted) {
    problem_case *current = cases_solve(NULL, seen->cases.items[index].text);
    const char *const start = text_skip(*text, " \t,");
    problem_line result = {.text = {start, start}};
    bool is_right = false;
    while (!is_right && result.text.end < text->end && isdigit((unsigned char)*result.text.end) &&
           text_length(result.text) < DIGITS_MAX) {
        result.text.end++;
        is_right = is_right_result(current, seen->labels.items[index].text, result);
    }
    problem_free(current);
    text_print(parted, "%.*s\n", (int)text_length(result.text), start);
    text->start = result.text.end;
    return is_right;
}

void check_part_results(check_window *seen) {
    if (seen->cases.count < 2 || !seen->has_last_case || !seen->has_output_end)
        return;
    text_span rest = text_whole(&seen->output);
    text_buffer parted = {0};
    size_t taken = 0;
    while (taken < seen->cases.count && take_result(seen, taken, &rest, &parted))
        taken++;
    if (taken == seen->cases.count && text_skip(rest, " \t,\n") == rest.end) {
        text_free(&seen->output);
        seen->output = parted;
    } else {
        text_free(&parted);
    }
}

/* Whether lines such as "result 2" fit the cases better than the bare ones, of which `bare_right`
 * are right. If there is one such line for each case, it is enough that they fit as well. */
static bool may_be_worded(const check_window *seen, size_t bare_right) {
    text_span output = text_whole(&seen->output);
    size_t lines = 0;
    for (problem_line line; next_worded(&output, &line);)
        lines++;
    const size_t right = count_right(seen, next_worded, true);
    return right > bare_right || (right == bare_right && lines == seen->cases.count);
}

check_style check_style_of(const check_window *seen) {
    text_span output = text_whole(&seen->output);
    size_t lines = 0, bare_bytes = 0;
    for (problem_line line; check_next_line(&output, &line);) {
        if (line.likeness == PROBLEM_RESULT)
            return CHECK_LABELLED;
        if (is_bare(line)) {
            lines++;
            bare_bytes += text_length(line.text);
        }
    }
    const size_t cases = seen->cases.count;
    const size_t in_order = count_right(seen, next_bare, false);
    if (lines > 0 && may_be_worded(seen, in_order))
        return CHECK_CROWDED;
    if (lines == 1 && cases > 1 && bare_bytes >= cases)
        return CHECK_ONE_LINE;
    if (seen->has_last_case && lines >= cases)
        return lines > cases ? CHECK_CROWDED : CHECK_BARE;

    /* The output was cut short, or more cases follow, so the number of lines tells nothing. But if
     * skipping lines makes far more results right, the skipped ones are likely debug output. */
    const size_t skipping = count_right(seen, next_bare, true);
    const bool accounts_for_much = skipping == cases || 2 * skipping + 2 >= lines;
    const bool does_far_better = skipping > 0 && skipping >= 2 * in_order;
    return accounts_for_much && does_far_better ? CHECK_CROWDED : CHECK_BARE;
}

bool check_has_rival(const problem_case *current, const char *label, check_stretch stretch) {
    problem_line line, last = {.text = {NULL, NULL}};
    bool ends_with_right_result = false;
    while (check_next_line(&stretch.text, &line)) {
        const bool has_label = text_order(line.label, text_span_of(label)) == 0;
        const bool has_no_label = text_length(line.label) == 0;
        if (has_label && line.likeness == PROBLEM_OTHER_TEXT && last.text.start)
            break; /* the name again, so the answer is only repeated */

        /* As when the label is printed before the search, and debug output then follows it. */
        ends_with_right_result =
            last.text.start && has_no_label && is_right_result(current, label, line);

        if (line.likeness < stretch.best || !(has_label || has_no_label))
            continue;
        if (last.text.start && text_order(line.text, last.text) != 0 &&
            !problem_goes_on(current, last.text, line.text))
            return true;
        last = line;
    }
    return ends_with_right_result;
}
