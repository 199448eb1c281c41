#include "judge/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

char *judge_put(char *end, const char *text) {
    while ((*end = *text++) != '\0')
        end++;
    return end;
}

char *judge_put_number(char *end, long number) {
    char digits[21];
    char *first = digits + 20;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return judge_put(end, first);
}

/* Adds `length` bytes, with room for a NUL after them, and returns where they start; or NULL. */
static char *extend(judge_text *text, size_t length) {
    char *start = grid_buffer_reserve(&text->buffer, text->length + length + 1, 1);
    text->failed |= !start;
    if (text->failed)
        return NULL;
    text->length += length;
    return start + text->length - length;
}

void judge_append(judge_text *text, const void *bytes, size_t length) {
    char *end = extend(text, length);
    if (end)
        memcpy(end, bytes, length);
}

void judge_print(judge_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    text->failed |= length < 0;
    char *end = text->failed ? NULL : extend(text, (size_t)length);
    va_start(arguments, format);
    if (end)
        (void)vsnprintf(end, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

const char *judge_string(const judge_text *text) {
    char *start = text->buffer.items;
    if (!start)
        return "";
    start[text->length] = '\0';
    return start;
}
