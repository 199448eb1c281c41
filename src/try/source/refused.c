/* What builds and runs here, but not at the judge. */
#include "try/source/source.h"

#include <string.h>

/* Whether the word after the token `before` is being given a meaning by the file itself. */
static bool is_defined(source_kind kind, text_span before, text_span word, text_span after) {
    if (*after.start == '=' && *after.end != '=')
        return true;
    if (kind == SOURCE_PYTHON)
        return source_word_is(before, "def") || source_word_is(before, "class");
    return source_is_word(before) && !text_find((text_span){before.end, word.start}, "\n") &&
           !source_word_is(before, "return") && !source_word_is(before, "else") &&
           !source_word_is(before, "do");
}

/* Where `word` is first imported; or else first called, if the file does not define it; or NULL. */
static const char *first_use(const char *bare, source_kind kind, text_span word) {
    const char *call = NULL, *import_end = bare;
    bool is_own = false;
    text_span before = text_span_of("");
    for (text_span token = source_word_at(bare), after; *token.start;
         before = token, token = after) {
        after = source_word_at(token.end);
        const bool is_import = token.start < import_end;
        if (is_import ? strchr(",(\\", *token.start) != NULL /* it may go on in the next line */
                      : kind == SOURCE_PYTHON &&
                            (source_word_is(token, "import") || source_word_is(token, "from")))
            import_end = after.start + strcspn(after.start, ";\n");
        if (text_order(token, word) != 0 || *before.start == '.')
            continue;
        if (is_import)
            return token.start;
        is_own |= is_defined(kind, before, token, after);
        call = !call && *after.start == '(' ? token.start : call;
    }
    return is_own ? NULL : call;
}

void source_note_words(const source_file *file, const source_copy *code, text_buffer *notes) {
    const char *const bare = text_string(&code->bare), *const words = file->rules->refused;
    for (text_span word = source_word_at(words ? words : ""); *word.start;
         word = source_word_at(word.end)) {
        const char *const use = first_use(bare, file->language->kind, word);
        if (use)
            source_note(file, source_line_of(bare, use), notes,
                        "%s's users report that it refuses \"%.*s\"", file->judge->name,
                        (int)text_length(word), word.start);
    }
}

/* A tool that cannot make the check names no line, and so gives no note. */
void source_note_version(const source_builder *builder, text_buffer *notes) {
    const source_file *file = builder->file;
    const source_rules *rules = file->rules;
    text_buffer said = rules->check ? source_ask(builder, rules->check) : (text_buffer){0};
    /* Java 8 has sun.*, but the check hides it, and so cannot be made on a file that uses it. */
    const bool is_blind = strstr(text_string(&said), "sun.");
    for (text_span rest = text_whole(&said); rest.start < rest.end && !is_blind;) {
        text_span message = text_take_line(&rest);
        const int line = source_line_named(file, message);
        if (line == 0 || !text_find(message, rules->mark))
            continue;
        message.start =
            text_skip((text_span){text_find(message, ":"), message.end}, ":0123456789 ");
        source_note(file, line, notes, "%s has %s, which may refuse this: %.*s", file->judge->name,
                    rules->version, (int)text_length(message), message.start);
        break;
    }
    text_free(&said);
}
