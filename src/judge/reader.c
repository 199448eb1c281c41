#include "judge/reader.h"

bool judge_is_blank(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r' && byte != '\n');
}

bool judge_ends_line(int byte) {
    return byte == '\n' || byte == JUDGE_EOF;
}

bool judge_ends_word(int byte) {
    return judge_is_blank(byte) || judge_ends_line(byte);
}

int judge_peek(judge_reader *reader) {
    return reader->next != reader->end || reader->refill(reader) ? *reader->next : JUDGE_EOF;
}

int judge_take(judge_reader *reader) {
    if (reader->length < JUDGE_WORD_MAX)
        reader->word[reader->length++] = (char)*reader->next;
    reader->next++;
    return judge_peek(reader);
}

int judge_skip_blanks(judge_reader *reader) {
    reader->length = 0;
    while (judge_is_blank(judge_peek(reader)))
        reader->next++;
    return judge_peek(reader);
}

int judge_skip_lines(judge_reader *reader) {
    for (; judge_skip_blanks(reader) == '\n'; reader->next++)
        reader->lines++;
    return judge_peek(reader);
}

bool judge_fail(judge_reader *reader, const char *expected) {
    reader->expected = expected;
    return false;
}

bool judge_number(judge_reader *reader, long *value, long low, long high, const char *expected) {
    int byte = judge_skip_blanks(reader);
    int64_t number = 0; /* `high` has at most 31 bits, so one more digit cannot wrap around */
    for (; byte >= '0' && byte <= '9' && number <= high; byte = judge_take(reader))
        number = number * 10 + (byte - '0');
    reader->limit = high;
    if (reader->length == 0 || !judge_ends_word(byte) || number < low || number > high)
        return judge_fail(reader, expected);
    *value = (long)number;
    return true;
}

bool judge_line(judge_reader *reader, char *line, size_t most, bool may_cut, const char *expected) {
    size_t length = 0, trimmed = 0;
    int byte = judge_peek(reader);
    reader->limit = (long)most;
    for (; !judge_ends_line(byte) && byte != '\0'; byte = judge_take(reader)) {
        if (length < most)
            line[length++] = (char)byte;
        else if (!judge_is_blank(byte) && !may_cut)
            break;
        trimmed = judge_is_blank(byte) ? trimmed : length;
    }
    if (byte == '\0')
        reader->length = 0; /* so that the NUL is what gets quoted */
    const bool is_whole = judge_ends_line(byte) && trimmed > 0;
    line[is_whole ? trimmed : 0] = '\0';
    return is_whole || judge_fail(reader, expected);
}

bool judge_line_end(judge_reader *reader, const char *expected) {
    return judge_ends_line(judge_skip_blanks(reader)) || judge_fail(reader, expected);
}
