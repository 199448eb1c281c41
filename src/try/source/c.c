/* C and C++. Each is built twice: once as the judge builds it, and once to be watched, with checks
 * that show the line of a bad index or a crash. If the compiler lacks those checks, the watched
 * build fails, and the report has no such lines. In short, the command is:
 *
 *     gcc solution.c -fsanitize=... -o watched.exe 2>watched.log | gcc solution.c -o solution.exe
 */
#include "try/source/language.h"
#include "try/source/tool.h"
#include "try/system/platform.h"

#include <ctype.h>

/* Newer compilers refuse old C that the judges' gcc takes. -fpermissive makes gcc 14 and 15 take
 * it, and lenient.h makes clang take it. */
#define COMPILE_C "{tool} solution.c -std=gnu11 -fpermissive -include lenient.h {flags}"
#define COMPILE_CPP "{tool} solution.cpp -include lenient.h {flags}"

#define AS_JUDGED " files.o" TRY_HELPER_FLAGS " -w -o solution.exe"
#define CHECKS                                                                                     \
    " -O0 -g1 -Wuninitialized -Wparentheses -D_GLIBCXX_DEBUG -fsanitize=address,undefined"
#define TO_WATCH                                                                                   \
    CHECKS " -fsanitize-recover=address files.o watch.o -ldl -o watched.exe 2>watched.log"

/* Runs two commands at once, in a way that works in sh and in cmd. It is a pipe, but no text goes
 * through it. The exit status is that of the second command, so the judge's build comes second. */
#define ALONGSIDE " | "

/* Our helpers are compiled first and apart, as the judge's flags may not suit them. */
#define HELPERS "{tool} -x c watch.c -w -c" ALONGSIDE "{tool} -x c files.c -w -c -o files.o && "

static const char install_c[] = "a C compiler: build-essential on Ubuntu, MinGW-w64 on Windows";
static const char install_cpp[] = "a C++ compiler: build-essential on Ubuntu, MinGW-w64 on Windows";
static const char run[] = "." TRY_SEPARATOR "solution.exe";
static const char watch[] =
    "ALARM_SECONDS={clock} ASAN_OPTIONS=handle_abort=1:halt_on_error=0:detect_leaks=0"
    ":print_summary=0:quarantine_size_mb=16"
    ":hard_rss_limit_mb={memory}:max_allocation_size_mb={memory} ./watched.exe";

/* A tool that joins files writes "#line 1 ..." or "# 1 ...". Messages then name other files. */
static bool starts_line_directive(const source_token *token) {
    const source_token *const next = token + 1;
    const bool starts_line = token[-1].line != token->line && !source_comes_after(token, "\\");
    return starts_line && source_is(token, "#") && next->line == token->line &&
           (source_is(next, "line") || isdigit((unsigned char)*next->text.start));
}

static source_untied untie(const source_code *code, const char *judge_class,
                           try_reminders *reminders, try_respellings *respellings) {
    (void)judge_class, (void)reminders;
    try_add_respelling(respellings, "solution.exe: ", text_span_of("")); /* as assert writes it */
    source_editor editor = {.copied = code->text.start};
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        if (!starts_line_directive(token))
            continue;
        source_range directive = {token, token};
        while (directive.end->line == token->line)
            directive.end++;
        source_replace(&editor, source_text_of(directive), "");
    }
    return (source_untied){.text = source_finish_edits(&editor)};
}

static source_trouble find_missing_header(text_span errors) {
    while (errors.start < errors.end) {
        const text_span line = text_take_line(&errors);
        const bool is_missing = text_find(line, "No such file") || text_find(line, "not found");
        if (!text_find(line, ": fatal error: ") || !is_missing)
            continue;
        return text_find(line, "bits/stdc++.h") ? SOURCE_NO_ALL_IN_ONE_HEADER : SOURCE_OWN_HEADER;
    }
    return SOURCE_PLAIN_ERRORS;
}

static source_trouble find_trouble_in_c(text_span errors) {
    const source_trouble trouble = find_missing_header(errors);
    if (trouble == SOURCE_NO_ALL_IN_ONE_HEADER) /* only C++ has that header */
        return SOURCE_CPP_AS_C;
    if (source_succeeds("g++ -x c++ solution.c -x none -include lenient.h" AS_JUDGED))
        return SOURCE_CPP_AS_C;
    return trouble;
}

const source_language source_c = {
    .suffixes = ".c",
    .copy_name = "solution.c",
    .tiny_name = "tiny.c",
    .tool = "gcc",
    .install = install_c,
    .build = HELPERS COMPILE_C TO_WATCH ALONGSIDE COMPILE_C AS_JUDGED,
    .run = run,
    .watch = watch,
    .check_version = "{tool} solution.c -include lenient.h -fsyntax-only {flags}",
    .warnings_name = "watched.log",
    .has_hidden_faults = true,
    .syntax = {.line_comment = "//", .has_block_comments = true, .joins_lines = true},
    .untie = untie,
    .find_trouble = find_trouble_in_c,
};

const source_language source_cpp = {
    .suffixes = ".cpp .cc .cxx",
    .copy_name = "solution.cpp",
    .tiny_name = "tiny.c",
    .tool = "g++",
    .install = install_cpp,
    .build = HELPERS COMPILE_CPP TO_WATCH ALONGSIDE COMPILE_CPP AS_JUDGED,
    .run = run,
    .watch = watch,
    .check_version = COMPILE_CPP " -fsyntax-only",
    .warnings_name = "watched.log",
    .has_hidden_faults = true,
    .syntax = {.line_comment = "//", .has_block_comments = true, .joins_lines = true},
    .untie = untie,
    .find_trouble = find_missing_header,
};
