#include "judge/writer.h"

#include "judge/message.h"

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

/* Adds `length` bytes, with room for a NUL after them, and returns where they start. */
static char *extend(judge_text *text, size_t length) {
    char *start = judge_need(grid_buffer_reserve(&text->buffer, text->length + length + 1, 1));
    text->length += length;
    return start + text->length - length;
}

void judge_append(judge_text *text, judge_span more) {
    memcpy(extend(text, judge_length(more)), more.start, judge_length(more));
}

void judge_print(judge_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        judge_no_memory();
    char *end = extend(text, (size_t)length);
    va_start(arguments, format);
    (void)vsnprintf(end, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

bool judge_append_input(judge_text *text, judge_reader *reader, size_t length) {
    for (; text->length < length && judge_peek(reader) != JUDGE_EOF; reader->next = reader->end)
        judge_append(text, (judge_span){(const char *)reader->next, (const char *)reader->end});
    return text->length >= length;
}

const char *judge_string(const judge_text *text) {
    char *start = text->buffer.items;
    if (!start)
        return "";
    start[text->length] = '\0';
    return start;
}

judge_span judge_whole(const judge_text *text) {
    const char *start = judge_string(text);
    return (judge_span){start, start + text->length};
}

void judge_send(judge_text *text) {
    (void)fwrite(judge_string(text), 1, text->length, stdout);
    text->length = 0;
}

void judge_free(judge_text *text) {
    grid_buffer_free(&text->buffer);
    text->length = 0;
}
