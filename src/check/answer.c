/* Judges the answer to one case. It gathers the lines that look most like that answer, leaving
 * debug lines out, and compares them with the nearest right answer. If more than white space
 * differs, the problem explains what is wrong. */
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
    check_stretch stretch = {.text = text,
                             .ends_output = ends_output,
                             .best = PROBLEM_MAYBE_RESULT,
                             .results_end = text.start};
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
        *answer = (check_answer){.fault = stopped(problem_explain(current, label, output)),
                                 .rest = output.end,
                                 .result = after_name(current, output)};
        return true;
    }
    if (match.how != CHECK_SAME)
        return false;
    *answer = (check_answer){.fault = match.spacing,
                             .note = note,
                             .rest = match.rest,
                             .result = after_name(current, (text_span){output.start, match.rest})};
    output.start = match.rest;
    if (text_is_all_space(output))
        return true;
    return next && check_compare(text_span_of(next), output).how == CHECK_SAME;
}

/* How many lines the right answer has, besides any name. */
static size_t results_wanted(const problem_case *current) {
    char unused[JUDGE_LINE_MAX];
    size_t lines = 0;
    while (problem_answer(current, lines, unused))
        lines++;
    return *problem_name(current) ? lines - 1 : lines;
}

/* Only the first line of an answer is asked. It need not be the right name. */
static bool may_be_name(const problem_case *current, problem_line line) {
    const text_span name = text_span_of(problem_name(current));
    return text_length(name) > 0 &&
           (line.likeness == PROBLEM_OTHER_TEXT || text_order(line.label, name) == 0);
}

/* Adds a line that has just been taken off `stretch`. */
static void copy_line(gathered *found, problem_line line, bool is_name, check_stretch stretch) {
    const bool had_line_end = line.text.end < stretch.text.end || !stretch.ends_output;
    text_append(&found->text, line.text);
    if (had_line_end)
        text_append(&found->text, text_span_of("\n"));
    found->rest = stretch.text.start;

    if (is_name) /* a route may follow on the same line */
        found->result.start = line.label.end;
    else if (text_is_all_space(found->result))
        found->result.start = line.text.start;
    found->result.end = line.text.end;
    if (!is_name)
        found->results++;
}

/* How many results to gather: as many as the right answer has; or also all those that follow them
 * with no label. */
typedef enum { AS_MANY_AS_RIGHT, ALL_THAT_FOLLOW } extent;

/* Takes any name, then the results. Where there is no result at all, any line will do. */
static gathered gather(const problem_case *current, check_stretch stretch, extent how_many) {
    const size_t wanted = results_wanted(current);
    const char *const start = stretch.text.start;
    const bool has_results = start < stretch.results_end;
    gathered found = {.rest = start, .result = {start, start}};
    const char *left_out = NULL;
    for (problem_line line; check_next_line(&stretch.text, &line);) {
        const bool is_name = found.text.length == 0 && may_be_name(current, line);
        const bool is_result = !is_name && (!has_results || line.likeness >= stretch.best);
        const bool goes_on = has_results && is_result && text_length(line.label) == 0;
        if (found.results >= wanted && !(how_many == ALL_THAT_FOLLOW && goes_on))
            break;
        if (is_name || is_result) {
            copy_line(&found, line, is_name, stretch);
            found.extra = left_out;
        } else if (line.text.start >= stretch.results_end) { /* there is no result to go on for */
            break;
        } else if (!left_out) {
            left_out = line.text.start;
        }
    }
    return found;
}

static check_answer check_gathered(const problem_case *current, const char *label,
                                   check_stretch stretch, extent how_many) {
    gathered found = gather(current, stretch, how_many);
    const text_span theirs = text_whole(&found.text);
    check_answer answer = {.extra = found.extra, .rest = found.rest, .result = found.result};
    const check_match match = compare(current, label, theirs, &answer.note);
    const bool is_right = match.how == CHECK_SAME && match.rest == theirs.end;
    answer.fault = is_right ? match.spacing : problem_explain(current, label, theirs);
    text_free(&found.text);

    /* An unfinished answer was cut short only if the whole output ends with it. */
    const bool is_unfinished = match.how == CHECK_CUT_SHORT || answer.fault.grade == JUDGE_STOPPED;
    if (!is_unfinished)
        return answer;
    if (stretch.ends_output && text_is_all_space((text_span){found.rest, stretch.text.end}))
        answer.fault = stopped(answer.fault);
    else
        answer.fault.grade = found.results > 0 ? JUDGE_WRONG : JUDGE_MISSING;
    return answer;
}

check_answer check_in_stretch(const problem_case *current, const char *label,
                              check_stretch stretch) {
    const char *const start = stretch.text.start;
    check_answer answer = check_gathered(current, label, stretch, AS_MANY_AS_RIGHT);
    if (answer.fault.grade >= JUDGE_FORM && stretch.starts_with_label) /* it may be too long */
        answer = check_gathered(current, label, stretch, ALL_THAT_FOLLOW);
    if (!stretch.has_one_case)
        return answer;

    /* That may have been a debug line with the label, so try each later result that has it. */
    text_span rest = {answer.rest, stretch.text.end};
    problem_line line;
    while (answer.fault.grade >= JUDGE_FORM && check_next_line(&rest, &line)) {
        if (line.likeness == PROBLEM_RESULT && text_order(line.label, text_span_of(label)) == 0) {
            stretch.text.start = line.text.start;
            answer = check_gathered(current, label, stretch, AS_MANY_AS_RIGHT);
            answer.extra = start;
        }
    }
    return answer;
}
