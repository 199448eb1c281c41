#include "judge/quote.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

size_t judge_visible(judge_span chars) {
    const unsigned char *text = (const unsigned char *)chars.start;
    static const unsigned long least[] = {0, 0, 0xA1, 0x800, 0x10000};
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;
    const size_t size = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    if (text[0] < 0xC0 || text[0] > 0xF4 || size > judge_length(chars))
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

bool judge_is_visible(judge_span text) {
    while (text.start < text.end && judge_visible(text) > 0)
        text.start += judge_visible(text);
    return text.start == text.end;
}

const char *judge_escape(char *string, size_t room, judge_span text) {
    size_t used = 0;
    while (text.start < text.end && used + sizeof "\\xFF" <= room) {
        const size_t size = judge_visible(text);
        memcpy(string + used, text.start, size);
        used += size ? size : (size_t)sprintf(string + used, "\\x%02X", (unsigned char)*text.start);
        text.start += size ? size : 1;
    }
    string[used] = '\0';
    return text.start < text.end ? "..." : "";
}

const char *judge_quote_within(char quote[JUDGE_QUOTE_SIZE], size_t room, judge_span text) {
    char inner[JUDGE_QUOTE_SIZE - sizeof "\"\"..."];
    const char *more = judge_escape(inner, room < sizeof inner ? room : sizeof inner, text);
    (void)sprintf(quote, "\"%s\"%s", inner, more);
    return quote;
}

const char *judge_quote(char quote[JUDGE_QUOTE_SIZE], judge_span text) {
    return judge_quote_within(quote, JUDGE_QUOTE_SIZE, text);
}

const char *judge_quote_line(char quote[JUDGE_QUOTE_SIZE], judge_span text) {
    text.start = judge_skip_space(text);
    return judge_quote(quote, judge_take_line(&text));
}

#ifdef _WIN32
static const char plain_marks[] = "-.:\\_";
#else
static const char plain_marks[] = "+,-./:@_";
#endif

static bool is_plain(char byte) {
    return isalnum((unsigned char)byte) || strchr(plain_marks, byte);
}

#ifdef _WIN32
static void write_quoted(judge_text *text, const char *word) {
    judge_print(text, "\"");
    for (; *word; word++) /* cmd expands %NAME% even inside quotes */
        judge_print(text, *word == '"' ? "\"\"" : *word == '%' ? "\"^%%\"" : "%c", *word);
    judge_print(text, "\"");
}
#else
static void write_quoted(judge_text *text, const char *word) {
    if (judge_is_visible(
            judge_span_of(word))) { /* inside single quotes, only the quote itself is special */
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

void judge_shell_program(judge_text *text, const char *path) {
#ifdef _WIN32 /* PowerShell takes a line that starts with a quote for text, so one letter stays    \
                 outside */
    if (isalpha((unsigned char)*path) && path[1])
        judge_print(text, "%c", *path++);
#endif
    judge_shell_word(text, path);
}
