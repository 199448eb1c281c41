#include "try/source/source.h"

#include <ctype.h>
#include <string.h>

static text_span statement_at(const char *at) {
    const char *const end = at + strcspn(at, ";");
    return (text_span){at, end + (*end == ';')};
}

/* Whether the path that starts with `token` names classes of the `package`, and no other package
 * that only starts the same. By custom, only the names of packages start in lower case. */
static bool is_from(text_span token, text_span package) {
    const size_t length = text_length(package);
    const char *const path =
        source_word_is(token, "static") ? source_word_at(token.end).start : token.start;
    return length > 0 && strncmp(path, package.start, length) == 0 && path[length] == '.' &&
           !islower((unsigned char)path[length + 1]);
}

/* Editors add imports from sun.* by themselves. Only Java 8 may have such a class. */
static bool is_idle_import(const char *path) {
    const char *const end = path + strcspn(path, ";"), *name = end;
    while (name > path && name[-1] != '.')
        name--;
    char word[128];
    (void)snprintf(word, sizeof word, "%.*s", (int)(end - name), name);
    return (strncmp(path, "sun.", 4) == 0 || strncmp(path, "com.sun.", 8) == 0) && *word != '*' &&
           !strstr(end, word);
}

/* A class's name becomes a file's, which only ASCII can be everywhere. */
static void respell_class(source_copy *code, text_span name) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$0123456789";
    const char *const bare = text_string(&code->bare);
    char *const text = code->text.buffer.items;
    for (const char *at = bare; *at; at++)
        for (size_t i = 0; i < text_length(name) && strncmp(at, name.start, text_length(name)) == 0;
             i++)
            if ((unsigned char)at[i] >= 0x80)
                text[at + i - bare] = letters[at[i] & 0x3F];
}

text_span source_untie_java(const source_file *file, source_copy *code, text_buffer *notes) {
    const char *const bare = text_string(&code->bare), *const text = text_string(&code->text);
    const char *const wanted = file->judge->java_class;
    const text_span none = {bare, bare};
    text_span package = none, current = none, main_class = none, stray = none;
    bool is_public = false;
    int depth = 0;
    for (text_span word = source_word_at(bare), next; *word.start; word = next) {
        next = source_word_at(word.end);
        depth += (*word.start == '{') - (*word.start == '}');
        if (depth == 0 && source_word_is(word, "package")) {
            package = text_trim((text_span){next.start, next.start + strcspn(next.start, ";")});
            source_blank(&code->text, bare, statement_at(word.start));
            source_note(file, source_line_of(bare, word.start), notes, "take out the package line");
        } else if (depth == 0 && source_word_is(word, "import") && is_from(next, package)) {
            source_blank(&code->text, bare, statement_at(word.start));
            source_note(file, source_line_of(bare, word.start), notes,
                        "take out any import from that package");
        } else if (depth == 0 && source_word_is(word, "import") && is_idle_import(next.start)) {
            source_blank(&code->text, bare, statement_at(word.start));
        } else if (depth == 0 &&
                   source_word_is(word, "public")) { /* it would tie the file's name too */
            source_blank(&code->text, bare, word);
            is_public = true;
        } else if (source_word_is(word, "class") || source_word_is(word, "enum") ||
                   source_word_is(word, "interface")) {
            if (!text_is_ascii(next))
                respell_class(code, next);
            current = depth == 0 ? next : current;
            stray = is_public && !source_word_is(next, wanted) ? next : stray;
            is_public = false;
        } else if (depth == 1 && source_word_is(word, "void") && source_word_is(next, "main") &&
                   (text_length(main_class) == 0 || source_word_is(current, wanted))) {
            main_class = current;
        }
    }
    if (text_length(stray) > 0 && stray.start != main_class.start) /* or renaming it mends both */
        source_note(file, source_line_of(bare, stray.start), notes,
                    "take out \"public\", which is only for %s", wanted);
    if (text_length(main_class) == 0)
        return text_span_of(wanted);
    if (!source_word_is(main_class, wanted))
        source_note(file, source_line_of(bare, main_class.start), notes,
                    "the class with main must be named %s", wanted);
    return (text_span){text + (main_class.start - bare), text + (main_class.end - bare)};
}
