/* Builds text in memory: the lines of an answer, and longer pieces that grow as they need. */
#ifndef TEXT_WRITER_H
#define TEXT_WRITER_H

#include "grid/buffer.h"
#include "text/message.h"
#include "text/reader.h"
#include "text/span.h"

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

/* Adds from `reader` until the text has at least `length` bytes. False if the input ends first. */
bool text_append_input(text_buffer *text, text_reader *reader, size_t length);

/* Changes each `from` in the text into `to`. */
void text_replace(text_buffer *text, const char *from, const char *to);

/* The text as a string or a span, which lasts until the text next changes. */
const char *text_string(const text_buffer *text);
text_span text_whole(const text_buffer *text);

/* Moves the text to stdout, leaving it empty. text_flush tells whether that worked. */
void text_send(text_buffer *text);

void text_free(text_buffer *text);

/* In show.c, for text that is someone else's. */

/* Writes the first `most` lines, indented, escaped and cut short, and counts the rest. */
void text_show_lines(text_span text, size_t most, text_buffer *shown);

/* Writes `word` so that sh and bash, or on Windows cmd, read it as one word of plain text. What is
 * written is visible and on one line, so it can be shown and pasted. */
void text_shell_word(text_buffer *text, const char *word);

/* The same for the first word of a command that is to be pasted, into PowerShell too. */
void text_shell_program(text_buffer *text, const char *path);

#endif
