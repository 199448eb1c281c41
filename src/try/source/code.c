#include "try/source/code.h"

#include "judge/quote.h"

#include <ctype.h>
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

static void add(source_code *code, judge_span text, bool is_code) {
    judge_append(&code->text, text);
    for (const char *at = text.start; at < text.end; at++)
        judge_append(&code->bare,
                     is_code || *at == '\n' ? (judge_span){at, at + 1} : judge_span_of(" "));
}

/* Only its ASCII stays. In GBK, a backslash may be the second byte of a letter. In Python none of
 * it stays, as it may name the encoding. */
static void add_comment(source_code *code, judge_span comment, source_kind kind) {
    for (const char *at = comment.start; at < comment.end; at++) {
        const bool stays =
            kind != SOURCE_PYTHON && is_ascii(*at) && (*at != '\\' || is_ascii(at[-1]));
        add(code, stays ? (judge_span){at, at + 1} : judge_span_of(" "), false);
    }
}

/* Adds the quoted text that starts at `at`, and returns its end. Each run of bytes that is not
 * UTF-8 becomes one question mark, which every compiler takes. */
static const char *add_quoted(source_code *code, const char *at, const char *end) {
    const size_t marks = at[1] == at[0] && at[2] == at[0] ? 3 : 1;
    const char *const opening = at;
    add(code, (judge_span){at, at + marks}, true);
    for (at += marks; *at && (marks == 3 || *at != '\n');) {
        if (strncmp(at, opening, marks) == 0) {
            add(code, (judge_span){at, at + marks}, true);
            return at + marks;
        }
        const size_t size = *at == '\\' && at[1] && is_ascii(at[1]) ? 2
                            : is_ascii(*at)                         ? 1
                                            : judge_visible((judge_span){at, end});
        add(code, size ? (judge_span){at, at + size} : judge_span_of("?"), false);
        for (at += size; !size && !is_ascii(*at);)
            at++;
    }
    return at;
}

source_code source_read_code(const char *saved, source_kind kind) {
    const char *const end = saved + strlen(saved);
    source_code code = {0};
    for (const char *at = saved; at < end;) {
        const char *const comment = comment_end(at, kind);
        if (comment > at) {
            add_comment(&code, (judge_span){at, comment}, kind);
            at = comment;
        } else if (*at == '"' ||
                   (*at == '\'' &&
                    !(at > saved && isdigit((unsigned char)at[-1])))) { /* not 1'000 */
            at = add_quoted(&code, at, end);
        } else {
            /* A Java class's name becomes a file's, which only ASCII can be everywhere. */
            const char byte =
                (char)(kind == SOURCE_JAVA && !is_ascii(*at) ? 'a' + (unsigned char)*at % 26 : *at);
            add(&code, (judge_span){&byte, &byte + 1}, true);
            at++;
        }
    }
    return code;
}

void source_free_code(source_code *code) {
    judge_free(&code->text);
    judge_free(&code->bare);
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$';
}

bool source_is_word(const char *text, const char *at, const char *word) {
    return starts_with(at, word) && (at == text || !is_in_word(at[-1])) &&
           !is_in_word(at[strlen(word)]);
}

judge_span source_next_word(const char *at) {
    at += strspn(at, " \t\n");
    judge_span word = {at, at};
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

static void blank(source_code *code, const char *in_bare, size_t length) {
    char *at = (char *)code->text.buffer.items + (in_bare - judge_string(&code->bare));
    for (; length > 0; length--, at++)
        *at = *at == '\n' ? '\n' : ' ';
}

source_java source_untie_java(source_code *code, const char *wanted) {
    const char *const bare = judge_string(&code->bare);
    const judge_span right = judge_span_of(wanted);
    source_java found = {right, 0, 0};
    judge_span current = right;
    bool has_main = false, is_public = false;
    int depth = 0;
    for (const char *at = bare; *at; at++) {
        depth += (*at == '{') - (*at == '}');
        if (depth == 0 && source_is_word(bare, at, "package")) {
            found.package_line = source_line_of(bare, at);
            blank(code, at, strcspn(at, ";") + (strchr(at, ';') != NULL));
        } else if (depth == 0 && source_is_word(bare, at, "public")) {
            blank(code, at, strlen("public"));
            is_public = true;
        } else if (depth == 0 && source_is_word(bare, at, "class")) {
            current = source_next_word(at + strlen("class"));
            if (is_public &&
                judge_order(current, right) != 0) /* the judge's file has its class's name */
                found.misnamed_line = source_line_of(bare, at);
            is_public = false;
        } else if (depth == 1 && source_is_word(bare, at, "void") &&
                   judge_order(source_next_word(at + strlen("void")), judge_span_of("main")) == 0 &&
                   (!has_main || judge_order(current, right) == 0)) {
            found.main_class = current;
            has_main = true;
        }
    }
    if (judge_order(found.main_class, right) != 0)
        found.misnamed_line = source_line_of(bare, found.main_class.start);
    return found;
}
