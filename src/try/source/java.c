#include "try/source/parts.h"

#include <string.h>

/* Blanks the code's text where `bare` has `words`. Returns the number of the line. */
static int blank(source_code *code, text_span words) {
    const char *const bare = text_string(&code->bare);
    char *text = code->text.buffer.items;
    for (const char *at = words.start; at < words.end; at++)
        text[at - bare] = *at == '\n' ? '\n' : ' ';
    return source_line_of(bare, words.start);
}

static text_span statement_at(const char *at) {
    return (text_span){at, at + strcspn(at, ";") + (strchr(at, ';') != NULL)};
}

static bool is_named(text_span word, const char *name) {
    return text_order(word, text_span_of(name)) == 0;
}

source_java source_untie_java(source_code *code, const char *wanted) {
    const char *const bare = text_string(&code->bare);
    source_java found = {.main_class = text_span_of(wanted)};
    text_span current = found.main_class, package = {bare, bare};
    bool has_main = false;
    int depth = 0, public_line = 0;
    for (const char *at = bare; *at; at++) {
        depth += (*at == '{') - (*at == '}');
        const text_span word = source_next_word(at), next = source_next_word(word.end);
        if (word.start != at || word.start == word.end)
            continue;
        if (depth == 0 && is_named(word, "package")) {
            package = next;
            found.package_line = blank(code, statement_at(at));
        } else if (depth == 0 && is_named(word, "import")) {
            const text_span from = is_named(next, "static") ? source_next_word(next.end) : next;
            if (text_order(from, package) == 0 && !is_named(from, "java"))
                found.import_line = blank(code, statement_at(at));
        } else if (depth == 0 && is_named(word, "public")) {
            public_line = blank(code, word);
        } else if (depth == 0 && (is_named(word, "class") || is_named(word, "enum") ||
                                  is_named(word, "interface"))) {
            current = next;
            found.public_line =
                public_line && !is_named(current, wanted) ? public_line : found.public_line;
            public_line = 0;
        } else if (depth == 1 && is_named(word, "void") && is_named(next, "main") &&
                   (!has_main || is_named(current, wanted))) {
            found.main_class = current;
            has_main = true;
        }
        at = word.end - 1;
    }
    if (!is_named(found.main_class, wanted))
        found.main_line = source_line_of(bare, found.main_class.start);
    if (found.public_line == found.main_line) /* renaming it mends both */
        found.public_line = 0;
    return found;
}
