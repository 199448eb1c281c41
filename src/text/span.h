/* A stretch of someone else's text. It may hold any bytes, NUL too, so it is no C string. */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start, *end; /* `end` is just past the last byte */
} text_span;

text_span text_span_of(const char *string);
size_t text_length(text_span text);

/* Orders two spans as memcmp does; 0 if they hold the same bytes. */
int text_order(text_span a, text_span b);

bool text_is_ascii(text_span text);

/* The first `words` in `text`, or NULL. */
const char *text_find(text_span text, const char *words);

/* The first byte of `text` that is not one of `set`, or its end. */
const char *text_skip(text_span text, const char *set);

/* The first byte that is not white space, or the end. */
const char *text_skip_space(text_span text);

/* `text` less the white space at both ends. */
text_span text_trim(text_span text);

/* Takes the first line off `text`, and returns it without its line end. */
text_span text_take_line(text_span *text);
size_t text_count_lines(text_span text);

#endif
