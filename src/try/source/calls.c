/* A solution must never open the user's own files, so our copy is changed before it first runs.
 * What a file is for is read from the call: from its mode, or from the name of its class. */
#include "try/source/calls.h"

#include "try/source/names.h"

#include <ctype.h>

static const source_call no_call = {.opens_a_file = false};

/* Whether the token is a quoted text such as "/dev/stdin" or "/dev/null". */
static bool is_device(const source_token *token) {
    const char *const after_quote = token->text.start + 1;
    return text_find(token->text, "/dev/std") == after_quote ||
           text_find(token->text, "/dev/null") == after_quote;
}

/* Whether the tokens name a stream that is open already, as in open(0) or FileDescriptor.out. */
static bool is_standard_stream(source_range path) {
    const source_token *const first = path.first;
    return is_device(first) || isdigit((unsigned char)*first->text.start) ||
           source_is_any(first, "NULL nullptr") || source_has_any(path, "fileno FileDescriptor");
}

static source_call call_with(source_range path, try_use use) {
    if (path.first == path.end || is_standard_stream(path))
        return no_call;
    return (source_call){.opens_a_file = true, .use = use, .path = path, .before = "", .after = ""};
}

/* A mode is quoted, as in "w", or made of flags, as in ios::out. `usual` holds if it is neither. */
static try_use use_of_mode(source_range mode, try_use usual) {
    for (const source_token *token = mode.first; token < mode.end; token++) {
        if (token->kind != SOURCE_QUOTED)
            continue;
        const text_span letters = token->text;
        if (text_find(letters, "w") || text_find(letters, "a") || text_find(letters, "x"))
            return TRY_WRITES;
        return TRY_READS;
    }
    if (source_has_any(mode, "in O_RDONLY"))
        return TRY_READS;
    if (source_has_any(mode, "out app O_WRONLY O_CREAT"))
        return TRY_WRITES;
    return usual;
}

/* A call whose argument `index` is the path, and whose next one may be the mode. */
static source_call call_with_mode(const source_token *opening, int index, try_use usual) {
    const try_use use = use_of_mode(source_argument(opening, index + 1), usual);
    return call_with(source_argument(opening, index), use);
}

/* C and C++ */

#define READING_STREAMS "ifstream fstream"
#define WRITING_STREAMS "ofstream"

/* As in file.open("a") or file->open("a"). */
static source_call c_method_call(const source_code *code, const source_token *open) {
    const source_token *const object = source_is(open - 1, ".") ? open - 2 : open - 3;
    if (source_has_type(code, object, READING_STREAMS))
        return call_with_mode(open + 1, 0, TRY_READS);
    if (source_has_type(code, object, WRITING_STREAMS) || !source_c_like_defines(code, open))
        return call_with_mode(open + 1, 0, TRY_WRITES);
    return no_call;
}

/* As in the declaration of a function, f(string name) or f(char *name). */
static bool has_parameters(const source_token *name) {
    const source_range first = source_argument(name + 1, 0);
    const source_token *const last = first.end - 1;
    const bool starts_with_a_type = first.first->kind == SOURCE_WORD; /* and so not f(*name) */
    const bool ends_with_a_name = first.end - first.first > 1 && last->kind == SOURCE_WORD;
    return starts_with_a_type && ends_with_a_name &&
           (last[-1].kind == SOURCE_WORD || source_is_any(last - 1, "& *"));
}

/* As in ifstream("a") or ifstream file("a"); but not a function that returns a stream. */
static bool makes_stream(const source_code *code, const source_token *token, const char *classes) {
    if (source_is_any(token, classes))
        return !source_c_like_defines(code, token);
    const bool has_body = source_is(source_step_over(token + 1), "{");
    return source_declares(token, classes) && !has_body && !has_parameters(token);
}

