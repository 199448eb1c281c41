/* Someone's output, as --check reads it: any size, any bytes, in fixed memory. What shows must
 * match; white space is compared on the side, since a slip there gets a milder verdict. */
#ifndef JUDGE_MATCHER_H
#define JUDGE_MATCHER_H

#include "judge/quote.h"
#include "judge/reader.h"
#include "judge/writer.h"

/* From best to worst; a note is no fault. A case keeps its first fault of the worst kind. */
typedef enum { JUDGE_RIGHT, JUDGE_NOTE, JUDGE_SPACING, JUDGE_STOPPED, JUDGE_WRONG } judge_grade;

typedef struct {
    judge_grade grade;
    char text[320];
} judge_fault;

typedef struct judge_matcher judge_matcher;

/* Returns NULL if memory runs out. Release it with free. */
judge_matcher *judge_matcher_new(judge_reader *reader);

/* The fault of the current case, for the caller to read and reset. */
judge_fault *judge_matcher_result(judge_matcher *self);

/* The last byte of the white space before the next visible one, or 0 if there is none. */
int judge_matcher_gap_end(const judge_matcher *self);

/* The next visible byte, or JUDGE_EOF. */
int judge_matcher_peek(judge_matcher *self);

/* Keeps the rest of the line, from the next visible byte, for judge_matcher_mismatch to quote. */
void judge_matcher_mark(judge_matcher *self);

/* Takes what shows of `text`, which is one line or part of one. False at the first difference. */
bool judge_matcher_match(judge_matcher *self, const char *text);

/* Takes a number of at most nine digits, without leading zeros. */
bool judge_matcher_number(judge_matcher *self, int *number);

/* Takes a line end. Text that runs on is a slip of spacing if `may_run_on`, or else gives false. */
bool judge_matcher_line_end(judge_matcher *self, bool may_run_on);

/* Whether the first word of `line` comes next. Takes nothing. */
bool judge_matcher_sees(judge_matcher *self, const char *line);

/* Skips to the next line that starts with the first word of `line`. Gives up after a megabyte. */
bool judge_matcher_find(judge_matcher *self, const char *line);

/* Records a fault in the current case. */
void judge_matcher_fault(judge_matcher *self, judge_grade grade, const char *format, ...)
    JUDGE_PRINTF(3);

/* Records that the marked text is not what was `expected`, or that the output stops short of it.
 * Goes back to the mark if it is on this line, as the text may be the next case's answer. */
void judge_matcher_mismatch(judge_matcher *self, const char *expected);

/* The same, where what was expected is one exact `line`. */
void judge_matcher_wrong_line(judge_matcher *self, const char *line);

#endif
