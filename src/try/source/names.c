/* Scopes are not followed: a name means the same all through the file. That is enough for the few
 * names that we ask about, such as "open" and "system". */
#include "try/source/names.h"

/* Whether the test holds at some place where this name stands. */
static bool is_anywhere(const source_code *code, const source_token *name,
                        bool (*test)(const source_token *place)) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++)
        if (source_is_same(token, name) && test(token))
            return true;
    return false;
}

static bool is_class_definition(const source_token *name) {
    return source_is_any(name - 1, "class struct enum interface record");
}

bool source_defines_class(const source_code *code, const source_token *name) {
    return is_anywhere(code, name, is_class_definition);
}

static bool is_c_definition(const source_token *name) {
    const bool is_lambda = source_is(name + 1, "=") && source_is(name + 2, "[");
    if (is_lambda || is_class_definition(name))
        return true;
    if (!source_is(name + 1, "(") || source_is_any(name - 1, "new ."))
        return false;
    const source_token *const after_parameters = source_step_over(name + 1);
    return source_is(name - 1, "auto") ||
           source_is_any(after_parameters, "{ const noexcept override final throws");
}

bool source_c_like_defines(const source_code *code, const source_token *name) {
    return is_anywhere(code, name, is_c_definition);
}

static bool is_python_definition(const source_token *name) {
    const bool is_lambda = source_is(name + 1, "=") && source_is(name + 2, "lambda");
    return is_lambda || source_is_any(name - 1, "def class");
}

static bool is_indented(const source_code *code, const source_token *token) {
    return text_is_blank(*text_line_start(code->text, token->text.start));
}

bool source_python_defines(const source_code *code, const source_token *name) {
    const bool calls_a_method = source_is(name - 1, ".");
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        if (!source_is_same(token, name) || !is_python_definition(token))
            continue;
        const bool defines_a_method = source_is_any(token + 2, "self cls");
        /* A line with no indent runs before any definition below it. */
        const bool is_known_by_then = token <= name || is_indented(code, name);
        if (token == name || (defines_a_method == calls_a_method && is_known_by_then))
            return true;
    }
    return false;
}

/* Whether one of the `types` comes earlier in the statement, and not inside brackets. */
static bool follows_type(const source_token *token, const char *types) {
    for (int depth = 0; token->kind != SOURCE_NOTHING && depth >= 0; token--) {
        if (depth == 0 && source_is(token, ";"))
            return false;
        if (depth == 0 && source_is_any(token, types))
            return true;
        if (source_is_any(token, ") ] }"))
            depth++;
        if (source_is_any(token, "( [ {"))
            depth--;
    }
    return false;
}

bool source_declares(const source_token *name, const char *types) {
    if (name->kind != SOURCE_WORD || !source_is_any(name + 1, "( ) { [ ; , = :"))
        return false;
    const source_token *before = name - 1;
    if (source_is(before, "]") && source_is(before - 1, "["))
        before -= 2;
    while (source_is_any(before, "& *"))
        before--;
    return source_is_any(before, types) || (source_is(before, ",") && follows_type(before, types));
}

bool source_has_type(const source_code *code, const source_token *name, const char *types) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++)
        if (source_is_same(token, name) && source_declares(token, types))
            return true;
    return false;
}

/* The rest of the statement that starts with `keyword`. A comma, a bracket or a backslash carries
 * it on to the next line. */
static source_range rest_of_import(const source_token *keyword) {
    const source_token *end = keyword + 1;
    while (end->kind != SOURCE_NOTHING && !source_is(end, ";") &&
           (end->line == end[-1].line || source_is_any(end - 1, ", ( \\")))
        end++;
    return (source_range){keyword + 1, end};
}

static const source_token *first_import(const source_code *code, const source_token *word) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        if (!source_is_any(token, "import from"))
            continue;
        const source_range rest = rest_of_import(token);
        if (source_is(token, "from") && !source_has_any(rest, "import"))
            continue;
        for (const source_token *name = rest.first; name < rest.end; name++)
            if (source_is_same(name, word) && !source_is(name - 1, "."))
                return name;
    }
    return NULL;
}

const source_token *source_first_use(const source_code *code, const source_token *word,
                                     source_definition_test *defines) {
    const source_token *const imported = first_import(code, word);
    if (imported)
        return imported;
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        const bool is_call = source_is(token + 1, "(") && !source_is(token - 1, ".");
        if (source_is_same(token, word) && is_call && !defines(code, token))
            return token;
    }
    return NULL;
}
