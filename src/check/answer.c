#include "check/steps.h"

/* The lines that seem to make up one answer, copied without those between them. */
typedef struct {
    text_buffer text;
    size_t results;
    const char *extra; /* the first line left out that has a copied one after it; or NULL */
    const char *rest;  /* just past the last line copied */
    text_span result;  /* where those lines are, from the end of any name on */
} gathered;

check_stretch check_survey(text_span text, bool ends_output) {
    check_stretch stretch = {text, ends_output, PROBLEM_MAYBE_RESULT, text.start};
    for (problem_line line; check_next_line(&text, &line);) {
        if (line.likeness >= stretch.best) {
            stretch.best = line.likeness;
            stretch.results_end = line.text.end;
        }
    }
    return stretch;
}

static check_match compare(const problem_case *current, const char *label, text_span theirs,
                           const char **note) {
    text_buffer right = {0};
    *note = problem_nearest_answer(current, label, theirs, &right);
    const check_match match = check_compare(text_whole(&right), theirs);
    text_free(&right);
    return match;
}

static judge_fault stopped(judge_fault fault) {
    return judge_fault_of(JUDGE_STOPPED, "%s; the output ends there", fault.text);
}

/* `answer` starts with the case's name, if it has one, or is cut short before the end of that. */
static text_span after_name(const problem_case *current, text_span answer) {
    if (!*problem_name(current))
        return answer;
    const check_match name = check_compare(text_span_of(problem_name(current)), answer);
    return (text_span){name.how == CHECK_SAME ? name.rest : answer.end, answer.end};
}

bool check_in_place(check_answer *answer, const problem_case *current, const char *label,
                    const char *next, text_span output, bool ends_output) {
    const char *note = NULL;
    const check_match match = compare(current, label, output, &note);
    if (match.how == CHECK_CUT_SHORT && ends_output) {
        *answer = (check_answer){stopped(problem_explain(current, label, output)),
                                 .rest = output.end, .result = after_name(current, output)};
        return true;
    }
    if (match.how != CHECK_SAME)
        return false;
    *answer = (check_answer){.fault = match.spacing,
                             .note = note,
                             .rest = match.rest,
                             .result = after_name(current, (text_span){output.start, match.rest})};
    output.start = match.rest;
    return text_skip_space(output) == output.end ||
           (next && check_compare(text_span_of(next), output).how == CHECK_SAME);
}

/* How many lines the right answer has, besides any name. */
static size_t results_wanted(const problem_case *current) {
    char unused[JUDGE_LINE_MAX];
    size_t lines = 0;
    while (problem_answer(current, lines, unused))
        lines++;
    return lines - (*problem_name(current) != '\0');
}

/* Only the first line of an answer is asked. It need not be the right name. */
static bool may_be_name(const problem_case *current, problem_line line) {
    const text_span name = text_span_of(problem_name(current));
    return text_length(name) > 0 &&
           (line.likeness == PROBLEM_OTHER_TEXT || text_order(line.label, name) == 0);
}

/* Takes any name, then as many results as the right answer has; if it `goes_on`, also those that
 * follow with no label. Where there is no result at all, any line will do. */
static gathered gather(const problem_case *current, check_stretch stretch, bool goes_on) {
    const size_t wanted = results_wanted(current);
    const bool has_results = stretch.text.start < stretch.results_end;
    gathered found = {.rest = stretch.text.start,
                      .result = {stretch.text.start, stretch.text.start}};
    const char *left_out = NULL;
    for (problem_line line; check_next_line(&stretch.text, &line);) {
        const bool is_name = found.text.length == 0 && may_be_name(current, line);
        const bool is_result = !is_name && (!has_results || line.likeness >= stretch.best);
        const bool is_more = goes_on && has_results && is_result && text_length(line.label) == 0;
        if (found.results >= wanted && !is_more)
            break;
        if (is_name || is_result) {
            text_append(&found.text, line.text);
            if (line.text.end < stretch.text.end || !stretch.ends_output) /* it had a line end */
                text_append(&found.text, text_span_of("\n"));
            if (is_name) /* a route may follow on the same line */
                found.result.start = line.label.end;
            else if (text_length(text_trim(found.result)) == 0)
                found.result.start = line.text.start;
            found.result.end = line.text.end;
            found.results += is_result;
            found.extra = left_out;
            found.rest = stretch.text.start;
        } else if (line.text.start >= stretch.results_end) { /* there is no result to go on for */
            break;
        } else if (!left_out) {
            left_out = line.text.start;
        }
    }
    return found;
}

static check_answer check_gathered(const problem_case *current, const char *label,
                                   check_stretch stretch, bool goes_on) {
    gathered found = gather(current, stretch, goes_on);
    const text_span theirs = text_whole(&found.text);
    check_answer answer = {.extra = found.extra, .rest = found.rest, .result = found.result};
    const check_match match = compare(current, label, theirs, &answer.note);
    const bool is_right = match.how == CHECK_SAME && match.rest == theirs.end;
    answer.fault = is_right ? match.spacing : problem_explain(current, label, theirs);
    text_free(&found.text);

    stretch.text.start = found.rest;
    if (match.how != CHECK_CUT_SHORT && answer.fault.grade != JUDGE_STOPPED)
        return answer;
    if (stretch.ends_output && text_skip_space(stretch.text) == stretch.text.end)
        answer.fault = stopped(answer.fault);
    else
        answer.fault.grade = found.results > 0 ? JUDGE_WRONG : JUDGE_MISSING;
    return answer;
}

check_answer check_in_stretch(const problem_case *current, const char *label, check_stretch stretch,
                              bool is_labelled, bool all_ours) {
    const char *const start = stretch.text.start;
    check_answer answer = check_gathered(current, label, stretch, false);
    if (answer.fault.grade >= JUDGE_FORM && is_labelled) /* it may be longer than the right one */
        answer = check_gathered(current, label, stretch, true);

    /* A debug line may bear the label too. */
    text_span rest = {answer.rest, stretch.text.end};
    for (problem_line line;
         all_ours && answer.fault.grade >= JUDGE_FORM && check_next_line(&rest, &line);) {
        if (line.likeness == PROBLEM_RESULT && text_order(line.label, text_span_of(label)) == 0) {
            stretch.text.start = line.text.start;
            answer = check_gathered(current, label, stretch, false);
            answer.extra = start;
        }
    }
    return answer;
}
