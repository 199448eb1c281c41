/* The steps behind check_output, from the smallest up. Only this folder uses them. */
#ifndef CHECK_STEPS_H
#define CHECK_STEPS_H

#include "check/check.h"

/* compare.c: what shows must match. White space is compared on the side, for a milder verdict. */

typedef struct {
    enum { CHECK_DIFFERENT, CHECK_CUT_SHORT, CHECK_SAME } how;
    judge_fault spacing; /* if the same: the first gap that differs, or JUDGE_RIGHT */
    const char *rest;    /* if the same: what follows it, from the start of its line */
} check_match;

/* Compares `right` with the start of `theirs`. The last line end may be missing. */
check_match check_compare(text_span right, text_span theirs);

/* Whether an output may end with this, in place of one line end or after it. */
bool check_is_allowed_ending(text_span ending);

/* find.c: finds answers by their labels, in an output that has extra lines or lacks some. */

/* Takes the next line that has text off `output`. False if there is none. */
bool check_next_line(text_span *output, problem_line *line);

/* Returns an array, for the caller to free, that gives for each label from `first` on the line of
 * `output` where its answer starts, or NULL. The lines are in the order of the labels. */
const char **check_find_labels(const cases_batch *labels, size_t first, text_span output);

bool check_has_label(text_span output, const char *label);

/* Whether the first result has a label that no case has, as when they are counted from 0. */
bool check_starts_astray(const cases_batch *labels, text_span output);

/* answer.c: judges the answer to one case. */

typedef struct {
    judge_fault fault;
    const char *note;  /* no fault, but worth knowing; or NULL */
    const char *extra; /* the first line passed that is no part of the answer; or NULL */
    const char *rest;  /* of the output, after the answer */
    text_span result;  /* from its first result to its last, without any name; may be empty */
    bool is_doubtful;  /* it fails, but what was taken for its result may be debug output */
} check_answer;

/* The part of an output that comes before the next line with a later case's label. */
typedef struct {
    text_span text;
    bool ends_output;
    problem_likeness best;   /* of its lines; only those this good are taken for results */
    const char *results_end; /* none of those comes later */

    /* check_survey leaves these false. */
    bool starts_with_label; /* of the case that is being judged */
    bool has_one_case;      /* no other case's answer lies in it */
} check_stretch;

check_stretch check_survey(text_span text, bool ends_output);

/* Judges the very start of `output`, if that leaves no doubt: it is cut short, or it is right and
 * the `next` label follows. `next` is NULL after the last case. */
bool check_in_place(check_answer *answer, const problem_case *current, const char *label,
                    const char *next, text_span output, bool ends_output);

/* Judges the first answer in the stretch; or if that fails, a later one that has the label. */
check_answer check_in_stretch(const problem_case *current, const char *label,
                              check_stretch stretch);

/* verdict.c: adds the answers up. */

/* Whether some result so far is wrong, missing, cut short or unclear. */
bool check_has_failed(const check_verdict *verdict);

/* Counts the next case, whose name may be "". What is added after this is about that case. */
void check_add_case(check_verdict *verdict, const char *name, const judge_fault *fault);
void check_add_note(check_verdict *verdict, const char *name, const char *note); /* or NULL */

/* Counts the next case as one that does not pass, though its `result` may be debug output. */
void check_add_doubtful_case(check_verdict *verdict, text_span result);

/* Adds the first line of `text` as one that comes after the cases so far. */
void check_add_extra(check_verdict *verdict, text_span text);

/* Adds a fault of case `number`; or with 0 and no name, of the output as a whole. */
void check_add_fault(check_verdict *verdict, uint64_t number, const char *name,
                     const judge_fault *fault);

/* round.c: judges the cases and the output that are in memory. */

/* How an output writes its results. */
typedef enum {
    CHECK_LABELLED, /* some are surely results, so a bare number is none */
    CHECK_BARE,     /* none is, so the bare numbers are the results */
    CHECK_CROWDED,  /* the same, but some of them are likely to be debug output */
    CHECK_ONE_LINE  /* the only line is bare, and may hold the results of several cases */
} check_style;

/* The next cases to judge, each with its label, and the output that is left for them. */
typedef struct {
    cases_batch cases, labels;
    text_buffer output;
    const char *judge; /* or NULL */
    bool has_last_case, has_output_end;
    check_style style; /* as the first window shows it */
} check_window;

typedef struct {
    size_t cases;         /* that were judged */
    text_span rest;       /* of the output */
    size_t right_results; /* in any form, and under any label */
    bool has_answers;     /* right or wrong */
    bool by_order;        /* as it was asked */
} check_progress;

/* Adds up to `most` cases to the verdict, pairing answers with them by label or `by_order`. It
 * stops half way through an output that is incomplete, so that no answer is cut off. Unless
 * `answers` is NULL, it gets the answer to each of those cases. */
check_progress check_round(check_verdict *verdict, const check_window *seen, size_t most,
                           bool by_order, check_answer *answers);

/* doubt.c: tells where a result may be debug output. */

/* If the output is just the right results of all the cases, bare and on one line, gives each a line
 * of its own. Only their form is then found wrong. */
void check_part_results(check_window *seen);

check_style check_style_of(const check_window *seen);

/* Whether the result is one or two numbers with no label. */
bool check_is_bare(text_span result);

/* Whether the stretch of one case has more than one thing that could be its result. */
bool check_has_rival(const problem_case *current, const char *label, check_stretch stretch);

/* output.c: moves the window over both files. */

/* The name of a case that has one; or else its number as a label, written into `room`. */
enum { CHECK_LABEL_SIZE = 32 };
const char *check_label_of(const problem_case *current, uint64_t number,
                           char room[CHECK_LABEL_SIZE]);

/* Adds the next piece of the output to the window, or finds that it has ended. */
void check_read_more(check_window *seen, text_reader *output);

/* Gives the answer to each case of a window that holds the whole of both files.
 * Its style must be set. */
void check_find_answers(const check_window *seen, check_answer *answers);

#endif
