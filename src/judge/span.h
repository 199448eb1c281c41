/* A stretch of someone else's text. It may hold any bytes, NUL too, so it is no C string. */
#ifndef JUDGE_SPAN_H
#define JUDGE_SPAN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start, *end; /* `end` is just past the last byte */
} judge_span;

judge_span judge_span_of(const char *string);
size_t judge_length(judge_span text);

/* Orders two spans as memcmp does; 0 if they hold the same bytes. */
int judge_order(judge_span a, judge_span b);

bool judge_is_ascii(judge_span text);

/* The first byte of `text` that is not one of `set`, or its end. */
const char *judge_skip(judge_span text, const char *set);

/* The first byte that is not white space, or the end. */
const char *judge_skip_space(judge_span text);

/* `text` less the white space at both ends. */
judge_span judge_trim(judge_span text);

/* Takes the first line off `text`, and returns it without its line end. */
judge_span judge_take_line(judge_span *text);

#endif
