/* Writes someone else's text into ours so that it stays text, on a terminal or in a command. */
#include "text/text.h"

#include <ctype.h>
#include <string.h>

enum { WIDTH = 200 };

void text_show_lines(text_span original, size_t most, text_buffer *shown) {
    text_buffer without_tabs = {0};
    text_append(&without_tabs, original);
    text_replace(&without_tabs, "\t", " ");
    text_span text = text_whole(&without_tabs);
    size_t lines = 0;
    for (; text.start < text.end; lines++) {
        char escaped[WIDTH];
        text_span line = text_take_line(&text);
        const text_span words = text_trim(line);
        if (lines >= most)
            continue;
        const size_t indent = words.start < words.end ? (size_t)(words.start - line.start) : 0;
        const char *more = text_escape(escaped, sizeof escaped, words);
        text_print(shown, "  %*s%s%s\n", (int)(indent < WIDTH ? indent : WIDTH), "", escaped, more);
    }
    if (lines > most)
        text_print(shown, "  ... and %lu more line%s\n", (unsigned long)(lines - most),
                   lines - most == 1 ? "" : "s");
    text_free(&without_tabs);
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
static void write_quoted(text_buffer *text, const char *word) {
    text_print(text, "\"");
    for (; *word; word++) /* cmd expands %NAME% even inside quotes */
        text_print(text, *word == '"' ? "\"\"" : *word == '%' ? "\"^%%\"" : "%c", *word);
    text_print(text, "\"");
}
#else
static void write_quoted(text_buffer *text, const char *word) {
    text_span rest = text_span_of(word);
    while (*rest.start && text_visible(rest) > 0)
        rest.start += text_visible(rest);
    if (!*rest.start) { /* it all shows; inside single quotes, only the quote itself is special */
        text_print(text, "'");
        for (; *word; word++)
            text_print(text, *word == '\'' ? "'\\''" : "%c", *word);
        text_print(text, "'");
        return;
    }
    /* Let printf make the bytes that cannot be pasted. $(...) drops the line ends at the end, so
     * those are taken from IFS, which is a space, a tab and a line end. */
    text_print(text, "\"$(printf '");
    for (const char *at = word; *at; at++)
        text_print(text, is_plain(*at) && *at != '-' ? "%c" : "\\%03o", (unsigned char)*at);
    text_print(text, "')");
    for (size_t length = strlen(word); length > 0 && word[length - 1] == '\n'; length--)
        text_print(text, "${IFS#??}");
    text_print(text, "\"");
}
#endif

void text_shell_word(text_buffer *text, const char *word) {
    const char *at = word;
    while (*at && is_plain(*at))
        at++;
    if (*word && !*at)
        text_print(text, "%s", word);
    else
        write_quoted(text, word);
}

void text_shell_program(text_buffer *text, const char *path) {
#ifdef _WIN32 /* PowerShell takes a line that starts with a quote for text, so one letter stays    \
                 outside */
    if (isalpha((unsigned char)*path) && path[1])
        text_print(text, "%c", *path++);
#endif
    text_shell_word(text, path);
}