source_call source_c_call_at(const source_code *code, const source_token *token) {
    const source_token *const opening = token + 1;
    if (!source_is_any(opening, "( {"))
        return no_call;
    if (makes_stream(code, token, READING_STREAMS))
        return call_with_mode(opening, 0, TRY_READS);
    if (makes_stream(code, token, WRITING_STREAMS))
        return call_with(source_argument(opening, 0), TRY_WRITES);

    const bool is_method =
        source_is(token - 1, ".") || (source_is(token - 2, "-") && source_is(token - 1, ">"));
    if (source_is(token, "open") && is_method)
        return c_method_call(code, token);
    if (source_is(token, "open") &&
        source_has_any(source_argument(opening, 1), "O_RDONLY O_WRONLY O_RDWR"))
        return call_with_mode(opening, 0, TRY_READS);
    if (source_is_any(token, "fopen freopen") && !source_c_like_defines(code, token))
        return call_with_mode(opening, 0, TRY_READS);
    if (source_is_any(token, "fopen_s freopen_s") && !source_c_like_defines(code, token))
        return call_with_mode(opening, 1, TRY_READS);
    return no_call;
}

/* Java */

/* Whether the argument is made from one of the `types`, by name or as a variable. What stands in
 * brackets belongs to another call. */
static bool is_made_from(const source_code *code, source_range argument, const char *types) {
    for (const source_token *at = argument.first; at < argument.end; at = source_step_over(at)) {
        const bool is_variable = at->kind == SOURCE_WORD && !source_is(at - 2, "System");
        if (source_is_any(at, types) || (is_variable && source_has_type(code, at, types)))
            return true;
    }
    return false;
}

static bool has_quoted_text(source_range argument) {
    for (const source_token *at = argument.first; at < argument.end; at = source_step_over(at))
        if (at->kind == SOURCE_QUOTED)
            return true;
    return false;
}

static source_call wrapped_in(const char *before, source_call call) {
    call.before = before;
    call.after = ")";
    return call;
}

/* As in Files.readAllLines(path). */
static source_call java_files_call(const source_token *method) {
    static const char to_path[] = "java.nio.file.Paths.get(";
    const source_range path = source_argument(method + 1, 0);
    if (source_is_any(method, "readAllLines readAllBytes readString lines newBufferedReader "
                              "newInputStream"))
        return wrapped_in(to_path, call_with(path, TRY_READS));
    if (source_is_any(method, "write writeString newBufferedWriter newOutputStream"))
        return wrapped_in(to_path, call_with(path, TRY_WRITES));
    return no_call;
}

static source_call java_library_call(const source_code *code, const source_token *token) {
    const source_token *const opening = token + 1;
    const source_range first = source_argument(opening, 0);
    if (source_is_any(token, "FileInputStream FileReader"))
        return call_with(first, TRY_READS);
    if (source_is_any(token, "FileOutputStream FileWriter FileHandler"))
        return call_with(first, TRY_WRITES);
    if (source_is(token, "RandomAccessFile"))
        return call_with_mode(opening, 0, TRY_READS);

    /* These take a stream too. */
    if (source_is_any(token, "PrintStream PrintWriter Formatter") &&
        (has_quoted_text(first) || is_made_from(code, first, "String File")))
        return call_with(first, TRY_WRITES);
    if (source_is(token, "Scanner") && is_made_from(code, first, "File Path Paths"))
        return wrapped_in("new java.io.File(", call_with(first, TRY_READS));
    return no_call;
}

source_call source_java_call_at(const source_code *code, const source_token *token) {
    if (!source_is(token + 1, "("))
        return no_call;
    const source_range all_arguments = {token + 2, source_closing(token + 1)};
    const source_token *const owner = token - 2;
    if (source_is(token - 1, ".") && source_is_any(owner, "Files Paths Path")) {
        if (source_c_like_defines(code, owner))
            return no_call;
        if (source_is_any(token, "get of"))
            return call_with(all_arguments, TRY_ONLY_NAMES);
        return java_files_call(token);
    }
    const source_call call = source_is(token, "File") ? call_with(all_arguments, TRY_ONLY_NAMES)
                                                      : java_library_call(code, token);
    return call.opens_a_file && !source_c_like_defines(code, token) ? call : no_call;
}

