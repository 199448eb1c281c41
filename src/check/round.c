/* Goes through the cases of one window, in order. Most answers stand right where the last one
 * ended. For one that does not, the labels in the output show which stretch of it to look in. */
#include "check/steps.h"

#include <stdlib.h>
#include <string.h>

/* How far a round has got. */
typedef struct {
    const check_window *seen;
    bool by_order;  /* labels are not looked for */
    size_t index;   /* of the case being judged */
    text_span rest; /* the output that earlier answers have left */

    /* These are set only once an answer is not in place. */
    const char **starts;   /* from check_find_labels */
    size_t next_labelled;  /* the first later case whose label was found; or the count */
    check_stretch stretch; /* from this case's label, or else from `rest`, up to that label */
} position;

static const char *label_at(const position *at, size_t index) {
    return at->seen->labels.items[index].text;
}

/* Whether the label of case `index` was found, and is not behind us. */
static bool has_start(const position *at, size_t index) {
    return at->starts && at->starts[index] && at->starts[index] >= at->rest.start;
}

/* The first case from `index` on that has such a start; or else the count. */
static size_t first_labelled(const position *at, size_t index) {
    while (index < at->seen->labels.count && !has_start(at, index))
        index++;
    return index;
}

/* Where the answer to a case from first_labelled starts; or if there was none, the output's end. */
static const char *start_or_end(const position *at, size_t labelled) {
    if (!at->starts || labelled == at->seen->labels.count)
        return at->rest.end;
    return at->starts[labelled];
}

/* Many cases with no label may share one long stretch. What is known of it is kept, so that it is
 * not gone over again for each of them. */
static void find_stretch(position *at) {
    if (!at->starts && !at->by_order)
        at->starts = check_find_labels(&at->seen->labels, at->index, at->rest);
    if (at->next_labelled <= at->index)
        at->next_labelled = at->index + 1;
    at->next_labelled = first_labelled(at, at->next_labelled);

    text_span text = {at->rest.start, start_or_end(at, at->next_labelled)};
    if (has_start(at, at->index))
        text.start = at->starts[at->index];
    const bool is_new = text.end != at->stretch.text.end;
    const bool is_used_up =
        at->stretch.best == PROBLEM_RESULT && at->stretch.results_end <= text.start;
    if (is_new || is_used_up) {
        const bool is_last = at->next_labelled == at->seen->labels.count;
        at->stretch = check_survey(text, is_last && at->seen->has_output_end);
    }
    at->stretch.text = text;
}

static judge_fault missing(const char *found) {
    return judge_fault_of(JUDGE_MISSING, "its answer is missing; %s comes in its place", found);
}

/* The answer in a stretch of white space. It uses that up, or each later case would go over it. */
static check_answer no_answer(const position *at) {
    char quote[TEXT_QUOTE_SIZE];
    const char *const end = at->stretch.text.end;
    const char *found = end < at->rest.end ? text_quote_line(quote, at->rest) : "only white space";
    return (check_answer){.fault = missing(found), .rest = end, .result = {end, end}};
}

/* A debug line such as "0" may look like the next maze's name, and so end the stretch too soon.
 * Replaces `answer` if a right one lies past that line, and the name then comes again. */
static void look_past_next_label(const position *at, const problem_case *current,
                                 check_answer *answer) {
    const size_t after_next = first_labelled(at, at->next_labelled + 1);
    const text_span text = {at->stretch.text.start, start_or_end(at, after_next)};
    check_stretch longer = check_survey(text, false);
    longer.starts_with_label = true;
    const check_answer other = check_in_stretch(current, label_at(at, at->index), longer);
    const text_span after = {other.rest, text.end};
    if (other.fault.grade < JUDGE_FORM && check_has_label(after, label_at(at, at->next_labelled)))
        *answer = other;
}

/* A bare number that is not the right result is a wrong one only if bare numbers are results. */
static void weigh_bare_number(check_answer *answer, check_style style) {
    char quote[TEXT_QUOTE_SIZE];
    if (style == CHECK_CROWDED)
        answer->is_doubtful = true;
    else if (style != CHECK_BARE)
        answer->fault = missing(text_quote_line(quote, answer->result));
}

