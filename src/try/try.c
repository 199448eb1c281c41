#include "try/try.h"

#include "try/folder.h"
#include "try/report.h"
#include "try/search.h"
#include "try/source/source.h"

#include <inttypes.h>

/* A command may hold a compiler, which writes far more than any answer. */
enum { DEFAULT_SECONDS = 3, COMPILER_BYTES = 1 << 26 };

static void write_rerun(const try_request *request, text_buffer *rerun) {
    text_print(rerun, "%s --try ", request->program);
    text_shell_word(rerun, request->solution);
    if (request->seconds > 0)
        text_print(rerun, " --seconds %d", request->seconds);
}

static void write_right(const try_result *result, text_buffer *text) {
    text_print(text,
               "right: %" PRIu64 " of %" PRIu64 " %s%s passed\n"
               "The slowest run took %.2f s. The judge has other cases, so this is no promise.\n%s",
               result->passed, result->passed, problem.noun, result->passed == 1 ? "" : "s",
               result->slowest, text_string(&result->notes));
}

/* `notes` are about the source file. */
static int write_report(const try_request *request, const try_runner *runner,
                        const try_result *result, const char *notes, text_buffer *text) {
    const try_failure *failure = &result->failure;
    const char *excuse = result->input && result->input->origin == TRY_HELD_BACK
                             ? cases_caveat(failure->batch.items, failure->batch.count)
                             : NULL;
    const bool is_right = !result->input || excuse;
    if (is_right)
        write_right(result, text);
    else
        try_write_failure(runner, failure, result->input, text);
    text_print(text, "%s", notes);
    if (excuse)
        text_print(text, "note: another %s gives \"%s\", but\n%s\n", problem.noun,
                   try_title(failure), excuse);
    if (result->input && !(failure->evidence & TRY_NEEDS_SPACING)) {
        text_buffer rerun = {0};
        write_rerun(request, &rerun);
        try_write_saved(runner, failure, text_string(&rerun), text);
        text_free(&rerun);
    }
    return is_right                               ? CHECK_EXIT_RIGHT
           : failure->outcome.kind == TRY_SPACING ? CHECK_EXIT_SPACING
                                                  : CHECK_EXIT_WRONG;
}

static void refuse(const char *solution, const try_outcome *outcome) {
    char quote[TEXT_QUOTE_SIZE];
    const text_span why = text_trim(text_span_of(outcome->first_error));
    text_quit("cannot start %s%s%.*s%s; give a source file that is there, or a command as you "
              "would type it, such as " TRY_MINE,
              text_quote(quote, text_span_of(solution)), why.start < why.end ? " (" : "",
              (int)text_length(why), why.start, why.start < why.end ? ")" : "");
}

/* Returns CHECK_EXIT_NO_VERDICT if the shell cannot start it, and it `may_be_source`. */
static int try_command(const try_request *request, try_runner runner, const try_inputs *inputs,
                       bool may_be_source, text_buffer *report) {
    runner.job.command = request->solution;
    runner.job.file_bytes = COMPILER_BYTES;
    try_result result = try_stages(&runner, inputs);
    if (!result.has_started && !may_be_source)
        refuse(request->solution, &result.failure.outcome);
    const int code = result.has_started ? write_report(request, &runner, &result, "", report)
                                        : CHECK_EXIT_NO_VERDICT;
    try_free_result(&result);
    return code;
}

static int try_source(const try_request *request, try_runner runner, const try_inputs *inputs,
                      source_file *source, text_buffer *report) {
    if (!source_build(source, &runner, report))
        return CHECK_EXIT_WRONG;
    try_result result = try_stages(&runner, inputs);
    const try_input *first = &inputs->items[inputs->items[0].origin == TRY_SMALLEST];
    text_buffer notes = {0};
    source_write_notes(source, &runner, result.input ? &result.failure.batch : &first->batch,
                       result.input ? &result.failure.outcome : NULL, &notes);
    const int code = write_report(request, &runner, &result, text_string(&notes), report);
    text_free(&notes);
    try_free_result(&result);
    return code;
}

int try_main(const try_request *request) {
    const try_runner runner = try_within((try_runner){.judge = request->judge},
                                         request->seconds > 0 ? request->seconds : DEFAULT_SECONDS);
    source_file *source = source_open(request->solution, request->judge);
    try_inputs inputs = try_list_inputs(request->files, request->file_count);
    text_buffer report = {0};
    int code = CHECK_EXIT_NO_VERDICT;
    try_folder_open();
    if (!TRY_HAS_LIMITS)
        text_complain(
            "there is no time limit on Windows, so end an endless run with Ctrl-C; WSL has one");
    if (!source || source_may_be_command(source))
        code = try_command(request, runner, &inputs, source != NULL, &report);
    if (code == CHECK_EXIT_NO_VERDICT)
        code = try_source(request, runner, &inputs, source, &report);
    try_folder_close();
    text_send(&report);
    text_free(&report);
    try_free_inputs(&inputs);
    source_free(source);
    return text_flush() ? code : CHECK_EXIT_NO_VERDICT;
}
