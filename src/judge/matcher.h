/* Someone's output, of any size and any bytes, compared with what it should be. What shows must
 * match; white space is compared on the side, since a slip there gets a milder verdict. */
#ifndef JUDGE_MATCHER_H
#define JUDGE_MATCHER_H

#include "judge/quote.h"
#include "judge/reader.h"

/* An answer passes if its grade is below JUDGE_FORM. It keeps its first fault of the last kind. */
typedef enum {
    JUDGE_RIGHT,
    JUDGE_SPACING,
    JUDGE_EXTRA,   /* right, but with lines that are no part of it */
    JUDGE_FORM,    /* the right result, written another way */
    JUDGE_STOPPED, /* the output ends where it should go on */
    JUDGE_MISSING, /* what stands there is no answer to this case */
    JUDGE_WRONG
} judge_grade;

enum { JUDGE_NOTES_MAX = 2, JUDGE_FAULT_SIZE = 320 };

typedef struct {
    judge_grade grade;
    char text[JUDGE_FAULT_SIZE];
    char extra[JUDGE_QUOTE_SIZE];       /* the first extra line, quoted; or "" */
    const char *notes[JUDGE_NOTES_MAX]; /* no faults, but worth knowing */
} judge_finding;

/* Returns NULL if memory runs out. If it runs out later, the output seems to end there, and
 * judge_matcher_free returns false. */
typedef struct judge_matcher judge_matcher;
judge_matcher *judge_matcher_new(judge_reader *reader);
bool judge_matcher_free(judge_matcher *self);

/* Moving about. Text is kept from the start of the current answer, so any place since can be
 * tried again. */

/* Starts the next answer, which makes every earlier place void. */
void judge_matcher_begin(judge_matcher *self);
size_t judge_matcher_place(const judge_matcher *self);
void judge_matcher_go(judge_matcher *self, size_t place);

/* Goes to the next line that has text. False, without moving, if there is none within reach: 16 MB
 * from the start of the answer, and far less once searches have often found nothing. */
bool judge_matcher_next_line(judge_matcher *self);

/* Goes past the line of the next visible byte, or past a kilobyte of a long one. */
void judge_matcher_pass_line(judge_matcher *self);

/* Looking ahead. */

/* The next visible byte, or JUDGE_EOF. Over 16 MB of white space ends the output, as endless. */
int judge_matcher_peek(judge_matcher *self);
bool judge_matcher_is_endless(const judge_matcher *self);

/* Whether any white space comes before that byte. */
bool judge_matcher_has_gap(judge_matcher *self);

/* How many blanks stand before that byte on its line; -1 if other text does. */
int judge_matcher_indent(judge_matcher *self);

/* Marks that byte as the start of what was found, and returns its line from there on, trimmed and
 * cut to fit JUDGE_LINE_MAX, with ? for a NUL. The string lasts until the next mark. */
const char *judge_matcher_mark(judge_matcher *self);

/* The place of a byte in that string; and the marked line, quoted for a message. */
size_t judge_matcher_place_of(const judge_matcher *self, const char *in_line);
const char *judge_matcher_found(judge_matcher *self, char quote[JUDGE_QUOTE_SIZE]);

/* Whether judge_matcher_match would take `text`, which is not empty. */
bool judge_matcher_sees(judge_matcher *self, const char *text);

/* Taking text. */

/* Takes what shows of `text`, which is one line or part of one. False at the first difference. */
bool judge_matcher_match(judge_matcher *self, const char *text);

/* Takes a number of at most nine digits, without leading zeros. */
bool judge_matcher_number(judge_matcher *self, int *number);

/* Takes a line end. Text that runs on is a slip of spacing if `may_run_on`, or else gives false. */
bool judge_matcher_line_end(judge_matcher *self, bool may_run_on);

/* Takes the rest of the output, if that is only empty lines. */
bool judge_matcher_empty_end(judge_matcher *self);

/* Recording what was found. */

const judge_finding *judge_matcher_finding(const judge_matcher *self);

/* Goes to `place`, and forgets what was found. */
void judge_matcher_restart(judge_matcher *self, size_t place);

void judge_matcher_fault(judge_matcher *self, judge_grade grade, const char *format, ...)
    JUDGE_PRINTF(3);

/* The marked text is not what was `expected`; or, whatever `grade` is, the output stops short. */
void judge_matcher_mismatch(judge_matcher *self, judge_grade grade, const char *expected);

/* The same, where what was expected is one exact `line`. */
void judge_matcher_wrong_line(judge_matcher *self, judge_grade grade, const char *line);

/* The line at `place` is an extra one. */
void judge_matcher_extra(judge_matcher *self, size_t place);

/* `note` must be a string constant. */
void judge_matcher_note(judge_matcher *self, const char *note);

#endif