/* Python */

/* The mode is argument `index`, unless arguments have names, as in mode="w". */
static try_use python_use(const source_token *opening, int index) {
    for (int i = index;; i++) {
        const source_range argument = source_argument(opening, i);
        const bool has_name = source_is(argument.first + 1, "=");
        if (argument.first == argument.end)
            return TRY_READS;
        if (source_is(argument.first, "mode") || !has_name)
            return use_of_mode(argument, TRY_READS);
    }
}

/* A path may be built in any way, so path.open() becomes path.__class__("name").open(). */
static source_call python_path_call(const source_code *code, const source_token *method) {
    const source_token *const dot = method - 1;
    if (!source_is_any(method, "open read_text read_bytes write_text write_bytes") ||
        !source_has_any(code->tokens, "pathlib") || source_python_defines(code, method))
        return no_call;
    if (source_is(dot - 4, "Path") && is_device(dot - 2)) /* as in Path("/dev/stdin").open() */
        return no_call;
    source_call call = {.opens_a_file = true, .use = TRY_READS, .path = {dot, dot}};
    if (source_is(method, "open"))
        call.use = python_use(method + 1, 0);
    if (source_is_any(method, "write_text write_bytes"))
        call.use = TRY_WRITES;
    return wrapped_in(".__class__(", call);
}

/* As in logging.basicConfig(filename="a"). */
static source_call python_logging_call(const source_token *opening) {
    for (int i = 0;; i++) {
        const source_range argument = source_argument(opening, i);
        if (argument.first == argument.end)
            return no_call;
        if (source_is(argument.first, "filename") && source_is(argument.first + 1, "="))
            return call_with((source_range){argument.first + 2, argument.end}, TRY_WRITES);
    }
}

source_call source_python_call_at(const source_code *code, const source_token *token) {
    if (!source_is(token + 1, "("))
        return no_call;
    if (source_is(token, "basicConfig"))
        return python_logging_call(token + 1);
    if (source_is_any(token, "FileHandler RotatingFileHandler") &&
        !source_python_defines(code, token))
        return call_with(source_argument(token + 1, 0), TRY_WRITES);
    const bool has_dot = source_is(token - 1, ".");
    if (has_dot && !source_is_any(token - 2, "io os codecs builtins"))
        return python_path_call(code, token);
    if (source_is(token, "open") && (has_dot || !source_python_defines(code, token)))
        return call_with(source_argument(token + 1, 0), python_use(token + 1, 1));
    return no_call;
}

/* All languages */

/* A file that is written may take the place of a stream. Then the statement names that stream, as
 * in freopen("a", "w", stdout), System.setErr(...) and sys.stdout = open(...). */
static try_use use_in_statement(const source_token *name, try_use use) {
    source_range statement = {name, source_closing(name + 1)};
    while (statement.first[-1].line == name->line && !source_is_any(statement.first - 1, "; , )"))
        statement.first--;
    if (use == TRY_WRITES && source_has_any(statement, "stdout setOut"))
        return TRY_REPLACES_STDOUT;
    if (use == TRY_WRITES && source_has_any(statement, "stderr setErr"))
        return TRY_REPLACES_STDERR;
    return use;
}

text_buffer source_redirect_files(const source_code *code, source_call_finder *call_at,
                                  try_work_files *files) {
    source_editor editor = {.copied = code->text.start};
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        const bool is_replaced = token->text.start < editor.copied;
        const source_call call = is_replaced ? no_call : call_at(code, token);
        if (!call.opens_a_file)
            continue;
        const char *const name =
            try_add_work_file(files, use_in_statement(token, call.use), token->line);
        text_buffer words = {0};
        text_print(&words, "%s\"%s\"%s", call.before, name, call.after);
        source_replace(&editor, source_text_of(call.path), text_string(&words));
        text_free(&words);
    }
    return source_finish_edits(&editor);
}
