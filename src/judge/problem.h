/* All that the command line needs from a problem. A program links exactly one, which defines
 * everything declared here. A function that writes to a judge_text reports a lack of memory by
 * setting its `failed`. */
#ifndef JUDGE_PROBLEM_H
#define JUDGE_PROBLEM_H

#include "judge/matcher.h"
#include "judge/shrink.h"

/* A generated file repeats its families of cases after this many. */
enum { PROBLEM_ROUND = 50 };

typedef struct {
    const char *program;
    const char *summary;       /* what --help says the program does */
    const char *noun;          /* what messages call a case */
    const char *const *judges; /* the values of --judge, then NULL; or NULL for no such option */
    const char *opening;       /* what starts an input: a printf format, given the count */
    const char *closing;       /* what ends one */
    /* Writes the case that takes longest at the judge; NULL if generated ones are as hard. */
    void (*write_largest)(judge_text *text);
} problem_facts;
extern const problem_facts problem;

/* The one case in memory. Each input needs a new one, which then holds its cases in turn.
 * `judge` is one of `judges`, or NULL if none was named. Returns NULL if memory runs out. */
typedef struct problem_case problem_case;
problem_case *problem_new(const char *judge, bool fast_paths);
void problem_free(problem_case *self); /* takes NULL too */

/* Reads what leads up to the next case, with its name if it has one, or finds that none follows. */
judge_status problem_next(problem_case *self, judge_reader *reader);

/* The name that problem_next read, or "". */
const char *problem_name(const problem_case *self);

/* Reads the rest of that case, up to the end of its last line. */
judge_status problem_read(problem_case *self, judge_reader *reader);

/* Searches the case just read. False if memory runs out. */
bool problem_solve(problem_case *self);

/* Writes line `index` of a solved case's answer. False past the last. */
bool problem_answer(const problem_case *self, size_t index, char line[JUDGE_LINE_MAX]);

/* Writes case `index`, from 0, of the input that `seed` names. */
void problem_generate(problem_case *current, uint64_t seed, uint64_t index, judge_text *text);

/* What tells one case's answer from another's, such as "#7" or a maze's name. */
typedef char problem_label[JUDGE_LINE_MAX];

/* Writes this case's label, and the next one's or "". May look ahead in the input. */
void problem_labels(const problem_case *self, judge_reader *input, problem_label own,
                    problem_label next);

/* Where a line of someone's output bears `label`, or NULL. */
const char *problem_find_label(const char *line, const char *label);

/* Whether such a line seems to hold a result, right or wrong, rather than a name or debug text. */
bool problem_is_result(const char *line, bool indented);

/* Reads someone's answer to a solved case, and records what it finds in `output`. It moves past
 * the answer; past one that fails, at least a line. `next` is the label that follows. */
void problem_check(const problem_case *current, judge_matcher *output, const char *next);

/* NULL; or for a case that the judge seems never to ask, a string constant that says so. */
const char *problem_caveat(const problem_case *self);

/* Writes a picture of a solved case, which the legend explains. `brief` leaves out the tables. */
void problem_draw(problem_case *current, bool brief, judge_text *text);
extern const char problem_legend[];

/* Offers `trial` smaller versions of a solved case, each building on the last one that still
 * failed. `text` is the case with one space between words. One inside the judge's limits stays
 * inside them. Calling this again on the result may find more. */
void problem_shrink(const problem_case *current, const char *text, judge_trial *trial);

#endif
