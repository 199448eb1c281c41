/* The calls that open a file in Java: the constructors of java.io, and the methods of Files. */
#include "try/source/calls.h"
#include "try/source/names.h"

/* One method may have a "String out", and another an "OutputStream out". We cannot tell which is
 * meant. If we put a file's name in place of a stream, a right solution might not compile. */
static bool is_a_stream_somewhere(const source_code *code, const source_token *name) {
    const char *const inputs = "InputStream BufferedInputStream DataInputStream FileInputStream "
                               "Reader BufferedReader InputStreamReader FileReader StringReader";
    const char *const outputs =
        "OutputStream BufferedOutputStream DataOutputStream FileOutputStream PrintStream "
        "Writer BufferedWriter OutputStreamWriter FileWriter StringWriter";
    return source_has_type(code, name, inputs) || source_has_type(code, name, outputs);
}

/* Whether the argument names one of the `types`, as new File(a) does, or has a variable of such a
 * type. What stands in brackets belongs to another call, and is skipped. */
static bool is_made_from(const source_code *code, source_range argument, const char *types) {
    for (const source_token *at = argument.first; at < argument.end; at = source_step_over(at)) {
        if (source_is_any(at, types))
            return true;
        /* System.out is a stream, even if the file also has a "String out" of its own. */
        const bool is_variable = at->kind == SOURCE_WORD && !source_comes_after(at, "System.");
        if (is_variable && source_has_type(code, at, types) && !is_a_stream_somewhere(code, at))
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

/* new File(folder, name) and Paths.get(folder, name) make one path from all their arguments. */
static source_call naming_call(const source_token *opening) {
    const source_range all_arguments = {opening + 1, source_closing(opening)};
    return source_call_on(all_arguments, TRY_MAY_READ);
}

/* For the method in Files.readAllLines(path), Paths.get(a) or Path.of(a). */
static source_call static_method_call(const source_token *method) {
    static const char to_path[] = "java.nio.file.Paths.get(";
    const source_range path = source_argument(method + 1, 0);
    if (source_is_any(method, "get of"))
        return naming_call(method + 1);
    if (source_is_any(method, "readAllLines readAllBytes readString lines newBufferedReader "
                              "newInputStream"))
        return source_wrapped_in(to_path, source_call_on(path, TRY_READS));
    if (source_is_any(method, "write writeString newBufferedWriter newOutputStream"))
        return source_wrapped_in(to_path, source_call_on(path, TRY_WRITES));
    return source_no_call;
}

/* For the class in new FileReader(path). */
static source_call constructor_call(const source_code *code, const source_token *class_name) {
    const source_token *const opening = class_name + 1;
    const source_range first = source_argument(opening, 0);
    if (source_is(class_name, "File"))
        return naming_call(opening);
    if (source_is_any(class_name, "FileInputStream FileReader"))
        return source_call_on(first, TRY_READS);
    if (source_is_any(class_name, "FileOutputStream FileWriter FileHandler"))
        return source_call_on(first, TRY_WRITES);
    if (source_is(class_name, "RandomAccessFile")) { /* with "rw", it may be the input or a log */
        const bool only_reads = source_is(source_argument(opening, 1).first, "\"r\"");
        return source_call_on(first, only_reads ? TRY_READS : TRY_MAY_READ);
    }

    /* These take either a file or a stream, so look at what they are given. */
    if (source_is_any(class_name, "PrintStream PrintWriter Formatter") &&
        (has_quoted_text(first) || is_made_from(code, first, "String File")))
        return source_call_on(first, TRY_WRITES);
    if (source_is(class_name, "Scanner") && is_made_from(code, first, "File Path Paths"))
        return source_wrapped_in("new java.io.File(", source_call_on(first, TRY_READS));
    return source_no_call;
}

/* In a file that never mentions java.nio, "Path" is just a name, as in Path.get(i) on a list. */
static bool is_method_of_nio(const source_code *code, const source_token *method) {
    return source_comes_after(method, ".") && source_is_any(method - 2, "Files Paths Path") &&
           source_has_any(code->tokens, "nio");
}

source_call source_java_call_at(const source_code *code, const source_token *token) {
    if (!source_comes_before(token, "("))
        return source_no_call;
    const bool is_static_method = is_method_of_nio(code, token);
    const source_token *const class_name = is_static_method ? token - 2 : token;
    const source_call call =
        is_static_method ? static_method_call(token) : constructor_call(code, token);
    /* A solution may well have a class of its own that is named Path. */
    if (call.opens_a_file && source_c_like_defines(code, class_name))
        return source_no_call;
    return call;
}
