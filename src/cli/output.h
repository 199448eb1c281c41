/* Someone's output, as --check reads it: any size, any bytes, in fixed memory. What shows must
 * match; white space is compared on the side, since a slip there gets a milder verdict. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/message.h"
#include "judge/reader.h"
#include "judge/writer.h"

/* From best to worst. A case keeps its first fault of the worst kind. */
typedef enum {
    CLI_RIGHT,
    CLI_NOTE, /* right, with something worth knowing */
    CLI_SPACING,
    CLI_STOPPED,
    CLI_WRONG
} cli_grade;

typedef struct {
    cli_grade grade;
    char text[320];
} cli_fault;

/* Begin with all zeros, a reader, and `gap_ends_line` set. */
typedef struct {
    judge_reader *reader;
    cli_fault fault; /* of the current case */

    /* The white space before the next visible byte, cut off when longer than any right gap. */
    char gap[JUDGE_LINE_MAX];
    size_t gap_length;
    bool gap_ends_line, after_digit;
    char found[CLI_QUOTE_SIZE]; /* the start of the text at the last mark */
    size_t found_length;
    size_t taken; /* bytes since the mark */
    bool mark_starts_line;
} cli_output;

/* The next visible byte, or JUDGE_EOF. */
int cli_output_peek(cli_output *self);

/* Keeps the rest of the line, from the next visible byte, for cli_output_mismatch to quote. */
void cli_output_mark(cli_output *self);

/* Takes what shows of `text`, which is one line or part of one. False at the first difference. */
bool cli_output_match(cli_output *self, const char *text);

/* Takes a number of at most nine digits, without leading zeros. */
bool cli_output_number(cli_output *self, int *number);

/* Takes a line end. Text that runs on is a slip of spacing if `may_run_on`, or else gives false. */
bool cli_output_line_end(cli_output *self, bool may_run_on);

/* Whether the first word of `line` comes next. Takes nothing. */
bool cli_output_sees(cli_output *self, const char *line);

/* Skips to the next line that starts with the first word of `line`. Gives up after a megabyte. */
bool cli_output_find(cli_output *self, const char *line);

/* Records a fault in the current case. */
void cli_output_fault(cli_output *self, cli_grade grade, const char *format, ...) CLI_PRINTF(3);

/* Records that the marked text is not what was `expected`, or that the output stops short of it.
 * Goes back to the mark if it is on this line, as the text may be the next case's answer. */
void cli_output_mismatch(cli_output *self, const char *expected);

/* The same, where what was expected is one exact `line`. */
void cli_output_wrong_line(cli_output *self, const char *line);

#endif
