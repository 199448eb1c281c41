/* Builds text in memory: the lines of an answer, and longer pieces that grow as they need. */
#ifndef JUDGE_WRITER_H
#define JUDGE_WRITER_H

#include "grid/buffer.h"

#include <stdbool.h>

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

/* All zeros is empty. Free its buffer when done. */
typedef struct {
    grid_buffer buffer;
    size_t length; /* may be lowered, to take text back */
    bool failed;   /* memory ran out, so something is missing; check once, at the end */
} judge_text;

void judge_append(judge_text *text, const void *bytes, size_t length);
void judge_print(judge_text *text, const char *format, ...) JUDGE_PRINTF(2);

/* The text as a string, which lasts until the text next changes. */
const char *judge_string(const judge_text *text);

#endif
