#include "text/text.h"

bool text_is_blank(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r' && byte != '\n');
}

bool text_ends_line(int byte) {
    return byte == '\n' || byte == TEXT_EOF;
}

bool text_ends_word(int byte) {
    return text_is_blank(byte) || text_ends_line(byte);
}

int text_peek(text_reader *reader) {
    const bool has_more = reader->next != reader->end || (reader->refill && reader->refill(reader));
    return has_more ? *reader->next : TEXT_EOF;
}

int text_take(text_reader *reader) {
    if (reader->length < TEXT_WORD_MAX)
        reader->word[reader->length++] = (char)*reader->next;
    reader->next++;
    return text_peek(reader);
}

int text_skip_blanks(text_reader *reader) {
    reader->length = 0;
    while (text_is_blank(text_peek(reader)))
        reader->next++;
    return text_peek(reader);
}

int text_skip_lines(text_reader *reader) {
    for (; text_skip_blanks(reader) == '\n'; reader->next++)
        reader->lines++;
    return text_peek(reader);
}

bool text_fail(text_reader *reader, const char *expected) {
    reader->expected = expected;
    return false;
}

bool text_number(text_reader *reader, long *value, long low, long high, const char *expected) {
    int byte = text_skip_blanks(reader);
    int64_t number = 0; /* `high` has at most 31 bits, so one more digit cannot wrap around */
    for (; byte >= '0' && byte <= '9' && number <= high; byte = text_take(reader))
        number = number * 10 + (byte - '0');
    reader->limit = high;
    if (reader->length == 0 || !text_ends_word(byte) || number < low || number > high)
        return text_fail(reader, expected);
    *value = (long)number;
    return true;
}

bool text_line(text_reader *reader, char *line, size_t most, bool may_cut, const char *expected) {
    size_t length = 0, trimmed = 0;
    int byte = text_peek(reader);
    reader->limit = (long)most;
    for (; !text_ends_line(byte) && byte != '\0'; byte = text_take(reader)) {
        if (length < most)
            line[length++] = (char)byte;
        else if (!text_is_blank(byte) && !may_cut)
            break;
        trimmed = text_is_blank(byte) ? trimmed : length;
    }
    if (byte == '\0')
        reader->length = 0; /* so that the NUL is what gets quoted */
    const bool is_whole = text_ends_line(byte) && trimmed > 0;
    line[is_whole ? trimmed : 0] = '\0';
    return is_whole || text_fail(reader, expected);
}

bool text_line_end(text_reader *reader, const char *expected) {
    return text_ends_line(text_skip_blanks(reader)) || text_fail(reader, expected);
}

text_reader text_look_ahead(const text_reader *reader) {
    text_reader ahead = {.next = reader->next, .end = reader->next};
    while (ahead.end != reader->end && *ahead.end != '\n')
        ahead.end++;
    return ahead;
}

void text_suspect_line(text_reader *reader, const text_mix_up *mix_up) {
    if (reader->suspect.mix_up)
        return;
    text_reader ahead = text_look_ahead(reader);
    reader->suspect.mix_up = mix_up;
    reader->suspect.line = reader->lines + 1;
    text_line(&ahead, reader->suspect.start, TEXT_WORD_MAX, true, "");
}
