#include "text/quote.h"

#include <stdio.h>
#include <string.h>

size_t text_visible(text_span chars) {
    const unsigned char *text = (const unsigned char *)chars.start;
    static const unsigned long least[] = {0, 0, 0xA1, 0x800, 0x10000};
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;
    const size_t size = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    if (text[0] < 0xC0 || text[0] > 0xF4 || size > text_length(chars))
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

bool text_is_visible(text_span text) {
    while (text.start < text.end && text_visible(text) > 0)
        text.start += text_visible(text);
    return text.start == text.end;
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
