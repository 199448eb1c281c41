/* The other half of a problem: what it takes to find out why someone's solution fails.
 * Each case given here has been solved. These functions quit if memory runs out. */
#ifndef JUDGE_DIAGNOSIS_H
#define JUDGE_DIAGNOSIS_H

#include "judge/problem.h"
#include "judge/tools.h"

/* Making cases. */

/* Writes case `index`, from 0, of the input that `seed` names. The kinds repeat after a round. */
enum { PROBLEM_ROUND = 50 };
void problem_generate(problem_case *current, uint64_t seed, uint64_t index, text_buffer *text);

/* Writes case `index` of the hardest that the judge may ask. False past the last. */
bool problem_generate_hardest(size_t index, text_buffer *text);

/* Offers `trial` smaller versions of a case, each building on the last one that still failed.
 * `text` is the case with one space between words. One inside the judge's limits stays inside
 * them. Calling this again on the result may find more. */
void problem_shrink(const problem_case *current, const char *text, const judge_trial *trial);

/* Whether a case is larger than the judge's limits allow. */
bool problem_is_oversize(const problem_case *self);

/* NULL; or for a case that the judge seems never to ask, a string constant that says so. */
const char *problem_caveat(const problem_case *self);

/* Checking answers. A case's label is its name, or else its number, as in "#7". */

typedef enum { PROBLEM_OTHER_TEXT, PROBLEM_MAYBE_RESULT, PROBLEM_RESULT } problem_likeness;

typedef struct {
    text_span text;            /* without its line end */
    text_span label;           /* the part that would be a label, if any case had it; or empty */
    problem_likeness likeness; /* to a result, right or wrong, rather than a name or debug text */
} problem_line;

/* The first line of some output. Where answers run together, it ends with the first of them. */
problem_line problem_first_line(text_span output);

/* Writes the right answer that is most like the start of `theirs`. Returns NULL, or a string
 * constant that is worth telling someone who gave that answer. */
const char *problem_nearest_answer(const problem_case *current, const char *label, text_span theirs,
                                   text_buffer *answer);

/* What is wrong with `theirs`, which is all the text of one answer, and more than spacing is. */
judge_fault problem_explain(const problem_case *current, const char *label, text_span theirs);

/* NULL, or what to tell someone whose output has no final newline. */
const char *problem_newline_note(const problem_case *self);

/* Showing cases. */

/* What the marks in a drawing mean, then NULL. */
extern const char *const problem_legend[];

/* Writes a picture, and returns which lines of the legend it needs: bit 0 for the first.
 * A `brief` one has no tables, and shows the whole case in 80 columns or else writes nothing. */
unsigned problem_draw(problem_case *current, bool brief, text_buffer *text);

/* Writes `text`, the case as input; or for a wide map, a list or a count of its pipes. */
void problem_show(const problem_case *current, const char *text, text_buffer *shown);

#endif
