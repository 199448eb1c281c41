#include "judge/quote.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

size_t judge_visible(const char *chars, size_t length) {
    const unsigned char *text = (const unsigned char *)chars;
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
        const size_t size = judge_visible(text + at, length - at);
        memcpy(quote + used, text + at, size);
        used += size ? size : (size_t)sprintf(quote + used, "\\x%02X", bytes[at]);
        at += size ? size : 1;
    }
    (void)sprintf(quote + used, "\"%s", at < length ? "..." : "");
    return quote;
}

void judge_escape(judge_text *text, const char *bytes, size_t length, size_t limit) {
    size_t at = 0;
    for (size_t columns = 0; at < length && columns < limit;) {
        const size_t size = judge_visible(bytes + at, length - at);
        judge_append(text, bytes + at, size);
        if (size == 0)
            judge_print(text, "\\x%02X", (unsigned char)bytes[at]);
        columns += size ? size : 4;
        at += size ? size : 1;
    }
    if (at < length)
        judge_print(text, "...");
}

static bool is_plain(char byte) {
    return isalnum((unsigned char)byte) || strchr("+,-./:@_", byte);
}

#ifdef _WIN32
static void write_quoted(judge_text *text, const char *word) {
    judge_print(text, "\"");
    for (; *word; word++) /* cmd expands %NAME% even inside quotes */
        judge_print(text, *word == '"' ? "\"\"" : *word == '%' ? "\"^%%\"" : "%c", *word);
    judge_print(text, "\"");
}
#else
static bool is_all_visible(const char *word) {
    size_t size = 1;
    for (size_t left = strlen(word); left > 0 && size > 0; word += size, left -= size)
        size = judge_visible(word, left);
    return size > 0;
}

static void write_quoted(judge_text *text, const char *word) {
    if (is_all_visible(word)) { /* inside single quotes, only the quote itself is special */
        judge_print(text, "'");
        for (; *word; word++)
            judge_print(text, *word == '\'' ? "'\\''" : "%c", *word);
        judge_print(text, "'");
        return;
    }
    /* Let printf make the bytes that cannot be pasted. $(...) drops the line ends at the end, so
     * those are taken from IFS, which is a space, a tab and a line end. */
    judge_print(text, "\"$(printf '");
    for (const char *at = word; *at; at++)
        judge_print(text, is_plain(*at) && *at != '-' ? "%c" : "\\%03o", (unsigned char)*at);
    judge_print(text, "')");
    for (size_t length = strlen(word); length > 0 && word[length - 1] == '\n'; length--)
        judge_print(text, "${IFS#??}");
    judge_print(text, "\"");
}
#endif

void judge_shell_word(judge_text *text, const char *word) {
    const char *at = word;
    while (*at && is_plain(*at))
        at++;
    if (*word && !*at)
        judge_print(text, "%s", word);
    else
        write_quoted(text, word);
}
