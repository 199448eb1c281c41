/* To keep a solution away from the user's own files, our copy is changed before it first runs.
 * What a file is for is read from the call: from its mode, or from the name of its class. */
#include "try/source/calls.h"

#include "try/source/paths.h"

#include <ctype.h>

const source_call source_no_call = {.opens_a_file = false};

/* Whether one of the tokens is a quoted text that starts with these words. */
static bool has_quoted(source_range range, const char *words) {
    for (const source_token *token = range.first; token < range.end; token++) {
        const text_span after_quote = {token->text.start + 1, token->text.end};
        if (token->kind == SOURCE_QUOTED && text_starts_with(after_quote, words))
            return true;
    }
    return false;
}

/* As in "/dev/stdin", open(0), freopen(NULL, ...), sys.stdin.fileno() and FileDescriptor.out. */
static bool mentions_a_stream(source_range path) {
    return has_quoted(path, "/dev/std") || has_quoted(path, "/dev/null") ||
           isdigit((unsigned char)*path.first->text.start) ||
           source_is_any(path.first, "NULL nullptr") ||
           source_has_any(path, "fileno FileDescriptor");
}

/* Whether the path is a stream and nothing else. One that mentions a stream may still pick a file:
 * by a condition, or from a list as in ["/dev/stdin", "a.txt"][i]. */
static bool is_only_a_stream(source_range path) {
    const bool has_condition = source_has_any(path, "? if or and");
    const bool has_list = source_has_any(path, ",");
    return mentions_a_stream(path) && !has_condition && !has_list;
}

source_call source_call_on(source_range path, try_use use) {
    if (path.first == path.end || is_only_a_stream(path))
        return source_no_call;
    return (source_call){.opens_a_file = true, .use = use, .path = path, .before = "", .after = ""};
}

try_use source_use_of_mode(source_range mode, try_use usual) {
    for (const source_token *token = mode.first; token < mode.end; token++) {
        if (token->kind != SOURCE_QUOTED)
            continue;
        const text_span letters = token->text;
        const bool reads = text_find(letters, "r") != NULL; /* so "rw" gets the input too */
        const bool writes =
            text_find(letters, "w") || text_find(letters, "a") || text_find(letters, "x");
        return writes && !reads ? TRY_WRITES : TRY_READS;
    }
    if (source_has_any(mode, "in O_RDONLY"))
        return TRY_READS;
    if (source_has_any(mode, "out app O_WRONLY O_CREAT"))
        return TRY_WRITES;
    return usual;
}

source_call source_call_with_mode(const source_token *opening, int index, try_use usual) {
    const try_use use = source_use_of_mode(source_argument(opening, index + 1), usual);
    return source_call_on(source_argument(opening, index), use);
}

source_call source_wrapped_in(const char *before, source_call call) {
    call.before = before;
    call.after = ")";
    return call;
}

/* The call, with what leads up to it on its line: all of "sys.stdout = open(...)". Anything before
 * a semicolon, a comma or a closing bracket is about something else, as in "if (stdout)
 * fopen(...)". */
static source_range statement_of(const source_token *name) {
    const source_token *before = name - 1;
    while (before->line == name->line && !source_is_any(before, "; , )"))
        before--;
    return (source_range){before + 1, source_closing(name + 1)};
}

/* A file that is written may take the place of a stream. Then the statement names that stream, as
 * in freopen("a", "w", stdout), System.setErr(...) and sys.stdout = open(...). */
static try_use use_in_statement(const source_token *name, try_use use) {
    if (use != TRY_WRITES)
        return use;
    const source_range statement = statement_of(name);
    if (source_has_any(statement, "stdout setOut"))
        return TRY_REPLACES_STDOUT;
    if (source_has_any(statement, "stderr setErr"))
        return TRY_REPLACES_STDERR;
    return use;
}

/* Whether the call might open stdin or stdout at the judge. It gets a work file all the same, but
 * no reminder. */
static bool may_be_a_stream(const source_code *code, source_call call) {
    if (mentions_a_stream(call.path)) /* open("/dev/stdin" if is_linux else "input.txt") */
        return true;
    if (call.path.first->kind == SOURCE_QUOTED) /* open("input.txt") */
        return false;
    /* In open(name), the name may have been set to "/dev/stdin" elsewhere. */
    return has_quoted(code->tokens, call.use == TRY_WRITES ? "/dev/stdout" : "/dev/stdin");
}

/* Adds a work file for the call at `token`, and writes its name in place of the call's path. */
static void give_work_file(const source_code *code, const source_token *token, source_call call,
                           try_work_files *files, source_editor *editor) {
    const try_work_file file = {.use = use_in_statement(token, call.use),
                                .line = token->line,
                                .may_be_a_stream = may_be_a_stream(code, call)};
    const char *const name = try_add_work_file(files, file);
    text_buffer words = {0};
    text_print(&words, "%s\"%s\"%s", call.before, name, call.after);
    source_replace(editor, source_text_of(call.path), text_string(&words));
    text_free(&words);
}

/* The solution runs in the work folder, so that is where "./" leads. */
static void replace_outside_folder(const source_token *token, source_editor *editor) {
    const text_span folder = source_outside_folder(token);
    if (text_length(folder) > 0)
        source_replace(editor, folder, "./");
}

text_buffer source_redirect_files(const source_code *code, source_call_finder *call_at,
                                  try_work_files *files) {
    source_editor editor = {.copied = code->text.start};
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        if (token->text.start < editor.copied) /* it is in a path that has just been replaced */
            continue;
        source_call call = call_at(code, token);
        if (source_is_outside_file(token))
            call = source_call_on((source_range){token, token + 1}, TRY_MAY_READ);
        if (call.opens_a_file)
            give_work_file(code, token, call, files, &editor);
        else
            replace_outside_folder(token, &editor);
    }
    return source_finish_edits(&editor);
}
