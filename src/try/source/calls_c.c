/* The calls that open a file in C and C++: fopen, freopen, open, and the file streams. */
#include "try/source/calls.h"
#include "try/source/names.h"

#define READING_STREAMS "ifstream fstream"
#define WRITING_STREAMS "ofstream"

/* For the "open" in file.open("a") or file->open("a"). */
static source_call open_method_call(const source_code *code, const source_token *open) {
    const source_token *const object = source_comes_after(open, "->") ? open - 3 : open - 2;
    if (source_has_type(code, object, READING_STREAMS))
        return source_call_with_mode(open + 1, 0, TRY_READS);
    if (source_has_type(code, object, WRITING_STREAMS))
        return source_call_with_mode(open + 1, 0, TRY_WRITES);
    if (source_c_like_defines(code, open)) /* a method of the user's, as in pipe.open(NORTH) */
        return source_no_call;
    /* We cannot tell what the object is, so assume the worst: that it would overwrite the file. */
    return source_call_with_mode(open + 1, 0, TRY_WRITES);
}

/* "ifstream f(string name)" declares a function, and "ifstream f(name)" opens a file. Only the
 * function has a parameter in its brackets: a type, perhaps & or *, and then a name. */
static bool has_parameters(const source_token *name) {
    const source_range argument = source_argument(name + 1, 0);
    const bool is_an_expression = source_has_any(argument, "+ / ?"); /* as in folder + *name */
    if (argument.end - argument.first < 2 || is_an_expression)
        return false;
    const source_token *const last = argument.end - 1;
    const source_token *const end_of_type = last - 1;
    return argument.first->kind == SOURCE_WORD && last->kind == SOURCE_WORD &&
           (end_of_type->kind == SOURCE_WORD || source_is_any(end_of_type, "& *"));
}

/* For the "ifstream" in ifstream("a"), and the "file" in ifstream file("a"). */
static bool makes_stream(const source_code *code, const source_token *token, const char *classes) {
    if (source_is_any(token, classes))
        return !source_c_like_defines(code, token);
    const bool has_body = source_is(source_step_over(token + 1), "{");
    const bool is_a_function = has_body || has_parameters(token);
    return source_declares(token, classes) && !is_a_function;
}

/* Whether the token is a bracket that holds a call's arguments. Those that follow a name may hold a
 * body, as in "struct Log : ofstream { int a; }", or parameters, as in "fopen(const char *". */
static bool opens_arguments(const source_token *opening) {
    if (source_is(opening, "{"))
        return !source_has_any((source_range){opening + 1, source_closing(opening)}, "; {");
    return source_is(opening, "(") && !source_is_any(opening + 1, "const char");
}

source_call source_c_call_at(const source_code *code, const source_token *token) {
    const source_token *const opening = token + 1;
    if (!opens_arguments(opening))
        return source_no_call;
    if (makes_stream(code, token, READING_STREAMS))
        return source_call_with_mode(opening, 0, TRY_READS);
    if (makes_stream(code, token, WRITING_STREAMS))
        return source_call_on(source_argument(opening, 0), TRY_WRITES);

    const bool is_method = source_comes_after(token, ".") || source_comes_after(token, "->");
    if (source_is(token, "open") && is_method)
        return open_method_call(code, token);
    if (source_is(token, "open") &&
        source_has_any(source_argument(opening, 1), "O_RDONLY O_WRONLY O_RDWR"))
        return source_call_with_mode(opening, 0, TRY_READS);
    if (source_is_any(token, "fopen freopen") && !source_c_like_defines(code, token))
        return source_call_with_mode(opening, 0, TRY_READS);
    if (source_is_any(token, "fopen_s freopen_s") && !source_c_like_defines(code, token))
        return source_call_with_mode(opening, 1, TRY_READS);
    return source_no_call;
}
