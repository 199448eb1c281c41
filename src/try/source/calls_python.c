/* The calls that open a file in Python: open, the methods of pathlib, and logging to a file. */
#include "try/source/calls.h"
#include "try/source/names.h"

/* Reads the mode of an open(...). It is argument `index`, or a later one that starts with mode=. */
static try_use use_of_open(const source_token *opening, int index) {
    for (int i = index;; i++) {
        const source_range argument = source_argument(opening, i);
        if (argument.first == argument.end) /* there is no mode */
            return TRY_READS;
        const bool has_keyword = source_comes_before(argument.first, "=");
        if (!has_keyword || source_is(argument.first, "mode"))
            return source_use_of_mode(argument, TRY_READS);
    }
}

/* For the method in path.read_text(). Here the path is no argument, and we cannot tell where its
 * expression starts. So we leave it, and insert a step that makes a new path of the same class:
 * path.__class__("try-file-1.txt").read_text(). */
static source_call pathlib_call(const source_code *code, const source_token *method) {
    if (!source_is_any(method, "open read_text read_bytes write_text write_bytes") ||
        !source_has_any(code->tokens, "pathlib") || source_python_defines(code, method))
        return source_no_call;
    const source_token *const dot = method - 1;
    const source_token *const inside_brackets = dot - 2; /* as in Path("/dev/stdin").open() */
    if (source_is_device(inside_brackets) && source_comes_after(inside_brackets, "Path("))
        return source_no_call;

    source_call call = {.opens_a_file = true, .use = TRY_READS, .path = {dot, dot}};
    if (source_is(method, "open"))
        call.use = use_of_open(method + 1, 0);
    if (source_is_any(method, "write_text write_bytes"))
        call.use = TRY_WRITES;
    return source_wrapped_in(".__class__(", call);
}

/* As in logging.basicConfig(filename="a"). */
static source_call logging_call(const source_token *opening) {
    for (int i = 0;; i++) {
        const source_range argument = source_argument(opening, i);
        if (argument.first == argument.end)
            return source_no_call;
        if (source_is(argument.first, "filename") && source_comes_before(argument.first, "=")) {
            const source_range value = {argument.first + 2, argument.end};
            return source_call_on(value, TRY_WRITES);
        }
    }
}

/* Whether the token is the library's open function: open(...) or io.open(...), but not a.open(). */
static bool is_library_open(const source_code *code, const source_token *token) {
    if (!source_is(token, "open"))
        return false;
    if (source_comes_after(token, "."))
        return source_is_any(token - 2, "io os codecs builtins");
    return !source_python_defines(code, token);
}

source_call source_python_call_at(const source_code *code, const source_token *token) {
    const source_token *const opening = token + 1;
    if (!source_is(opening, "("))
        return source_no_call;
    if (is_library_open(code, token))
        return source_call_on(source_argument(opening, 0), use_of_open(opening, 1));
    if (source_is(token, "basicConfig"))
        return logging_call(opening);
    if (source_is_any(token, "FileHandler RotatingFileHandler") &&
        !source_python_defines(code, token))
        return source_call_on(source_argument(opening, 0), TRY_WRITES);
    if (source_comes_after(token, "."))
        return pathlib_call(code, token);
    return source_no_call;
}
