/* Serves a solution that opens files. In our copy, each call that opens one names a numbered work
 * file. Which calls matter is then found by running it, so code that never runs gets no note. */
#include "try/source/source.h"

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

/* The arguments of the call whose name ends at `at`, or only the first. `ifstream in(` counts. */
static text_span arguments_after(const char *at, bool is_whole) {
    const text_span next = source_token(at);
    at = source_is_word(next) ? source_token(next.end).start : next.start;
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

/* If a call that opens a file starts with `token`, or a quoted name such as "input.txt" does,
 * returns the part of `bare` that names the file. Otherwise that is empty. */
static text_span path_at(const source_code *code, text_span token, source_kind kind,
                         bool trusts_open) {
    const char *const bare = text_string(&code->bare), *const text = text_string(&code->text);
    const char *const at = token.start;
    /* In path.open("r"), the argument is no file. */
    const bool is_method = kind == SOURCE_PYTHON && at > bare && strncmp(at - 1, ".open", 5) == 0;
    for (size_t i = 0; i < sizeof openers / sizeof *openers && !is_method; i++) {
        const int how = openers[i].how;
        const size_t length = strlen(openers[i].name);
        if (text_length(token) != strcspn(openers[i].name, ".") ||
            strncmp(at, openers[i].name, length) != 0)
            continue;
        const text_span path = arguments_after(at + length, how & WHOLE);
        const text_span original = {text + (path.start - bare), text + (path.end - bare)};
        if (names_a_file(path, original, how & QUOTED && !(trusts_open && how == QUOTED)))
            return path;
    }
    const char *const closing = *at == '"' || *at == '\'' ? at + 1 + strspn(at + 1, " ") : at;
    const bool is_txt =
        closing > at + 4 && *closing == *at && strncmp(text + (closing - 4 - bare), ".txt", 4) == 0;
    return (text_span){at, is_txt ? closing + 1 : at};
}

/* Writes the code with the numbered names in, and the line of each. Returns a bit for each. */
static unsigned number_files(const source_code *code, source_kind kind, text_buffer *changed,
                             int lines[TRY_FILES_MAX + 1]) {
    const char *const bare = text_string(&code->bare), *const text = text_string(&code->text);
    const bool trusts_open = kind == SOURCE_PYTHON && !strstr(bare, "def open(");
    const char *copied = text;
    int count = 0;
    for (text_span token = source_token(bare); *token.start && count < TRY_FILES_MAX;
         token = source_token(token.end)) {
        const text_span path = path_at(code, token, kind, trusts_open);
        char name[16];
        if (path.start == path.end)
            continue;
        lines[++count] = source_line_of(bare, token.start);
        text_append(changed, (text_span){copied, text + (path.start - bare)});
        text_print(changed, "\"%s\"", try_numbered_file(name, count));
        for (int breaks = source_line_of(path.start, path.end) - 1; breaks > 0; breaks--)
            text_print(changed, "\n");
        copied = text + (path.end - bare);
        token.end = path.end;
    }
    text_append(changed, text_span_of(copied));
    return (2U << count) - 2;
}

/* Those of the `files` whose names are still there after #if and the like. */
static unsigned compiled_in(const source_builder *builder, const text_buffer *changed,
                            unsigned files) {
    char name[16], words[128];
    try_folder_write(builder->file->language->copy, text_whole(changed));
    (void)snprintf(words, sizeof words, "%s %s -E", builder->file->language->build, builder->flags);
    text_buffer left = source_ask(builder, words);
    for (int number = 1; number <= TRY_FILES_MAX; number++) {
        (void)sprintf(words, "\"%s\"", try_numbered_file(name, number));
        files &= strstr(text_string(&left), words) ? ~0U : ~(1U << number);
    }
    text_free(&left);
    return files;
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

/* Runs the changed code, to set the runner's `files` and `answer_file`, out of `all` that it names.
 * Returns a bit for each file that it reads. */
static unsigned find_files(try_runner *runner, unsigned all, const cases_batch *batch) {
    /* With no file to read, it may never end. And a limit must not end it before it opens one. */
    const try_runner brief = try_within(try_with_room(*runner, true, true), 1);
    unsigned read = 0;
    int answer_file = 0;
    try_outcome served = run_with(brief, all, 0, batch);
    for (int number = 1; all >> number && served.verdict.passed == 0 && served.kind != TRY_SLOW;
         number++) {
        if (!(all >> number & 1))
            continue;
        const try_outcome other = run_with(brief, all, number, batch);
        if (other.verdict.passed > 0 || (other.output[0] && !served.output[0])) {
            served = other;
            answer_file = number;
        }
    }
    all &= ~(1U << answer_file);
    try_outcome without = run_with(brief, 0, answer_file, batch);
    const bool reads_any = differ(&without, &served);
    for (unsigned bit = 1; bit <= all && reads_any; bit <<= 1) {
        if (all & bit && all != bit)
            without = run_with(brief, all & ~bit, answer_file, batch);
        if (all & bit && differ(&without, &served))
            read |= bit;
    }
    runner->files = read ? all : 0;
    runner->answer_file = answer_file;
    return read;
}

void source_serve_files(const source_builder *builder, const source_code *code, try_runner *runner,
                        text_buffer *notes) {
    const source_file *file = builder->file;
    const try_runner brief = try_within(*runner, 1);
    int lines[TRY_FILES_MAX + 1] = {0};
    text_buffer changed = {0};
    unsigned files = number_files(code, file->language->kind, &changed, lines);
    if (files && file->language->kind <= SOURCE_CPP)
        files = compiled_in(builder, &changed, files);

    /* The smallest case twice: no file that it finds by itself will get those answers right. */
    cases_batch twice = try_small_case(0);
    cases_add(&twice, twice.items[0].text, 2);
    const bool is_tried = files && try_run_batch(&brief, &twice).kind >= TRY_WRONG;
    const unsigned read =
        is_tried && source_compile(builder, &changed) ? find_files(runner, files, &twice) : 0;
    for (int number = 1; number <= TRY_FILES_MAX; number++) {
        if (read >> number & 1)
            source_note(file, lines[number], notes,
                        "read standard input; the judge has no such file");
        if (number == runner->answer_file)
            source_note(file, lines[number], notes,
                        "print to standard output; the judge reads no file");
    }
    if (is_tried && !read && !runner->answer_file && !source_compile(builder, &code->text))
        text_quit("%s no longer builds; is the disk full?", file->path);
    cases_free(&twice);
    text_free(&changed);
}
