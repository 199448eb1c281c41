#include "text/text.h"

#include <stdio.h>
#include <string.h>

size_t text_decode(text_span chars, unsigned long *code) {
    static const unsigned long least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *text = (const unsigned char *)chars.start;
    *code = text[0];
    if (text[0] < 0x80)
        return 1;
    const size_t size = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    if (text[0] < 0xC0 || text[0] > 0xF4 || size > text_length(chars))
        return 0;
    *code &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (text[i] & 0x3FU);
    }
    return *code >= least[size] && *code <= 0x10FFFF && *code >> 11 != 0xD800 >> 11 ? size : 0;
}

size_t text_visible(text_span chars) {
    unsigned long code = 0;
    const size_t size = text_decode(chars, &code);
    const bool is_blank = (code >= 0x2000 && code <= 0x200F) ||
                          (code >= 0x2028 && code <= 0x202F) ||
                          (code >= 0x205F && code <= 0x206F) || code == 0x3000 || code == 0xFEFF;
    return code < ' ' || (code >= 0x7F && code <= 0xA0) || is_blank ? 0 : size;
}

const char *text_escape(char *string, size_t room, text_span text) {
    size_t used = 0;
    while (text.start < text.end && used + sizeof "\\xFF" <= room) {
        const size_t size = text_visible(text);
        memcpy(string + used, text.start, size);
        used += size ? size : (size_t)sprintf(string + used, "\\x%02X", (unsigned char)*text.start);
        text.start += size ? size : 1;
    }
    string[used] = '\0';
    return text.start < text.end ? "..." : "";
}

const char *text_quote_within(char quote[TEXT_QUOTE_SIZE], size_t room, text_span text) {
    char inner[TEXT_QUOTE_SIZE - sizeof "\"\"..."];
    const char *more = text_escape(inner, room < sizeof inner ? room : sizeof inner, text);
    (void)sprintf(quote, "\"%s\"%s", inner, more);
    return quote;
}

const char *text_quote(char quote[TEXT_QUOTE_SIZE], text_span text) {
    return text_quote_within(quote, TEXT_QUOTE_SIZE, text);
}

const char *text_quote_line(char quote[TEXT_QUOTE_SIZE], text_span text) {
    text.start = text_skip_space(text);
    return text_quote(quote, text_take_line(&text));
}
