#include "try/source/parts.h"

#include "text/quote.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool starts_with(const char *at, const char *words) {
    return strncmp(at, words, strlen(words)) == 0;
}

static bool is_ascii(char byte) {
    return (unsigned char)byte < 0x80;
}

/* Where the comment that starts at `at` ends; `at` itself if none does. */
static const char *comment_end(const char *at, source_kind kind) {
    if (kind != SOURCE_PYTHON && starts_with(at, "/*"))
        return strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at;
    if (!starts_with(at, kind == SOURCE_PYTHON ? "#" : "//"))
        return at;
    /* In C a backslash joins the next line on, unless it is the second byte of a GBK letter. */
    const char *end = at + strcspn(at, "\n");
    while (kind <= SOURCE_CPP && *end && end[-1] == '\\' && is_ascii(end[-2]))
        end += 1 + strcspn(end + 1, "\n");
    return end;
}

static void add(source_code *code, text_span text, bool is_code) {
    text_append(&code->text, text);
    for (const char *at = text.start; at < text.end; at++)
        text_append(&code->bare,
                    is_code || *at == '\n' ? (text_span){at, at + 1} : text_span_of(" "));
}

/* Only its ASCII stays. In GBK, a backslash may be the second byte of a letter. In Python none of
 * it stays, as it may name the encoding. */
static void add_comment(source_code *code, text_span comment, source_kind kind) {
    for (const char *at = comment.start; at < comment.end; at++) {
        const bool stays =
            kind != SOURCE_PYTHON && is_ascii(*at) && (*at != '\\' || is_ascii(at[-1]));
        add(code, stays ? (text_span){at, at + 1} : text_span_of(" "), false);
    }
}

/* Adds the character at `at`, inside quotes, and returns its end. Where that is not UTF-8, an
 * escape stands for its two bytes, so that any compiler takes it and different texts stay
 * different. */
static const char *add_quoted_character(source_code *code, text_span rest, source_kind kind) {
    const char *const at = rest.start;
    const size_t size = *at == '\\' && at[1] && is_ascii(at[1]) ? 2
                        : is_ascii(*at)                         ? 1
                                                                : text_visible(rest);
    if (size > 0) {
        add(code, (text_span){at, at + size}, false);
        return at + size;
    }
    char escape[16];
    const unsigned first = (unsigned char)at[0],
                   second = (unsigned char)at[1] >= '@' ? (unsigned char)at[1] : 0;
    (void)sprintf(escape, kind <= SOURCE_CPP ? "\\%03o\\%03o" : "\\u%02X%02X", first, second);
    add(code, text_span_of(escape), false);
    return at + (second ? 2 : 1);
}

static const char *add_quoted(source_code *code, text_span rest, source_kind kind) {
    const char *const opening = rest.start;
    const size_t marks = opening[1] == opening[0] && opening[2] == opening[0] ? 3 : 1;
    add(code, (text_span){opening, opening + marks}, true);
    for (rest.start += marks; *rest.start && (marks == 3 || *rest.start != '\n');) {
        if (strncmp(rest.start, opening, marks) == 0) {
            add(code, (text_span){opening, opening + marks}, true);
            return rest.start + marks;
        }
        rest.start = add_quoted_character(code, rest, kind);
    }
    return rest.start;
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || !is_ascii(byte);
}

/* A word is spelt in hex if it is not UTF-8, or if it names a Java class: that becomes a file's
 * name, which only ASCII can be everywhere. */
static const char *add_word(source_code *code, const char *saved, const char *at,
                            source_kind kind) {
    const text_span word = source_next_word(at);
    bool stays = text_is_visible(word);
    for (const char *other = saved; kind == SOURCE_JAVA && stays && !text_is_ascii(word) &&
                                    (other = strstr(other, "class ")) != NULL;
         other++)
        stays = text_order(source_next_word(other + strlen("class")), word) != 0;
    for (; at < word.end; at++) {
        char hex[4];
        (void)sprintf(hex, "_%02X", (unsigned char)*at);
        add(code, stays || is_ascii(*at) ? (text_span){at, at + 1} : text_span_of(hex), true);
    }
    return word.end;
}

source_code source_read_code(const char *saved, source_kind kind) {
    const char *const end = saved + strlen(saved);
    source_code code = {0};
    for (const char *at = saved; at < end;) {
        const char *const comment = comment_end(at, kind);
        const bool splits_digits =
            *at == '\'' && at > saved && isdigit((unsigned char)at[-1]); /* 1'000 */
        if (comment > at) {
            add_comment(&code, (text_span){at, comment}, kind);
            at = comment;
        } else if ((*at == '"' || *at == '\'') && !splits_digits) {
            at = add_quoted(&code, (text_span){at, end}, kind);
        } else if (is_in_word(*at)) {
            at = add_word(&code, saved, at, kind);
        } else {
            add(&code, (text_span){at, at + 1}, true);
            at++;
        }
    }
    return code;
}

void source_free_code(source_code *code) {
    text_free(&code->text);
    text_free(&code->bare);
}

bool source_is_word(const char *text, const char *at, const char *word) {
    return starts_with(at, word) && (at == text || !is_in_word(at[-1])) &&
           !is_in_word(at[strlen(word)]);
}

text_span source_next_word(const char *at) {
    at += strspn(at, " \t\n");
    text_span word = {at, at};
    while (is_in_word(*word.end))
        word.end++;
    return word;
}

int source_line_of(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}
