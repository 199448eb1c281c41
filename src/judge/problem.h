/* All that the rest needs from a problem. A program links exactly one, which defines all this. */
#ifndef JUDGE_PROBLEM_H
#define JUDGE_PROBLEM_H

#include "judge/canvas.h"
#include "judge/fault.h"
#include "judge/random.h"
#include "judge/shrink.h"

/* What came of trying to read a case. */
typedef enum {
    JUDGE_CASE,
    JUDGE_DONE,
    JUDGE_NO_END, /* the input stops after a whole case, without its closing word */
    JUDGE_BAD_INPUT,
    JUDGE_NO_MEMORY
} judge_status;

/* Room for any line of an answer, with its line end and NUL. */
enum { JUDGE_LINE_MAX = 1026 };

typedef struct {
    const char *program;
    const char *summary;       /* what --help says the program does */
    const char *noun;          /* what messages call a case */
    const char *const *judges; /* the values of --judge, then NULL; or NULL for no such option */
    const char *opening;       /* what starts an input: a printf format, given the count */
    const char *closing;       /* what ends one */

    const char *label;         /* of a case with no name: a printf format, given its number */
    bool forgives_blank_end;   /* empty lines after the last answer are no fault */
    const char *line_rule;     /* where a result breaks into lines; NULL if it has only one */
    const char *newline_judge; /* of `judges`, the one that requires a final newline */
    const char *newline_note;  /* NULL; or what to say of an output that lacks one */
    const char *plain_name;    /* one that trips no solution; NULL if cases have no names */
    const char *endless_loop;  /* NULL; or a likely way to write one in this problem */
    const char *repeated_work; /* a likely way to search the same thing twice */
} problem_facts;
extern const problem_facts problem;

/* The one case in memory. Each input needs a new one, which then holds its cases in turn.
 * `judge` is one of `judges`, or NULL if none was named. Quits if memory runs out. */
typedef struct problem_case problem_case;
problem_case *problem_new(const char *judge, bool fast_paths);
void problem_free(problem_case *self);

/* What to tell someone who gives a file of answers as the input. */
#define PROBLEM_ADVICE_ON_ANSWERS                                                                  \
    "these are answers: give the input file, or judge them with --check INPUT OUTPUT"

/* Reads what leads up to the next case, with its name if it has one, or finds that none follows. */
judge_status problem_next(problem_case *self, text_reader *reader);

/* The name that problem_next read, or "". */
const char *problem_name(const problem_case *self);

/* Reads the rest of that case, up to the end of its last line. */
judge_status problem_read(problem_case *self, text_reader *reader);

/* Searches the case just read. False if memory runs out. */
bool problem_solve(problem_case *self);

/* Writes line `index` of a solved case's answer. False past the last. */
bool problem_answer(const problem_case *self, size_t index, char line[JUDGE_LINE_MAX]);

/* The rest is what it takes to find out why someone's solution fails. Each case given here has been
 * solved. These functions quit if memory runs out. */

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

/* Whether `line` can be more of the same result, right or wrong, as the line `before` it. */
bool problem_goes_on(const problem_case *current, text_span before, text_span line);

/* Naming a known mistake. */

/* What a solution printed for one case. */
typedef struct {
    problem_case *solved;
    const char *label;
    text_span text;  /* without a maze's name, or the debug lines around it; empty if it has none */
    bool may_be_cut; /* the output ends there, with no line end */
} problem_result;

typedef struct {
    char text[512];      /* "" if none is named */
    bool replaces_fault; /* what problem_explain says of such an answer would mislead */
} problem_mistake;

/* With fewer answers than this, different mistakes look alike. */
enum { PROBLEM_EVIDENCE = 40 };

/* A printf format, given the number of answers and what that search does. */
#define PROBLEM_MATCH "Its %lu answers match a search that %s"

/* Names, on one line, the one known mistake that gives all of these results to a round of generated
 * cases. It names none if they are all right. */
problem_mistake problem_name_mistake(const problem_result *results, size_t count);

/* Showing cases. */

/* What the marks in a drawing mean, then NULL. */
extern const char *const problem_legend[];

/* Writes a picture, and returns which lines of the legend it needs: bit 0 for the first.
 * A `brief` one has no tables, and shows the whole case in 80 columns or else writes nothing. */
unsigned problem_draw(problem_case *current, bool brief, text_buffer *text);

/* Writes `text`, the case as input; or for a wide map, a list or a count of its pipes. */
void problem_show(const problem_case *current, const char *text, text_buffer *shown);

#endif
