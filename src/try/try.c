#include "try/try.h"

#include "try/report.h"
#include "try/source/source.h"

#include <string.h>

/* A command may hold a compiler, which writes far more than any answer. */
enum { COMPILER_BYTES = 1 << 26 };

static bool is_there(const char *path) {
    FILE *file = fopen(path, "rb");
    return file && fclose(file) == 0;
}

/* Says why the shell could not start `solution`, in the words that fit what it seems to be. */
static void refuse(const char *solution, const try_outcome *outcome) {
    char quote[TEXT_QUOTE_SIZE];
    input_source unused;
    const text_span why = text_trim(text_span_of(outcome->first_error));
    const char *const space = strrchr(solution, ' ');
    text_quote(quote, text_span_of(solution));
    if (try_is_source(solution) && !(space && is_there(space + 1))) /* as in "pypy3 a.py" */
        cases_open(&unused, solution);
    if (is_there(solution))
        text_quit(
            "cannot start %s: a source file must end in .c, .cpp, .cc, .cxx, .java or .py; for "
            "anything else give a command, such as " TRY_MINE " or \"node a.js\"",
            quote);
    text_quit("cannot start %s%s%.*s%s; give a source file that is there, or a command as you "
              "would type it, such as " TRY_MINE,
              quote, why.start < why.end ? " (" : "", (int)text_length(why), why.start,
              why.start < why.end ? ")" : "");
}

/* Returns CHECK_EXIT_NO_VERDICT if the shell cannot start it, and it `is_source` too. */
static int try_command(const char *solution, bool is_source, try_runner runner,
                       const try_inputs *inputs, const char *rerun, text_buffer *report) {
    text_buffer name = {0};
    text_shell_word(&name, solution);
    runner.job.command = is_source ? text_string(&name) : solution;
    runner.job.file_bytes = COMPILER_BYTES;
    try_result result = try_search(&runner, inputs);
    if (!result.has_started && !is_source)
        refuse(solution, &result.failure.outcome);
    const int code = result.has_started ? try_report(&runner, inputs, &result,
                                                     (try_remarks){"", "", rerun}, report)
                                        : CHECK_EXIT_NO_VERDICT;
    try_free_result(&result);
    text_free(&name);
    return code;
}

int try_main(const try_request *request) {
    const int seconds = request->seconds > 0 ? request->seconds : TRY_DEFAULT_SECONDS;
    const try_runner runner = try_within(
        (try_runner){try_run, time, request->judge, .hurry = 0.1 + 0.1 * seconds}, seconds);
    source_file source = source_open(request->solution, request->judge);
    const bool allows_more =
        source.language && !request->seconds && source.rules->seconds > seconds;
    try_inputs inputs = try_list_inputs(request->files, request->file_count);
    text_buffer rerun = {0}, report = {0};
    int code = CHECK_EXIT_NO_VERDICT;
    text_print(&rerun, "%s --try ", request->program);
    text_shell_word(&rerun, request->solution);
    if (request->seconds > 0)
        text_print(&rerun, " --seconds %d", request->seconds);
    try_folder_open();
    if (!TRY_HAS_LIMITS)
        text_complain(
            "there is no time limit on Windows, so end an endless run with Ctrl-C; WSL has one");
    if (!source.language || strncmp(text_string(&source.saved), "#!", 2) == 0)
        code = try_command(request->solution, source.language, runner, &inputs, text_string(&rerun),
                           &report);
    if (code == CHECK_EXIT_NO_VERDICT)
        code =
            source_try(&source, try_within(runner, allows_more ? source.rules->seconds : seconds),
                       &inputs, text_string(&rerun), &report);
    try_folder_close();
    text_send(&report);
    text_free(&report);
    text_free(&rerun);
    text_free(&source.saved);
    try_free_inputs(&inputs);
    return text_flush() ? code : CHECK_EXIT_NO_VERDICT;
}
