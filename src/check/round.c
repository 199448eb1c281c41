#include "check/steps.h"

#include <stdlib.h>
#include <string.h>

/* Where the answer to case `index` starts, if it has a label and that is not behind us. */
static const char *start_of(const char *const *starts, size_t index, text_span rest) {
    return starts && starts[index] && starts[index] >= rest.start ? starts[index] : NULL;
}

/* The first case from `index` on that has such a start; or else `count`. */
static size_t next_labelled(const char *const *starts, size_t index, size_t count, text_span rest) {
    while (index < count && !start_of(starts, index, rest))
        index++;
    return index;
}

/* Where an answer that is not in place must lie: from its own label, or else from the start of
 * `rest`, up to the label of case `next`. Cases before `next` share that end and its survey. */
typedef struct {
    size_t next;
    check_stretch stretch;
} place;

/* `last` is the place of an earlier case, or all zeros. What still holds of it is kept, so that a
 * long stretch is not gone over again for each case. */
static place place_of(place last, const char *const *starts, const check_window *seen, size_t index,
                      text_span rest) {
    const size_t count = seen->labels.count;
    const size_t next =
        next_labelled(starts, last.next > index ? last.next : index + 1, count, rest);
    const char *const start = start_of(starts, index, rest);
    const text_span text = {start ? start : rest.start,
                            next < count ? start_of(starts, next, rest) : rest.end};
    check_stretch stretch = last.stretch;
    const bool is_used_up = stretch.best == PROBLEM_RESULT && stretch.results_end <= text.start;
    if (text.end != stretch.text.end || is_used_up)
        stretch = check_survey(text, next == count && seen->has_output_end);
    stretch.text = text;
    return (place){next, stretch};
}

/* Judges case `index` by the text in its place. `rest` is all that earlier answers have left. */
static check_answer check_at(place at, const char *const *starts, const cases_batch *labels,
                             size_t index, const problem_case *current, text_span rest) {
    const char *const label = labels->items[index].text;
    const bool is_labelled = start_of(starts, index, rest), all_ours = at.next == index + 1;
    text_span text = at.stretch.text;
    char quote[TEXT_QUOTE_SIZE];
    if (text_skip_space(text) == text.end) { /* use it up, or each later case would go over it */
        const char *found = text.end < rest.end ? text_quote_line(quote, rest) : "only white space";
        return (check_answer){
            judge_fault_of(JUDGE_MISSING, "its answer is missing; %s comes in its place", found),
            .rest = text.end, .result = {text.end, text.end}};
    }
    check_answer answer = check_in_stretch(current, label, at.stretch, is_labelled, all_ours);

    /* A debug line such as "0" may look like the next name, which then comes again. */
    if (answer.fault.grade >= JUDGE_FORM && is_labelled && all_ours && at.next < labels->count) {
        const size_t after = next_labelled(starts, at.next + 1, labels->count, rest);
        text.end = after < labels->count ? start_of(starts, after, rest) : rest.end;
        const check_answer longer =
            check_in_stretch(current, label, check_survey(text, false), true, false);
        if (longer.fault.grade < JUDGE_FORM &&
            check_has_label((text_span){longer.rest, text.end}, labels->items[at.next].text))
            answer = longer;
    }
    if (text_skip_space((text_span){rest.start, text.start}) < text.start)
        answer.extra = rest.start;
    if (answer.fault.grade == JUDGE_WRONG && is_labelled) {
        check_stretch own = at.stretch;
        if (!all_ours)
            own.text.end = answer.rest;
        answer.is_doubtful = check_has_rival(current, label, own);
    }
    return answer;
}

/* A bare number that is not the right result is a wrong one only if bare numbers are results. */
static void weigh_bare_number(check_answer *answer, check_style style) {
    char quote[TEXT_QUOTE_SIZE];
    if (answer->fault.grade < JUDGE_MISSING || !check_is_bare(answer->result))
        return;
    if (style == CHECK_CROWDED)
        answer->is_doubtful = true;
    if (style == CHECK_LABELLED)
        answer->fault =
            judge_fault_of(JUDGE_MISSING, "its answer is missing; %s comes in its place",
                           text_quote_line(quote, answer->result));
}

static void add_answer(check_verdict *verdict, const problem_case *current,
                       const check_answer *answer, const char *end) {
    const char *name = problem_name(current);
    const judge_grade grade = answer->fault.grade;
    const bool is_first_failure =
        grade > JUDGE_FORM && verdict->grade <= JUDGE_FORM && !verdict->is_unclear;
    if (answer->extra)
        check_add_extra(verdict, (text_span){answer->extra, end});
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

/* Whether a line `before` case `index` bears its label, which no earlier case has. */
static bool came_early(const cases_item *labels, size_t index, text_span before) {
    const cases_item *first = labels;
    while (strcmp(first->text, labels[index].text) != 0)
        first++;
    return first == labels + index && check_has_label(before, first->text);
}

check_progress check_round(check_verdict *verdict, const check_window *seen, size_t most,
                           const char *judge, bool by_order, check_answer *answers) {
    const size_t count = seen->cases.count;
    const cases_item *labels = seen->labels.items;
    text_span rest = text_whole(&seen->output);
    const char **starts = NULL; /* nothing is searched until an answer is not in place */
    place at = {0};
    check_progress done = {.by_order = by_order};
    size_t i = 0;
    for (; i < most && (seen->has_output_end || text_length(rest) > seen->output.length / 2); i++) {
        problem_case *current = cases_solve(judge, seen->cases.items[i].text);
        const char *next = i + 1 < count ? labels[i + 1].text : NULL;
        check_answer answer;
        if (!check_in_place(&answer, current, labels[i].text, next, rest, seen->has_output_end)) {
            if (!starts && !by_order)
                starts = check_find_labels(&seen->labels, i, rest);
            at = place_of(at, starts, seen, i, rest);
            answer = check_at(at, starts, &seen->labels, i, current, rest);
            weigh_bare_number(&answer, seen->style);
        }
        /* If all is right but for extra lines, one of those may be this very answer. */
        if (answer.fault.grade == JUDGE_STOPPED && verdict->grade == JUDGE_EXTRA &&
            came_early(labels, i, (text_span){text_string(&seen->output), rest.start}))
            answer.fault = (judge_fault){JUDGE_MISSING, "its answer comes too early"};
        add_answer(verdict, current, &answer, rest.end);
        if (answers)
            answers[i] = answer;
        done.right_results += answer.fault.grade <= JUDGE_FORM;
        done.has_answers |= answer.fault.grade != JUDGE_MISSING;
        rest.start = answer.rest;
        if (!next && answer.fault.grade < JUDGE_FORM && rest.start == rest.end &&
            rest.end[-1] != '\n' && (!judge || strcmp(judge, problem.newline_judge) == 0))
            check_add_note(verdict, problem_name(current), problem.newline_note);
        problem_free(current);
    }
    free(starts);
    done.cases = i;
    done.rest = rest;
    return done;
}