/* Judges a case whose answer is not simply in place. */
static check_answer look_for_answer(position *at, const problem_case *current) {
    const char *const label = label_at(at, at->index);
    find_stretch(at);
    check_stretch stretch = at->stretch;
    if (text_is_all_space(stretch.text))
        return no_answer(at);
    stretch.starts_with_label = has_start(at, at->index);
    stretch.has_one_case = at->next_labelled == at->index + 1;

    check_answer answer = check_in_stretch(current, label, stretch);
    if (answer.fault.grade >= JUDGE_FORM && stretch.starts_with_label && stretch.has_one_case &&
        at->next_labelled < at->seen->labels.count)
        look_past_next_label(at, current, &answer);
    if (!text_is_all_space((text_span){at->rest.start, stretch.text.start}))
        answer.extra = at->rest.start;

    if (answer.fault.grade == JUDGE_WRONG && stretch.starts_with_label) {
        if (!stretch.has_one_case) /* later results may be those of later cases */
            stretch.text.end = answer.rest;
        answer.is_doubtful = check_has_rival(current, label, stretch);
    }
    if (answer.fault.grade >= JUDGE_MISSING && check_is_bare(answer.result))
        weigh_bare_number(&answer, at->seen->style);
    return answer;
}

/* Whether a line that has been passed has this case's label, which no earlier case has. */
static bool came_early(const position *at) {
    const char *const label = label_at(at, at->index);
    for (size_t i = 0; i < at->index; i++)
        if (strcmp(label_at(at, i), label) == 0)
            return false;
    return check_has_label((text_span){text_string(&at->seen->output), at->rest.start}, label);
}

static check_answer judge_case(position *at, const problem_case *current,
                               const check_verdict *so_far) {
    const bool is_last = at->index + 1 == at->seen->cases.count;
    const char *const next_label = is_last ? NULL : label_at(at, at->index + 1);
    check_answer answer;
    if (!check_in_place(&answer, current, label_at(at, at->index), next_label, at->rest,
                        at->seen->has_output_end))
        answer = look_for_answer(at, current);

    /* If all is right but for extra lines, one of those may be this very answer. */
    const bool has_only_extra_lines = so_far->grade == JUDGE_EXTRA && !so_far->is_unclear;
    if (answer.fault.grade == JUDGE_STOPPED && has_only_extra_lines && came_early(at))
        answer.fault = (judge_fault){JUDGE_MISSING, "its answer comes too early"};
    return answer;
}

static void add_answer(check_verdict *verdict, const problem_case *current,
                       const check_answer *answer, const char *output_end) {
    const char *name = problem_name(current);
    const judge_grade grade = answer->fault.grade;
    const bool is_first_failure = grade > JUDGE_FORM && !check_has_failed(verdict);
    if (answer->extra)
        check_add_extra(verdict, (text_span){answer->extra, output_end});
    if (answer->is_doubtful) {
        check_add_doubtful_case(verdict, answer->result);
        return;
    }
    check_add_case(verdict, name, &answer->fault);
    if (grade < JUDGE_FORM)
        check_add_note(verdict, name, answer->note);
    if (grade == JUDGE_WRONG || is_first_failure)
        check_add_note(verdict, name, problem_caveat(current));
}

/* Whether the last case passes, and its answer ends the output with no line end. */
static bool lacks_final_newline(const position *at, const check_answer *answer) {
    const bool is_last = at->index + 1 == at->seen->cases.count;
    return is_last && answer->fault.grade < JUDGE_FORM && answer->rest == at->rest.end &&
           answer->rest[-1] != '\n';
}

/* Past the middle of an output that has more to come, an answer might be cut off. */
static bool has_room(const position *at) {
    return at->seen->has_output_end || text_length(at->rest) > at->seen->output.length / 2;
}

check_progress check_round(check_verdict *verdict, const check_window *seen, size_t most,
                           bool by_order, check_answer *answers) {
    const bool may_need_newline = !seen->judge || strcmp(seen->judge, problem.newline_judge) == 0;
    position at = {.seen = seen, .by_order = by_order, .rest = text_whole(&seen->output)};
    check_progress done = {.by_order = by_order};
    for (; at.index < most && has_room(&at); at.index++) {
        problem_case *current = cases_solve(seen->judge, seen->cases.items[at.index].text);
        const check_answer answer = judge_case(&at, current, verdict);
        add_answer(verdict, current, &answer, at.rest.end);
        if (may_need_newline && lacks_final_newline(&at, &answer))
            check_add_note(verdict, problem_name(current), problem.newline_note);
        problem_free(current);

        if (answers)
            answers[at.index] = answer;
        if (answer.fault.grade <= JUDGE_FORM)
            done.right_results++;
        if (answer.fault.grade != JUDGE_MISSING)
            done.has_answers = true;
        at.rest.start = answer.rest;
    }
    free(at.starts);
    done.cases = at.index;
    done.rest = at.rest;
    return done;
}
