/* Reading, holding and writing text. Each part uses only those above it here. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "grid/buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* reader.c: reads the words of a judge's input, counts its lines, and remembers what went wrong.
 * It never prints, and never looks past the byte it needs: a pasted sample needs no Ctrl-D. */

enum { TEXT_EOF = -1, TEXT_WORD_MAX = 40 };

/* A way to give the wrong thing as input: what was expected in its place, and what to do. */
typedef struct {
    const char *expected, *advice;
} text_mix_up;

/* A line that looks like a mix-up. It may yet be a title or a name, so it is no error in itself. */
typedef struct {
    const text_mix_up *mix_up; /* NULL if no line is suspected */
    uint64_t line;
    char start[TEXT_WORD_MAX + 1];
} text_suspect;

/* Begin with all zeros and a refill function; or with none, and the whole text. */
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

    text_suspect suspect; /* what to blame if the first case cannot be read */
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

/* A second reader, of what this one holds of its line. Reading from it takes nothing from this. */
text_reader text_look_ahead(const text_reader *reader);

/* Makes the rest of the line the suspect, unless there is one already. */
void text_suspect_line(text_reader *reader, const text_mix_up *mix_up);

/* span.c: a stretch of someone else's text. It may hold any byte, even NUL, so is no C string. */

typedef struct {
    const char *start, *end; /* `end` is just past the last byte */
} text_span;

text_span text_span_of(const char *string);
size_t text_length(text_span text);

/* Orders two spans as memcmp does; 0 if they hold the same bytes. */
int text_order(text_span a, text_span b);

/* Stirs `text` into `hash`, by the FNV-1a method. */
uint32_t text_hash(uint32_t hash, text_span text);

bool text_starts_with(text_span text, const char *words);
bool text_is_ascii(text_span text);

/* The first `words` in `text`, or NULL. */
const char *text_find(text_span text, const char *words);

/* The first byte of `text` that is not one of `set`, or its end. */
const char *text_skip(text_span text, const char *set);

/* The first byte that is not white space, or the end. */
const char *text_skip_space(text_span text);

/* Whether it holds nothing but white space, or nothing at all. */
bool text_is_all_space(text_span text);

/* `text` less the white space at both ends. */
text_span text_trim(text_span text);

/* Takes the first line off `text`, and returns it without its line end. */
text_span text_take_line(text_span *text);
size_t text_count_lines(text_span text);
const char *text_line_start(text_span text, const char *at); /* of the line that `at` is in */

/* quote.c: other people's text, made safe to show. */

enum { TEXT_QUOTE_SIZE = 80 };

/* The length of the first character of `chars`, which gets its `code`; or 0 if it is not UTF-8. */
size_t text_decode(text_span chars, unsigned long *code);

/* The same, but 0 also if a terminal would not show it. */
size_t text_visible(text_span chars);

/* Copies as much of `text` as fits into `room` bytes, as a string, with \xFF for each byte that
 * would not show. Returns "..." if it had to leave some out, and otherwise "". */
const char *text_escape(char *string, size_t room, text_span text);

/* The same between quotation marks, with any "..." after them. Returns `quote`. */
const char *text_quote(char quote[TEXT_QUOTE_SIZE], text_span text);
const char *text_quote_within(char quote[TEXT_QUOTE_SIZE], size_t room, text_span text);

/* Quotes the first line that has text, without its indent. */
const char *text_quote_line(char quote[TEXT_QUOTE_SIZE], text_span text);

/* message.c: what the programs say on stderr: always whole lines, never a raw control byte. */

#ifdef __GNUC__
#define TEXT_PRINTF(at) __attribute__((format(__printf__, at, (at) + 1)))
#define TEXT_NO_RETURN __attribute__((noreturn))
#else
#define TEXT_PRINTF(at)
#define TEXT_NO_RETURN
#endif

/* Sets the program's name, and its exit code on quitting. */
void text_speak_as(const char *name, int code);

/* Prints one line after the program's name, and after the answers so far. */
void text_complain(const char *format, ...) TEXT_PRINTF(1);

/* The one way out of a mode that cannot go on. */
void text_quit(const char *format, ...) TEXT_PRINTF(1) TEXT_NO_RETURN;

/* Quits for lack of memory; or only if `memory` is NULL, and otherwise returns it. */
void text_no_memory(void) TEXT_NO_RETURN;
void *text_need(void *memory);

/* Whether everything printed has reached stdout. Complains if not. */
bool text_flush(void);

/* writer.c: builds text in memory: the lines of an answer, and longer pieces that grow. */

/* At a fraction of printf's cost, each writes at `end`, adds a NUL, and returns its address. */
char *text_put(char *end, const char *text);
char *text_put_number(char *end, long number); /* not negative */

/* All zeros is empty. Adding to it quits if memory runs out. */
typedef struct {
    grid_buffer buffer;
    size_t length; /* may be lowered, to take text back */
} text_buffer;

void text_append(text_buffer *text, text_span more);
void text_print(text_buffer *text, const char *format, ...) TEXT_PRINTF(2);

/* Changes each `from` in the text into `to`. */
void text_replace(text_buffer *text, const char *from, const char *to);

/* The text as a string or a span, which lasts until the text next changes. */
const char *text_string(const text_buffer *text);
text_span text_whole(const text_buffer *text);

/* Moves the text to stdout, leaving it empty. text_flush tells whether that worked. */
void text_send(text_buffer *text);

void text_free(text_buffer *text);

/* In show.c, for text that is someone else's. */

/* Writes the first `most` lines, indented, escaped and cut short, and counts the rest. A tab is
 * shown as a space. */
void text_show_lines(text_span original, size_t most, text_buffer *shown);

/* Writes `word` so that sh and bash, or on Windows cmd, read it as one word of plain text. What is
 * written is visible and on one line, so it can be shown and pasted. */
void text_shell_word(text_buffer *text, const char *word);

/* The same for the first word of a command that is to be pasted, into PowerShell too. */
void text_shell_program(text_buffer *text, const char *path);

#endif
