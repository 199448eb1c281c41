/* Judges the answer to one case. */
#ifndef CHECK_ANSWER_H
#define CHECK_ANSWER_H

#include "judge/diagnosis.h"

typedef struct {
    judge_fault fault;
    const char *note;  /* no fault, but worth knowing; or NULL */
    const char *extra; /* the first line passed that is no part of the answer; or NULL */
    const char *rest;  /* of the output, after the answer */
} check_answer;

/* The part of an output that comes before the next line with a later case's label. */
typedef struct {
    text_span text;
    bool ends_output;
    problem_likeness best;   /* of its lines; only those this good are taken for results */
    const char *results_end; /* none of those comes later */
} check_stretch;

check_stretch check_survey(text_span text, bool ends_output);

/* Judges the very start of `output`, if that leaves no doubt: it is cut short, or it is right and
 * the `next` label follows. `next` is NULL after the last case. */
bool check_in_place(check_answer *answer, const problem_case *current, const char *label,
                    const char *next, text_span output, bool ends_output);

/* Judges the first answer in the stretch. `is_labelled` if its first line bears the label. If it is
 * `all_ours`, no other case's answer lies in it, so a later line with the label may be tried. */
check_answer check_in_stretch(const problem_case *current, const char *label, check_stretch stretch,
                              bool is_labelled, bool all_ours);

#endif
