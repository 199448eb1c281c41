/* Debug output can look just like a result. Before a result is called wrong, these functions look
 * for reasons to think that it may be no result at all. */
#include "check/steps.h"

#include <ctype.h>

/* Such as "3" or "1 3". A problem whose results take several lines has none. */
static bool is_bare(problem_line line) {
    return !problem.line_rule && line.likeness == PROBLEM_MAYBE_RESULT &&
           isdigit((unsigned char)*text_skip_space(line.text));
}

bool check_is_bare(text_span result) {
    problem_line line;
    return check_next_line(&result, &line) && is_bare(line);
}

/* Takes `output` up to the end of its next bare line. False if it has none. */
static bool next_bare(text_span *output, problem_line *line) {
    while (check_next_line(output, line))
        if (is_bare(*line))
            return true;
    return false;
}

static bool is_right_result(const problem_case *current, const char *label, problem_line line) {
    return problem_explain(current, label, line.text).grade <= JUDGE_FORM;
}

/* How many of the first cases have a right result among the bare lines, which are taken in order.
 * Each case gets one line; or if it `may_skip`, as many as it needs to find its result. */
static size_t count_right(const check_window *seen, bool may_skip) {
    text_span output = text_whole(&seen->output);
    size_t right = 0;
    problem_line line;
    for (size_t i = 0; i < seen->cases.count && next_bare(&output, &line); i++) {
        problem_case *current = cases_solve(NULL, seen->cases.items[i].text);
        const char *label = seen->labels.items[i].text;
        bool is_right = is_right_result(current, label, line);
        while (may_skip && !is_right && next_bare(&output, &line))
            is_right = is_right_result(current, label, line);
        right += is_right;
        problem_free(current);
    }
    return right;
}

check_style check_style_of(const check_window *seen) {
    text_span output = text_whole(&seen->output);
    size_t lines = 0;
    for (problem_line line; check_next_line(&output, &line);) {
        if (line.likeness == PROBLEM_RESULT)
            return CHECK_LABELLED;
        lines += is_bare(line);
    }
    const size_t cases = seen->cases.count;
    if (seen->has_last_case && lines >= cases)
        return lines > cases ? CHECK_CROWDED : CHECK_BARE;

    /* The output was cut short, or more cases follow, so the number of lines tells nothing. But if
     * skipping lines makes far more results right, the skipped ones are likely debug output. */
    const size_t skipping = count_right(seen, true);
    const bool accounts_for_much = skipping == cases || 2 * skipping + 2 >= lines;
    const bool does_far_better = skipping > 0 && skipping >= 2 * count_right(seen, false);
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
