#include "text/text.h"

#include <string.h>

text_span text_span_of(const char *string) {
    return (text_span){string, string + strlen(string)};
}

size_t text_length(text_span text) {
    return (size_t)(text.end - text.start);
}

int text_order(text_span a, text_span b) {
    const size_t first = text_length(a), second = text_length(b);
    const int order = memcmp(a.start, b.start, first < second ? first : second);
    return order != 0 ? order : (first > second) - (first < second);
}

uint32_t text_hash(uint32_t hash, text_span text) {
    for (; text.start < text.end; text.start++)
        hash = (hash ^ (unsigned char)*text.start) * UINT32_C(16777619);
    return hash;
}

bool text_starts_with(text_span text, const char *words) {
    const size_t length = strlen(words);
    return length <= text_length(text) && memcmp(text.start, words, length) == 0;
}

bool text_is_ascii(text_span text) {
    while (text.start < text.end && (unsigned char)*text.start < 0x80)
        text.start++;
    return text.start == text.end;
}

const char *text_skip(text_span text, const char *set) {
    while (text.start < text.end && *text.start && strchr(set, *text.start))
        text.start++;
    return text.start;
}

const char *text_skip_space(text_span text) {
    while (text.start < text.end && text_ends_word((unsigned char)*text.start))
        text.start++;
    return text.start;
}

bool text_is_all_space(text_span text) {
    return text_skip_space(text) == text.end;
}

text_span text_trim(text_span text) {
    text.start = text_skip_space(text);
    while (text.end > text.start && text_ends_word((unsigned char)text.end[-1]))
        text.end--;
    return text;
}

const char *text_line_start(text_span text, const char *at) {
    while (at > text.start && at[-1] != '\n')
        at--;
    return at;
}

text_span text_take_line(text_span *text) {
    const char *end =
        text->start < text->end ? memchr(text->start, '\n', text_length(*text)) : NULL;
    const text_span line = {text->start, end ? end : text->end};
    text->start = end ? end + 1 : text->end;
    return line;
}

const char *text_find(text_span text, const char *words) {
    for (const size_t length = strlen(words); text_length(text) >= length; text.start++)
        if (*text.start == *words && memcmp(text.start, words, length) == 0)
            return text.start;
    return NULL;
}

size_t text_count_lines(text_span text) {
    size_t lines = 0;
    for (; text.start < text.end; lines++)
        text_take_line(&text);
    return lines;
}
