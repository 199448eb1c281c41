/* The copy is made in three steps: it is put into UTF-8, it is untied from the user's project, and
 * its paths are wrapped. Each step scans the text that the one before it left. */
#include "try/source/copy.h"

static void remind_of_refused_words(const source_code *code, const source_language *language,
                                    const source_judge *judge, try_reminders *reminders) {
    const char *const words = source_rules_of(judge, language)->refused_words;
    if (!words)
        return;
    source_code list = source_scan(words, &language->syntax); /* just to split them */
    for (const source_token *word = list.tokens.first; word < list.tokens.end; word++) {
        const source_token *const use = source_first_use(code, word);
        if (use)
            try_add_reminder(reminders, use->line, "%s's users report that it refuses \"%.*s\"",
                             judge->name, (int)text_length(word->text), word->text.start);
    }
    source_free_code(&list);
}

/* The word's first invisible character, such as a no-break space from a web page; or 0. */
static unsigned long invisible_in(text_span word) {
    while (word.start < word.end) { /* take one character off its start at a time */
        unsigned long character = 0;
        const size_t bytes = text_decode(word, &character);
        if (bytes == 0) /* our copy is UTF-8, so this is only a safeguard */
            break;
        const text_span this_character = {word.start, word.start + bytes};
        if (!text_visible(this_character))
            return character;
        word.start += bytes;
    }
    return 0;
}

static void find_invisible(const source_code *code, source_copy *copy) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        const unsigned long character = token->kind == SOURCE_WORD ? invisible_in(token->text) : 0;
        if (character != 0) {
            copy->invisible_line = token->line;
            copy->invisible_character = character;
            return;
        }
    }
}

source_copy source_make_copy(const source_file *file, const source_judge *judge) {
    const source_language *const language = file->language;
    source_copy copy = {0};
    text_buffer text = source_as_utf8(file, &copy.respellings);
    source_code code = source_scan(text_string(&text), &language->syntax);
    remind_of_refused_words(&code, language, judge, &copy.reminders);
    find_invisible(&code, &copy);

    if (language->untie) {
        const source_untied untied =
            language->untie(&code, judge->java_class, &copy.reminders, &copy.respellings);
        source_free_code(&code);
        text_free(&text);
        text = untied.text;
        code = source_scan(text_string(&text), &language->syntax);
        copy.main_class = untied.main_class;
    }
    if (language->defeats_version_check)
        copy.defeats_version_check = language->defeats_version_check(&code);

    if (language->wrap_paths)
        copy.wrapped = language->wrap_paths(&code);
    source_free_code(&code);
    copy.text = text;
    return copy;
}

void source_free_copy(source_copy *copy) {
    text_free(&copy->text);
    text_free(&copy->wrapped);
    text_free(&copy->main_class);
    grid_buffer_free(&copy->respellings.room);
}
