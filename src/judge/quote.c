#include "judge/quote.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The length of the character at `text` if it is UTF-8 that a terminal would show, or else 0. */
static size_t visible_length(const unsigned char *text, size_t length) {
    static const unsigned long least[] = {0, 0, 0xA1, 0x800, 0x10000};
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;
    const size_t size = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    if (text[0] < 0xC0 || text[0] > 0xF4 || size > length)
        return 0;
    unsigned long code = text[0] & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    const bool is_blank = (code >= 0x2000 && code <= 0x200F) ||
                          (code >= 0x2028 && code <= 0x202F) ||
                          (code >= 0x205F && code <= 0x206F) || code == 0x3000 || code == 0xFEFF;
    const bool is_valid = code >= least[size] && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11;
    return is_valid && !is_blank ? size : 0;
}

const char *judge_quote(char quote[JUDGE_QUOTE_SIZE], const char *text, size_t length,
                        size_t limit) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t used = 0;
    size_t at = 0;
    quote[used++] = '"';
    while (at < length && at < limit && used + sizeof "\\xFF\"..." <= JUDGE_QUOTE_SIZE) {
        const size_t size = visible_length(bytes + at, length - at);
        memcpy(quote + used, text + at, size);
        used += size ? size : (size_t)sprintf(quote + used, "\\x%02X", bytes[at]);
        at += size ? size : 1;
    }
    (void)sprintf(quote + used, "\"%s", at < length ? "..." : "");
    return quote;
}
