/* The calls that open a file in Python: open, the methods of pathlib, and logging to a file. */
#include "try/source/calls.h"
#include "try/source/names.h"

/* As in mode="w", but not as in a == b. */
static bool has_keyword(source_range argument) {
    return source_comes_before(argument.first, "=") && !source_comes_before(argument.first, "==");
}

/* Finds an argument as Python does: in its `position`, from 0, or else by one of its `keywords`.
 * Returns its value, which is empty if the call has no such argument. */
static source_range find_argument(const source_token *opening, int position, const char *keywords) {
    for (int i = 0;; i++) {
        const source_range argument = source_argument(opening, i);
        if (argument.first == argument.end)
            return argument;
        if (!has_keyword(argument) && i == position)
            return argument;
        if (has_keyword(argument) && source_is_any(argument.first, keywords))
            return (source_range){argument.first + 2, argument.end};
    }
}

static source_range path_argument(const source_token *opening) {
    return find_argument(opening, 0, "file filename path");
}

static try_use use_of_open(const source_token *opening, int mode_position) {
    return source_use_of_mode(find_argument(opening, mode_position, "mode"), TRY_READS);
}

/* For the method in path.read_text(). Here the path is no argument, and we cannot tell where its
 * expression starts. So we leave it, and insert a step that makes a new path of the same class:
 * path.__class__("try-file-1.txt").read_text(). */
static source_call pathlib_call(const source_code *code, const source_token *method) {
    if (!source_is_any(method, "open read_text read_bytes write_text write_bytes") ||
        !source_has_any(code->tokens, "pathlib") || source_python_defines(code, method))
        return source_no_call;

    const source_token *const dot = method - 1;
    const source_range just_before_the_dot = {dot, dot}; /* it is empty, so nothing is replaced */
    source_call call = {.opens_a_file = true, .use = TRY_READS, .path = just_before_the_dot};
    if (source_is(method, "open"))
        call.use = use_of_open(method + 1, 0);
    if (source_is_any(method, "write_text write_bytes"))
        call.use = TRY_WRITES;
    return source_wrapped_in(".__class__(", call);
}

/* Whether the token is the library's open function: open(...) or io.open(...), but not a.open(). */
static bool is_library_open(const source_code *code, const source_token *token) {
    if (!source_is(token, "open"))
        return false;
    if (source_comes_after(token, "."))
        return source_is_any(token - 2, "io os codecs builtins gzip");
    return !source_python_defines(code, token);
}

source_call source_python_call_at(const source_code *code, const source_token *token) {
    const source_token *const opening = token + 1;
    if (!source_is(opening, "("))
        return source_no_call;
    if (is_library_open(code, token))
        return source_call_on(path_argument(opening), use_of_open(opening, 1));
    const bool opens_a_log = source_is_any(token, "basicConfig FileHandler RotatingFileHandler");
    if (opens_a_log && !source_python_defines(code, token))
        return source_call_on(path_argument(opening), TRY_WRITES);
    if (source_comes_after(token, "."))
        return pathlib_call(code, token);
    return source_no_call;
}
