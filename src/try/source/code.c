#include "try/source/source.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

enum { LIST_LINES = 16 }; /* so that the report fits a terminal */

/* Letters in any of the languages: Chinese ones, and then Korean. */
enum { HANZI = 0x4E00, HANZI_COUNT = 20902, HANGUL = 0xAC00, SECOND_BYTES = 193 };

static bool is_utf8(text_span text) {
    unsigned long code = 0;
    for (size_t size = 1; size > 0 && text.start < text.end; text.start += size)
        size = text_decode(text, &code);
    return text.start == text.end;
}

/* In CP949 and GBK a letter is two bytes, and the second may look like a backslash. Each pair gets
 * a UTF-8 letter of its own, so any compiler takes it, and different texts stay different. */
static void respell(const char *saved, text_buffer *text) {
    for (const unsigned char *at = (const unsigned char *)saved; *at; at++) {
        char letter[4] = {(char)*at};
        if (*at >= 0x80) {
            unsigned code = (*at - 0x80U) * SECOND_BYTES;
            code += at[1] >= '@' ? *++at - '?' + 0U : 0;
            code += code < HANZI_COUNT ? HANZI : HANGUL - HANZI_COUNT;
            (void)sprintf(letter, "%c%c%c", 0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F),
                          0x80 | (code & 0x3F));
        }
        text_append(text, text_span_of(letter));
    }
    /* A Python comment in the first two lines may name the encoding that the file had. */
    text_span rest = text_whole(text);
    for (int i = 0; i < 2; i++) {
        const text_span line = text_trim(text_take_line(&rest));
        const char *const coding = *line.start == '#' ? text_find(line, "coding") : NULL;
        if (coding)
            source_blank(text, text_string(text), (text_span){coding, coding + 1});
    }
}

/* Where the comment that starts at `at` ends; `at` itself if none does. */
static const char *comment_end(const char *at, source_kind kind) {
    if (kind != SOURCE_PYTHON && at[0] == '/' && at[1] == '*') {
        const char *const end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    if (kind == SOURCE_PYTHON ? at[0] != '#' : at[0] != '/' || at[1] != '/')
        return at;
    const char *end = at + strcspn(at, "\n");
    while (kind <= SOURCE_CPP && *end && end[-1] == '\\') /* which joins the next line on */
        end += 1 + strcspn(end + 1, "\n");
    return end;
}

/* Blanks what is inside the quotes that open at `at`, and returns their end. */
static const char *blank_quoted(source_copy *code, const char *at) {
    const size_t marks = at[1] == at[0] && at[2] == at[0] ? 3 : 1;
    const char *end = at + marks;
    while (*end && (marks == 3 || *end != '\n') && strncmp(end, at, marks) != 0)
        end += *end == '\\' && end[1] ? 2 : 1;
    source_blank(&code->bare, text_string(&code->text), (text_span){at + marks, end});
    return *end == *at ? end + marks : end;
}

source_copy source_read_code(const source_file *file) {
    source_copy code = {0};
    if (is_utf8(text_whole(&file->saved)))
        text_append(&code.text, text_whole(&file->saved));
    else
        respell(text_string(&file->saved), &code.text);
    text_append(&code.bare, text_whole(&code.text));
    const char *const text = text_string(&code.text);
    for (const char *at = text; *at;) {
        const char *const comment = comment_end(at, file->language->kind);
        const bool splits_digits =
            *at == '\'' && at > text && isdigit((unsigned char)at[-1]); /* 1'000 */
        source_blank(&code.bare, text, (text_span){at, comment});
        if (comment > at)
            at = comment;
        else
            at = (*at == '"' || *at == '\'') && !splits_digits ? blank_quoted(&code, at) : at + 1;
    }
    return code;
}

void source_blank(text_buffer *text, const char *bare, text_span part) {
    char *const bytes = text->buffer.items;
    for (const char *at = part.start; bytes && at < part.end; at++)
        bytes[at - bare] = *at == '\n' ? '\n' : ' ';
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' ||
           (unsigned char)byte >= 0x80;
}

text_span source_word_at(const char *at) {
    at += strspn(at, " \t\n");
    text_span token = {at, at + (*at != '\0')};
    while (is_in_word(*at) && is_in_word(*token.end))
        token.end++;
    return token;
}

bool source_is_word(text_span token) {
    return is_in_word(*token.start);
}

bool source_word_is(text_span token, const char *word) {
    return text_order(token, text_span_of(word)) == 0;
}

int source_line_of(const char *text, const char *at) {
    return (int)text_count_lines((text_span){text, at + 1});
}

void source_note(const source_file *file, int line, text_buffer *list, const char *format, ...) {
    char words[JUDGE_FAULT_SIZE];
    text_buffer note = {0};
    text_span rest = text_whole(&file->saved);
    if (text_count_lines(text_whole(list)) >= LIST_LINES)
        return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    for (int before = 1; before < line; before++)
        text_take_line(&rest);
    text_print(&note, "%s:%d: %s\n    ", file->path, line, words);
    text_append(&note, text_trim(text_take_line(&rest)));
    text_show_lines(text_whole(&note), 2, list);
    text_free(&note);
}
