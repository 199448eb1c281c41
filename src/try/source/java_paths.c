/* Java has no way to replace its library's calls. So our copy passes whatever may be a path through
 * helpers/TryFiles.java. On line 7, say, new FileReader(a) becomes
 *
 *     new FileReader(TryFiles.fileOrName(7, a))
 *
 * We need not know what `a` is. The helper sees that as the solution runs. */
#include "try/source/language.h"

#include <stdlib.h>

#define TAKE_A_NAME                                                                                \
    "FileInputStream FileReader FileOutputStream FileWriter PrintStream PrintWriter Formatter "    \
    "RandomAccessFile FileHandler"

#define FIND_A_RESOURCE                                                                            \
    "getResource getResourceAsStream getSystemResource getSystemResourceAsStream"

/* What to write around one token. */
typedef struct {
    const char *around_argument, *around_call; /* NULL; or a method of TryFiles that starts here */
    int closings;                              /* how many such methods end here */
    const char *instead;                       /* NULL; or what to write in place of the token */
} wrapping;

typedef struct {
    const source_token *first_token;
    wrapping *wrappings; /* one for each token */
} plan;

static wrapping *wrapping_of(plan edits, const source_token *token) {
    return &edits.wrappings[token - edits.first_token];
}

/* The argument after a bracket or a comma. The comma in "new Map<A, B>()" does not end it. */
static source_range argument_after(const source_token *before) {
    const source_token *end = before + 1;
    while (end->kind != SOURCE_NOTHING && !source_is_any(end, ", )")) {
        const bool starts_types = source_is(end, "<") && source_is(end - 2, "new");
        end = starts_types ? source_next(end, "(") : source_step_over(end);
    }
    return (source_range){before + 1, end};
}

/* As in System.in and new BufferedWriter(new OutputStreamWriter(System.out)). Most solutions have
 * only such arguments, and then javac need not spend time on the helper. */
static bool is_a_standard_stream(source_range argument) {
    const source_token *last = argument.end - 1;
    while (last > argument.first && source_is(last, ")"))
        last--;
    return source_is_any(last, "in out") && source_comes_after(last, "System.");
}

static void wrap_argument(plan edits, const source_token *before, const char *method) {
    const source_range argument = argument_after(before);
    if (argument.first == argument.end || is_a_standard_stream(argument))
        return;
    wrapping_of(edits, argument.first)->around_argument = method;
    wrapping_of(edits, argument.end - 1)->closings++;
}

/* For a call that makes a File or a Path, so that its methods, such as delete, stay with us. */
static void wrap_call(plan edits, const source_token *start, const source_token *opening) {
    const source_token *const closing = source_closing(opening);
    if (closing->kind == SOURCE_NOTHING || source_comes_before(closing, "{"))
        return;
    wrapping_of(edits, start)->around_call = "file";
    wrapping_of(edits, closing)->closings++;
}

/* For the "File" in java.io.File, this is "java". */
static const source_token *start_of_name(const source_token *name) {
    while (source_comes_after(name, ".") && name[-2].kind == SOURCE_WORD)
        name -= 2;
    return name;
}

/* A solution may well have a class of its own that is named Path or Formatter. */
static bool is_from_library(const source_token *class_name, const char *own_names) {
    if (source_comes_after(class_name, "."))
        return source_is(start_of_name(class_name), "java");
    return !source_is_any(class_name, own_names);
}

/* File::new has no argument to wrap, so it becomes a method of ours, as in TryFiles::newFile. */
static void replace_reference(plan edits, const source_token *class_name, const char *ours) {
    const source_token *const method = class_name + 3;
    for (const source_token *at = start_of_name(class_name); at <= method; at++)
        wrapping_of(edits, at)->instead = at == method ? ours : "";
}

static void plan_constructor(plan edits, const source_token *class_name) {
    const source_token *const opening = class_name + 1;
    if (source_is_any(class_name, TAKE_A_NAME))
        wrap_argument(edits, opening, "fileOrName");
    if (source_is(class_name, "Scanner"))
        wrap_argument(edits, opening, "file");
    if (source_is(class_name, "File"))
        wrap_call(edits, start_of_name(class_name) - 1, opening);
}

