/* Reads the words of a judge's input, counts its lines, and remembers what went wrong.
 * It never prints, and never looks past the byte it needs: a pasted sample needs no Ctrl-D. */
#ifndef TEXT_READER_H
#define TEXT_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_EOF = -1, TEXT_WORD_MAX = 40 };

/* Begin with all zeros and a refill function. */
typedef struct text_reader {
    /* Points `next` and `end` at one or more new bytes, or returns false from then on. */
    bool (*refill)(struct text_reader *reader);
    void *source; /* for refill's own use */
    const unsigned char *next, *end;
    uint64_t lines; /* line ends passed */

    /* After a failure: what should have come, as a printf format that may print `limit`. */
    const char *expected;
    long limit;
    /* The first bytes taken since the last skip, which is how the offending word began. */
    size_t length;
    char word[TEXT_WORD_MAX];

    /* The start of a title that was skipped above the input, and its line; 0 if there was none. */
    char title[TEXT_WORD_MAX + 1];
    uint64_t title_line;
} text_reader;

/* Whether `byte` is white space within a line; whether it ends a line; whether it ends a word. */
bool text_is_blank(int byte);
bool text_ends_line(int byte);
bool text_ends_word(int byte);

/* The next byte, or TEXT_EOF. */
int text_peek(text_reader *reader);

/* Takes the byte that was just peeked at, which is no line end, and peeks at the next. */
int text_take(text_reader *reader);

/* Skip white space, within the line or across lines, and peek at what follows. */
int text_skip_blanks(text_reader *reader);
int text_skip_lines(text_reader *reader);

/* Records what was expected, and returns false. */
bool text_fail(text_reader *reader, const char *expected);

/* Reads the line's next word as digits with a value from `low` to `high`, or fails. */
bool text_number(text_reader *reader, long *value, long low, long high, const char *expected);

/* Reads the rest of the line, which has text, and trims it. Fails at a NUL, and if more than `most`
 * bytes remain, unless it `may_cut` them off. */
bool text_line(text_reader *reader, char *line, size_t most, bool may_cut, const char *expected);

/* Fails unless the rest of the line is blank. */
bool text_line_end(text_reader *reader, const char *expected);

#endif
