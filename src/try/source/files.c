#include "try/source/parts.h"

#include <ctype.h>
#include <string.h>

/* A name that someone's own function may have is trusted only with quoted text after it. */
enum { ANY = 0, QUOTED = 1, WHOLE = 2 /* all of its arguments make up the path */ };

static const struct {
    const char *name;
    int how;
} openers[] = {
    {"freopen", ANY},          {"fopen", ANY},          {"ifstream", ANY},
    {"ofstream", ANY},         {"fstream", ANY},        {"FileInputStream", ANY},
    {"FileOutputStream", ANY}, {"FileReader", ANY},     {"FileWriter", ANY},
    {"File", WHOLE},           {"Paths.get", WHOLE},    {"Path.of", WHOLE},
    {"Path", QUOTED | WHOLE},  {"PrintStream", QUOTED}, {"PrintWriter", QUOTED},
    {"open", QUOTED},
};

/* The arguments of the call whose name ends at `at`, or only the first. `ifstream in(` is one too.
 */
static text_span arguments_after(const char *at, bool is_whole) {
    at = source_next_word(at).end;
    at += strspn(at, " \t\n");
    if (*at != '(' && *at != '{')
        return (text_span){at, at};
    text_span found = {at + 1, at + 1};
    for (int depth = 0; *found.end; found.end++) {
        depth += (strchr("([{", *found.end) != NULL) - (strchr(")]}", *found.end) != NULL);
        if (depth < 0 || (depth == 0 && *found.end == ',' && !is_whole))
            break;
    }
    return text_trim(found);
}

/* `bare` and `text` are the same arguments in the code's two forms. */
static bool names_a_file(text_span bare, text_span text, bool needs_quotes) {
    static const char *const streams[] = {
        "stdin",          "stdout", "stderr",  "System.in",    "System.out",    "System.err",
        "FileDescriptor", "NULL",   "nullptr", "new Buffered", "new FileWriter"};
    if (bare.start == bare.end || isdigit((unsigned char)*bare.start) ||
        text_find(text, "/dev/") == text.start + 1)
        return false;
    for (size_t i = 0; i < sizeof streams / sizeof *streams; i++)
        if (text_find(bare, streams[i]))
            return false;
    return !needs_quotes || text_find(bare, "\"") || text_find(bare, "'");
}

/* If a call that opens a file starts at `at`, or a quoted name such as "input.txt" does, returns
 * the part of `bare` that names the file. Otherwise that is empty. */
static text_span path_at(const source_code *code, const char *at, source_kind kind,
                         bool trusts_open) {
    const char *const bare = text_string(&code->bare), *const text = text_string(&code->text);
    /* In path.open("r"), the argument is no file. */
    const bool is_method = kind == SOURCE_PYTHON && at > bare && strncmp(at - 1, ".open", 5) == 0;
    for (size_t i = 0; i < sizeof openers / sizeof *openers && !is_method; i++) {
        const int how = openers[i].how;
        if (!source_is_word(bare, at, openers[i].name))
            continue;
        const text_span path = arguments_after(at + strlen(openers[i].name), how & WHOLE);
        const text_span original = {text + (path.start - bare), text + (path.end - bare)};
        if (names_a_file(path, original, how & QUOTED && !(trusts_open && how == QUOTED)))
            return path;
    }
    const char *const closing = *at == '"' || *at == '\'' ? at + 1 + strspn(at + 1, " ") : at;
    const bool is_txt =
        closing > at + 4 && *closing == *at && strncmp(text + (closing - 4 - bare), ".txt", 4) == 0;
    return (text_span){at, is_txt ? closing + 1 : at};
}

source_calls source_number_files(const source_code *code, source_kind kind, text_buffer *changed) {
    const char *const bare = text_string(&code->bare), *const text = text_string(&code->text);
    const bool trusts_open = kind == SOURCE_PYTHON && !strstr(bare, "def open(");
    const char *copied = text;
    source_calls calls = {0};
    for (const char *at = bare; *at && calls.count < TRY_FILES_MAX; at++) {
        const text_span path = path_at(code, at, kind, trusts_open);
        char name[16];
        if (path.start == path.end)
            continue;
        calls.lines[++calls.count] = source_line_of(bare, at);
        text_append(changed, (text_span){copied, text + (path.start - bare)});
        text_print(changed, "\"%s\"", try_numbered_file(name, calls.count));
        for (int lines = source_line_of(path.start, path.end); lines > 1; lines--)
            text_print(changed, "\n");
        copied = text + (path.end - bare);
        at = path.end - 1;
    }
    text_append(changed, text_span_of(copied));
    return calls;
}

static try_outcome run_with(try_runner runner, unsigned files, int answer_file,
                            const cases_batch *batch) {
    runner.files = files & ~(1U << answer_file);
    runner.answer_file = answer_file;
    return try_run_batch(&runner, batch);
}

static bool differ(const try_outcome *a, const try_outcome *b) {
    return a->kind != b->kind || strcmp(a->output, b->output) != 0 ||
           (a->kind == TRY_CRASH && strcmp(a->errors, b->errors) != 0);
}

unsigned source_find_files(try_runner *runner, int count, const cases_batch *batch) {
    /* With no file to read, it may never end. And a limit must not end it before it opens one. */
    const try_runner brief = try_within(try_with_room(*runner, true, true), 1);
    unsigned all = (2U << count) - 2, read = 0;
    int answer_file = 0;
    try_outcome served = run_with(brief, all, 0, batch);
    for (int number = 1; number <= count && served.verdict.passed == 0; number++) {
        const try_outcome other = run_with(brief, all, number, batch);
        if (other.verdict.passed > 0 || (other.output[0] && !served.output[0])) {
            served = other;
            answer_file = number;
        }
    }
    all &= ~(1U << answer_file);
    try_outcome without = run_with(brief, 0, answer_file, batch);
    const bool reads_any = differ(&without, &served);
    for (int number = 1; number <= count && reads_any; number++) {
        const unsigned bit = 1U << number;
        if (!(all & bit))
            continue;
        if (all != bit)
            without = run_with(brief, all & ~bit, answer_file, batch);
        if (differ(&without, &served))
            read |= bit;
    }
    runner->files = read ? all : 0;
    runner->answer_file = answer_file;
    return read;
}