static void plan_static_call(plan edits, const source_token *class_name) {
    const source_token *const method = class_name + 2, *const opening = method + 1;
    if (source_is_any(class_name, "Paths Path") && source_is_any(method, "get of"))
        wrap_call(edits, start_of_name(class_name), opening);
    if (source_is_any(class_name, "Files FileChannel"))
        wrap_argument(edits, opening, "file");
    if (source_is(class_name, "Files") && source_is_any(method, "copy move"))
        wrap_argument(edits, argument_after(opening).end, "file"); /* the second argument */
    if (source_is(class_name, "System") && source_is(method, "setErr"))
        wrap_argument(edits, opening, "stderr");
}

/* For the name in "class Out extends PrintWriter", where super(...) makes a PrintWriter. */
static void plan_super_calls(plan edits, const source_token *class_name) {
    const source_token *const body = source_next(class_name, "{");
    const source_token *const end = source_closing(body);
    for (const source_token *at = body + 1; at < end; at = source_step_over(at))
        if (source_is(at, "{") && source_comes_before(at, "super("))
            wrap_argument(edits, at + 2, "fileOrName");
}

static void plan_token(plan edits, const source_token *token, const char *own_names) {
    const bool is_called = source_comes_before(token, "(");
    if (is_called && source_is_any(token, FIND_A_RESOURCE) && source_comes_after(token, "."))
        wrap_argument(edits, token + 1, "fileOrName");
    if (token->kind != SOURCE_WORD || !is_from_library(token, own_names))
        return;

    const source_token *const start = start_of_name(token);
    if (is_called && source_is(token, "get") && source_is_any(token - 1, "( , =")) /* of Paths */
        wrap_call(edits, token, token + 1);
    if (is_called && source_comes_after(start, "new"))
        plan_constructor(edits, token);
    if (source_comes_before(token, ".") && source_comes_before(token + 2, "("))
        plan_static_call(edits, token);
    if (source_is(token, "File") && source_comes_before(token, "::new"))
        replace_reference(edits, token, "TryFiles::newFile");
    if (source_is_any(token, "Paths Path") && source_comes_before(token, "::") &&
        source_is_any(token + 3, "get of"))
        replace_reference(edits, token, "TryFiles::newPath");
    if (source_is_any(token, TAKE_A_NAME " File") && source_comes_after(start, "extends"))
        plan_super_calls(edits, token);
}

static void write_wrapping(const source_token *token, wrapping around, source_editor *editor) {
    source_replace(editor, (text_span){token->text.start, token->text.start}, "");
    if (around.around_argument)
        text_print(&editor->text, " TryFiles.%s(%d, ", around.around_argument, token->line);
    if (around.around_call)
        text_print(&editor->text, " TryFiles.%s(%d, ", around.around_call, token->line);
    if (around.instead)
        source_replace(editor, token->text, around.instead);
    for (int i = 0; i < around.closings; i++)
        source_replace(editor, (text_span){token->text.end, token->text.end}, ")");
}

static bool imports_get_of_paths(const source_code *code) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++)
        if (source_is(token, "static") && source_comes_before(token, "java.nio.file.Paths."))
            return true;
    return false;
}

/* The names that do not mean the library's in this file, as a list. The caller frees it. */
static text_buffer own_names_in(const source_code *code) {
    text_buffer names = source_class_names(code);
    if (!source_has_any(code->tokens, "nio"))
        text_print(&names, "Files Paths Path ");
    if (!imports_get_of_paths(code))
        text_print(&names, "get ");
    return names;
}

text_buffer source_wrap_java_paths(const source_code *code) {
    const size_t count = (size_t)(code->tokens.end - code->tokens.first);
    const plan edits = {code->tokens.first, text_need(calloc(count + 1, sizeof(wrapping)))};
    text_buffer own_names = own_names_in(code);
    for (size_t i = 0; i < count; i++)
        plan_token(edits, code->tokens.first + i, text_string(&own_names));

    source_editor editor = {.copied = code->text.start};
    for (size_t i = 0; i < count; i++)
        write_wrapping(code->tokens.first + i, edits.wrappings[i], &editor);
    text_free(&own_names);
    free(edits.wrappings);
    return source_finish_edits(&editor);
}
