#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

char *text_put(char *end, const char *text) {
    while ((*end = *text++) != '\0')
        end++;
    return end;
}

char *text_put_number(char *end, long number) {
    char digits[21];
    char *first = digits + 20;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return text_put(end, first);
}

/* Adds `length` bytes, with room for a NUL after them, and returns where they start. */
static char *extend(text_buffer *text, size_t length) {
    char *start = text_need(grid_buffer_reserve(&text->buffer, text->length + length + 1, 1));
    text->length += length;
    return start + text->length - length;
}

void text_append(text_buffer *text, text_span more) {
    memcpy(extend(text, text_length(more)), more.start, text_length(more));
}

void text_print(text_buffer *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        text_no_memory();
    char *end = extend(text, (size_t)length);
    va_start(arguments, format);
    (void)vsnprintf(end, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void text_replace(text_buffer *text, const char *from, const char *to) {
    text_buffer changed = {0};
    text_span rest = text_whole(text);
    for (const char *found; (found = text_find(rest, from)) != NULL;
         rest.start = found + strlen(from)) {
        text_append(&changed, (text_span){rest.start, found});
        text_append(&changed, text_span_of(to));
    }
    text_append(&changed, rest);
    text_free(text);
    *text = changed;
}

const char *text_string(const text_buffer *text) {
    char *start = text->buffer.items;
    if (!start)
        return "";
    start[text->length] = '\0';
    return start;
}

text_span text_whole(const text_buffer *text) {
    const char *start = text_string(text);
    return (text_span){start, start + text->length};
}

void text_send(text_buffer *text) {
    (void)fwrite(text_string(text), 1, text->length, stdout);
    text->length = 0;
}

void text_free(text_buffer *text) {
    grid_buffer_free(&text->buffer);
    text->length = 0;
}
