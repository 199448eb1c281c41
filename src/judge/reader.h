/* Reads the words of a judge's input, counts its lines, and remembers what went wrong.
 * It never prints, and never looks past the byte it needs: a pasted sample needs no Ctrl-D. */
#ifndef JUDGE_READER_H
#define JUDGE_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { JUDGE_EOF = -1, JUDGE_WORD_MAX = 40 };

/* What came of trying to read a case. */
typedef enum {
    JUDGE_CASE,
    JUDGE_DONE,
    JUDGE_NO_END, /* the input stops after a whole case, without its closing word */
    JUDGE_BAD_INPUT,
    JUDGE_NO_MEMORY
} judge_status;

/* Begin with all zeros and a refill function. */
typedef struct judge_reader {
    /* Points `next` and `end` at one or more new bytes, or returns false from then on. */
    bool (*refill)(struct judge_reader *reader);
    void *source; /* for refill's own use */
    const unsigned char *next, *end;
    uint64_t lines; /* line ends passed */

    /* After a failure: what should have come, as a printf format that may print `limit`. */
    const char *expected;
    long limit;
    /* The first bytes taken since the last skip, which is how the offending word began. */
    size_t length;
    char word[JUDGE_WORD_MAX];

    /* The start of a title that was skipped above the input, and its line; 0 if there was none. */
    char title[JUDGE_WORD_MAX + 1];
    uint64_t title_line;
} judge_reader;

/* Whether `byte` is white space within a line; whether it ends a line; whether it ends a word. */
bool judge_is_blank(int byte);
bool judge_ends_line(int byte);
bool judge_ends_word(int byte);

/* The next byte, or JUDGE_EOF. */
int judge_peek(judge_reader *reader);

/* Takes the byte that was just peeked at, which is no line end, and peeks at the next. */
int judge_take(judge_reader *reader);

/* Skip white space, within the line or across lines, and peek at what follows. */
int judge_skip_blanks(judge_reader *reader);
int judge_skip_lines(judge_reader *reader);

/* Records what was expected, and returns false. */
bool judge_fail(judge_reader *reader, const char *expected);

/* Reads the line's next word as digits with a value from `low` to `high`, or fails. */
bool judge_number(judge_reader *reader, long *value, long low, long high, const char *expected);

/* Reads the rest of the line, which has text, and trims it. Fails at a NUL, and if more than `most`
 * bytes remain, unless it `may_cut` them off. */
bool judge_line(judge_reader *reader, char *line, size_t most, bool may_cut, const char *expected);

/* Fails unless the rest of the line is blank. */
bool judge_line_end(judge_reader *reader, const char *expected);

#endif
