/* Scopes are not followed: a question about a name is answered from the whole file. */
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

/* Whether the token's line starts with #. A backslash at the end of a line joins the next to it. */
static bool is_in_directive(const source_token *token) {
    while (token[-1].line == token->line || source_comes_after(token, "\\"))
        token--;
    return source_is(token, "#");
}

/* As in "class f", "f = [](int a) {", "auto f(int a) -> int" or "int f(int a) {". */
static bool is_c_definition(const source_token *name) {
    if (is_class_definition(name) || source_comes_before(name, "=["))
        return true;
    const bool is_a_call = source_comes_after(name, "new") || source_comes_after(name, ".");
    if (!source_comes_before(name, "(") || is_a_call)
        return false;
    /* A call in a #define has no semicolon, so the next line may look like the rest of a
     * definition. */
    if (is_in_directive(name))
        return false;
    const source_token *const after_parameters = source_step_over(name + 1);
    return source_comes_after(name, "auto") ||
           source_is_any(after_parameters, "{ const noexcept override final throws");
}

bool source_c_like_defines(const source_code *code, const source_token *name) {
    return is_anywhere(code, name, is_c_definition);
}

static bool is_python_definition(const source_token *name) {
    return source_comes_after(name, "def") || source_comes_after(name, "class") ||
           source_comes_before(name, "=lambda");
}

static bool is_indented(const source_code *code, const source_token *token) {
    return text_is_blank(*text_line_start(code->text, token->text.start));
}

/* Whether a Python `call` runs this `definition` of the same name. */
static bool reaches(const source_code *code, const source_token *call,
                    const source_token *definition) {
    /* a.open() calls only a method, and open() only a plain function. */
    const bool calls_a_method = source_comes_after(call, ".");
    const bool defines_a_method =
        source_comes_before(definition, "(self") || source_comes_before(definition, "(cls");
    if (calls_a_method != defines_a_method)
        return false;
    /* A call with no indent runs at once, before any "def" below it. An indented one may be inside
     * a function, which runs later. */
    return definition < call || is_indented(code, call);
}

bool source_python_defines(const source_code *code, const source_token *name) {
    if (is_python_definition(name))
        return true;
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++)
        if (source_is_same(token, name) && is_python_definition(token) &&
            reaches(code, name, token))
            return true;
    return false;
}

/* Whether a statement, or a list in brackets, starts just after this token. */
static bool is_before_a_statement(const source_token *token) {
    /* A brace ends a body, unless a comma follows it, as in "ifstream a{x}, b{y}". */
    const bool ends_a_body = source_is(token, "}") && !source_comes_before(token, ",");
    return ends_a_body || source_is_any(token, "; ( [ {") || token->kind == SOURCE_NOTHING;
}

/* Walks back from the comma in "String a = f(x), b", to see whether its statement names one of the
 * `types`. It steps over what is in brackets. */
static bool statement_has_type(const source_token *comma, const char *types) {
    for (const source_token *at = comma; !is_before_a_statement(at); at = source_step_back(at))
        if (source_is_any(at, types))
            return true;
    return false;
}

bool source_declares(const source_token *name, const char *types) {
    const bool may_be_declared_here = source_is_any(name + 1, "( ) { [ ; , = :");
    if (name->kind != SOURCE_WORD || !may_be_declared_here)
        return false;
    /* Step back over the marks in "String[] a" and "ifstream &a". */
    const source_token *before = name - 1;
    while (source_is_any(before, "& * ]"))
        before = source_step_back(before);
    if (source_is(before, ","))
        return statement_has_type(before, types);
    return source_is_any(before, types);
}

bool source_has_type(const source_code *code, const source_token *name, const char *types) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++)
        if (source_is_same(token, name) && source_declares(token, types))
            return true;
    return false;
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

const source_token *source_first_use(const source_code *code, const source_token *word,
                                     source_definition_test *defines) {
    const source_token *const imported = first_import(code, word);
    if (imported)
        return imported;
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        const bool is_call = source_comes_before(token, "(") && !source_comes_after(token, ".");
        if (source_is_same(token, word) && is_call && !defines(code, token))
            return token;
    }
    return NULL;
}
