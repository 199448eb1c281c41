#include "judge/span.h"

#include "judge/reader.h"

#include <string.h>

judge_span judge_span_of(const char *string) {
    return (judge_span){string, string + strlen(string)};
}

size_t judge_length(judge_span text) {
    return (size_t)(text.end - text.start);
}

int judge_order(judge_span a, judge_span b) {
    const size_t first = judge_length(a), second = judge_length(b);
    const int order = memcmp(a.start, b.start, first < second ? first : second);
    return order != 0 ? order : (first > second) - (first < second);
}

bool judge_is_ascii(judge_span text) {
    while (text.start < text.end && (unsigned char)*text.start < 0x80)
        text.start++;
    return text.start == text.end;
}

const char *judge_skip(judge_span text, const char *set) {
    while (text.start < text.end && *text.start && strchr(set, *text.start))
        text.start++;
    return text.start;
}

const char *judge_skip_space(judge_span text) {
    while (text.start < text.end && judge_ends_word((unsigned char)*text.start))
        text.start++;
    return text.start;
}

judge_span judge_trim(judge_span text) {
    text.start = judge_skip_space(text);
    while (text.end > text.start && judge_ends_word((unsigned char)text.end[-1]))
        text.end--;
    return text;
}

judge_span judge_take_line(judge_span *text) {
    const char *end =
        text->start < text->end ? memchr(text->start, '\n', judge_length(*text)) : NULL;
    const judge_span line = {text->start, end ? end : text->end};
    text->start = end ? end + 1 : text->end;
    return line;
}
