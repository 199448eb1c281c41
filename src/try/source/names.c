/* Scopes are not followed: a question about a name is answered from the whole file. */
#include "try/source/names.h"

bool source_is_class_name(const source_token *token) {
    return source_is_any(token - 1, "class struct enum interface record");
}

text_buffer source_class_names(const source_code *code) {
    text_buffer names = {0};
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++)
        if (token->kind == SOURCE_WORD && source_is_class_name(token))
            text_print(&names, "%.*s ", (int)text_length(token->text), token->text.start);
    return names;
}

/* As in "class f", "def f", "f = lambda", "f = [](int a) {" or "int f(int a) {". */
static bool is_definition(const source_token *name) {
    if (source_is_class_name(name) || source_comes_after(name, "def"))
        return true;
    if (source_comes_before(name, "=lambda") || source_comes_before(name, "=["))
        return true;
    return source_comes_before(name, "(") && source_is_any(source_step_over(name + 1), "{ const");
}

/* The rest of a Python statement that starts with `keyword`. */
static source_range rest_of_import(const source_token *keyword) {
    const source_token *end = keyword + 1;
    for (; end->kind != SOURCE_NOTHING && !source_is(end, ";"); end++) {
        const source_token *const before = end - 1;
        const bool line_goes_on = source_is_any(before, ", ( \\");
        if (end->line != before->line && !line_goes_on)
            break;
    }
    return (source_range){keyword + 1, end};
}

static const source_token *first_import(const source_code *code, const source_token *word) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        if (!source_is_any(token, "import from"))
            continue;
        const source_range rest = rest_of_import(token);
        if (source_is(token, "from") && !source_has_any(rest, "import"))
            continue; /* as in "yield from a" */
        for (const source_token *name = rest.first; name < rest.end; name++)
            if (source_is_same(name, word) && !source_comes_after(name, "."))
                return name;
    }
    return NULL;
}

const source_token *source_first_use(const source_code *code, const source_token *word) {
    const source_token *const imported = first_import(code, word);
    if (imported)
        return imported;
    const source_token *first_call = NULL;
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        if (!source_is_same(token, word) || source_comes_after(token, "."))
            continue;
        if (is_definition(token))
            return NULL;
        if (!first_call && source_comes_before(token, "("))
            first_call = token;
    }
    return first_call;
}
