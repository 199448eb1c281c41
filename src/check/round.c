#include "check/round.h"

#include "check/answer.h"
#include "check/find.h"

#include <stdlib.h>
#include <string.h>

/* Finds answers that are not in place. Nothing is searched until one is not. */
typedef struct {
    const char **starts; /* from check_find_labels, for the cases from `first` on */
    size_t first;
    check_stretch stretch; /* the latest, which several cases with no label may share */
} finder;

/* Where the answer to case `index` starts, if it has a label and that is not behind us. */
static const char *start_of(const finder *self, size_t index, text_span rest) {
    const char *start = self->starts ? self->starts[index - self->first] : NULL;
    return start && start >= rest.start ? start : NULL;
}

/* Where the first answer with a label starts, from case `index` on; or else the end. */
static const char *next_start(const finder *self, size_t index, size_t count, text_span rest) {
    while (index < count && !start_of(self, index, rest))
        index++;
    return index < count ? start_of(self, index, rest) : rest.end;
}

static check_answer find_and_check(finder *self, const check_window *seen, size_t index,
                                   const problem_case *current, text_span rest) {
    const cases_item *const label = &seen->labels.items[index];
    const size_t count = seen->labels.count;
    const char *const start = start_of(self, index, rest);
    const bool has_next = index + 1 < count && start_of(self, index + 1, rest);
    text_span text = {start ? start : rest.start, next_start(self, index + 1, count, rest)};
    char quote[TEXT_QUOTE_SIZE];
    if (!start && text.end < rest.end && text_skip_space(text) == text.end)
        return (check_answer){judge_fault_of(JUDGE_MISSING,
                                             "its answer is missing; %s comes in its place",
                                             text_quote_line(quote, rest)),
                              .rest = text.end};
    if (text.end != self->stretch.text.end ||
        (self->stretch.best == PROBLEM_RESULT && self->stretch.results_end <= text.start))
        self->stretch = check_survey(text, text.end == rest.end && seen->has_output_end);
    self->stretch.text = text;
    check_answer answer = check_in_stretch(current, label->text, self->stretch, start != NULL,
                                           has_next || index + 1 == count);

    /* A debug line such as "0" may look like the next name, which then comes again. */
    if (answer.fault.grade >= JUDGE_FORM && start && has_next) {
        text.end = next_start(self, index + 2, count, rest);
        const check_answer longer =
            check_in_stretch(current, label->text, check_survey(text, false), true, false);
        if (longer.fault.grade < JUDGE_FORM &&
            check_has_label((text_span){longer.rest, text.end}, label[1].text))
            answer = longer;
    }
    if (text_skip_space((text_span){rest.start, text.start}) < text.start)
        answer.extra = rest.start;
    return answer;
}

static void add_answer(check_verdict *verdict, const problem_case *current,
                       const check_answer *answer, const char *end) {
    const char *name = problem_name(current);
    const judge_grade grade = answer->fault.grade;
    const bool is_first_failure = grade > JUDGE_FORM && verdict->grade <= JUDGE_FORM;
    if (answer->extra)
        check_add_extra(verdict, (text_span){answer->extra, end});
    check_add_case(verdict, name, &answer->fault);
    if (grade < JUDGE_FORM)
        check_add_note(verdict, name, answer->note);
    if (grade == JUDGE_WRONG || is_first_failure)
        check_add_note(verdict, name, problem_caveat(current));
}

static bool is_first_with_label(const cases_item *labels, size_t index) {
    const cases_item *first = labels;
    while (strcmp(first->text, labels[index].text) != 0)
        first++;
    return first == labels + index;
}

check_progress check_round(check_verdict *verdict, const check_window *seen, const char *judge,
                           bool by_order) {
    const size_t count = seen->cases.count;
    const cases_item *labels = seen->labels.items;
    text_span rest = text_whole(&seen->output);
    finder found = {0};
    check_progress done = {0};
    size_t i = 0;
    for (; i < (seen->has_last_case ? count : count / 2) &&
           (seen->has_output_end || text_length(rest) > seen->output.length / 2);
         i++) {
        problem_case *current = cases_solve(judge, seen->cases.items[i].text);
        const char *next = i + 1 < count ? labels[i + 1].text : NULL;
        check_answer answer;
        if (!check_in_place(&answer, current, labels[i].text, next, rest, seen->has_output_end)) {
            if (!found.starts && !by_order)
                found =
                    (finder){.starts = check_find_labels(labels + i, count - i, rest), .first = i};
            answer = find_and_check(&found, seen, i, current, rest);
        }
        /* The output has not stopped early if an extra line was this very answer. */
        if (answer.fault.grade == JUDGE_STOPPED && verdict->grade == JUDGE_EXTRA && !by_order &&
            check_has_label((text_span){text_string(&seen->output), rest.start}, labels[i].text) &&
            is_first_with_label(labels, i))
            answer.fault = (judge_fault){JUDGE_MISSING, "its answer comes too early"};
        add_answer(verdict, current, &answer, rest.end);
        done.right_results += answer.fault.grade <= JUDGE_FORM;
        done.has_answers |= answer.fault.grade != JUDGE_MISSING;
        rest.start = answer.rest;
        if (!next && answer.fault.grade < JUDGE_FORM && rest.start == rest.end &&
            rest.end[-1] != '\n')
            check_add_note(verdict, problem_name(current), problem_newline_note(current));
        problem_free(current);
    }
    free(found.starts);
    done.cases = i;
    done.rest = rest;
    return done;
}
