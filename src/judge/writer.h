/* Builds text in memory: the lines of an answer, and longer pieces that grow as they need. */
#ifndef JUDGE_WRITER_H
#define JUDGE_WRITER_H

#include "grid/buffer.h"
#include "judge/reader.h"
#include "judge/span.h"

#ifdef __GNUC__
#define JUDGE_PRINTF(at) __attribute__((format(__printf__, at, (at) + 1)))
#else
#define JUDGE_PRINTF(at)
#endif

/* Room for any line of an answer, with its line end and NUL. */
enum { JUDGE_LINE_MAX = 1026 };

/* At a fraction of printf's cost, each writes at `end`, adds a NUL, and returns its address. */
char *judge_put(char *end, const char *text);
char *judge_put_number(char *end, long number); /* not negative */

/* All zeros is empty. Adding to it quits if memory runs out. */
typedef struct {
    grid_buffer buffer;
    size_t length; /* may be lowered, to take text back */
} judge_text;

void judge_append(judge_text *text, judge_span more);
void judge_print(judge_text *text, const char *format, ...) JUDGE_PRINTF(2);

/* Adds from `reader` until the text has at least `length` bytes. False if the input ends first. */
bool judge_append_input(judge_text *text, judge_reader *reader, size_t length);

/* The text as a string or a span, which lasts until the text next changes. */
const char *judge_string(const judge_text *text);
judge_span judge_whole(const judge_text *text);

/* Moves the text to stdout, leaving it empty. judge_flush tells whether that worked. */
void judge_send(judge_text *text);

void judge_free(judge_text *text);

#endif
