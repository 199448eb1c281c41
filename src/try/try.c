/* A solution makes one trip: it is prepared, diagnosed through the harness, and reported on.
 * STAGES.md has the map. */
#include "try/try.h"

#include "try/report.h"
#include "try/system/folder.h"
#include "try/system/platform.h"

#include <string.h>

typedef struct {
    int exit_code;
    text_buffer report;
} answer;

bool try_is_source(const char *path) {
    return source_language_of(path) != NULL;
}

static try_harness harness_for(const try_solution *solution) {
    return (try_harness){.solution = solution, .run = try_start, .clock = time};
}

static try_saved save(const char *judge, const try_failure *failure) {
    if (failure->kind == TRY_NO_FAILURE || failure->needs_spacing) /* a tidy copy would pass */
        return (try_saved){.error = 0};
    text_buffer input = cases_as_input(&failure->batch), answers = {0};
    check_write_answers(judge, &failure->batch, &answers);
    const try_saved saved = try_save(text_whole(&input), text_whole(&answers));
    text_free(&input);
    text_free(&answers);
    return saved;
}

static answer conclude(const try_request *request, const try_solution *solution,
                       const try_diagnosis *diagnosis) {
    text_buffer rerun = {0};
    text_print(&rerun, "%s --try ", request->program);
    text_shell_word(&rerun, request->solution);
    if (request->seconds > 0)
        text_print(&rerun, " --seconds %d", request->seconds);
    const try_result result = {.solution = solution,
                               .diagnosis = diagnosis,
                               .saved = save(request->judge, &diagnosis->failure),
                               .rerun = text_string(&rerun)};
    const answer concluded = {try_exit_code(diagnosis->verdict), try_report(&result)};
    text_free(&rerun);
    return concluded;
}

/* A source file */

static answer try_built(const try_request *request, source_build *build, const try_inputs *inputs) {
    try_solution *const solution = &build->solution;
    const int seconds = solution->limits.cpu_seconds;
    if (seconds == solution->judge_seconds && seconds > TRY_DEFAULT_SECONDS)
        text_complain("%s allows this language %d s, so a run that never ends takes that long",
                      solution->judge_name, seconds);
    try_harness harness = harness_for(solution);
    try_diagnosis diagnosis = try_diagnose(&harness, inputs);
    const try_history *const history = &harness.history;

    const bool may_never_start = !history->has_finished && !history->has_passed_a_case;
    if (diagnosis.verdict == TRY_IS_CRASHING && may_never_start)
        source_check_machine(build);
    if (diagnosis.verdict == TRY_IS_RIGHT)
        source_check_version(build);
    if (history->answer_line > 0)
        source_note_answer_file(&solution->notes, history->answer_line);

    const answer concluded = conclude(request, solution, &diagnosis);
    cases_free(&diagnosis.failure.batch);
    try_reset(&harness);
    return concluded;
}

static answer try_source(const try_request *request, const source_file *file,
                         const try_inputs *inputs) {
    source_build build = source_prepare(file, request->judge, request->seconds);
    answer concluded;
    if (build.is_built) {
        concluded = try_built(request, &build, inputs);
    } else {
        source_check_machine(&build);
        concluded = (answer){CHECK_EXIT_WRONG, try_report_not_built(&build)};
    }
    source_free_build(&build);
    return concluded;
}

/* A command */

static bool is_there(const char *path) {
    FILE *const file = fopen(path, "rb");
    return file && fclose(file) == 0;
}

/* Says why the shell could not start `command`, in the words that fit what it seems to be. */
static void refuse(const char *command, const try_excerpt *errors) {
    char quote[TEXT_QUOTE_SIZE];
    text_quote(quote, text_span_of(command));
    const char *const space = strrchr(command, ' ');
    const bool runs_a_file = space && is_there(space + 1); /* as in "pypy3 a.py" */
    if (try_is_source(command) && !runs_a_file) {
        input_source unused;
        cases_open(&unused, command); /* it quits with the reason */
    }
    if (is_there(command))
        text_quit("cannot start %s: a source file must end in .c, .cpp, .cc, .cxx, .java or .py; "
                  "for anything else give a command, such as " TRY_MINE " or \"node a.js\"",
                  quote);
    char why[TEXT_QUOTE_SIZE];
    text_quit("cannot start %s (the shell said %s); give a source file that is there, or a "
              "command as you would type it, such as " TRY_MINE,
              quote,
              errors->lines > 0 ? text_quote_line(why, try_excerpt_text(errors)) : "nothing");
}

/* If the shell cannot start a `script`, the exit code is CHECK_EXIT_NO_VERDICT. */
static answer try_as_command(const try_request *request, bool is_script, const try_inputs *inputs) {
    text_buffer script = {0};
    text_shell_word(&script, request->solution);
    try_solution solution = try_command(is_script ? text_string(&script) : request->solution,
                                        request->judge, request->seconds);
    text_free(&script);
    try_harness harness = harness_for(&solution);
    try_diagnosis diagnosis = try_diagnose(&harness, inputs);
    answer concluded = {.exit_code = CHECK_EXIT_NO_VERDICT};
    if (!diagnosis.cannot_start)
        concluded = conclude(request, &solution, &diagnosis);
    else if (!is_script)
        refuse(request->solution, &harness.history.first[TRY_CRASH].outcome.first_errors);
    cases_free(&diagnosis.failure.batch);
    try_reset(&harness);
    try_free_solution(&solution);
    return concluded;
}

static answer try_any(const try_request *request, const source_file *file,
                      const try_inputs *inputs) {
    if (!file->language)
        return try_as_command(request, false, inputs);
    if (strncmp(text_string(&file->text), "#!", 2) == 0) {
        const answer concluded = try_as_command(request, true, inputs);
        if (concluded.exit_code != CHECK_EXIT_NO_VERDICT)
            return concluded;
    }
    return try_source(request, file, inputs);
}

int try_main(const try_request *request) {
    source_file file = source_open(request->solution);
    try_inputs inputs = try_list_inputs(request->files, request->file_count);
    try_folder_open();
    if (!TRY_HAS_LIMITS)
        text_complain(
            "there is no time limit on Windows, so end an endless run with Ctrl-C; WSL has one");
    answer concluded = try_any(request, &file, &inputs);
    try_folder_close();
    text_send(&concluded.report);
    text_free(&concluded.report);
    text_free(&file.text);
    try_free_inputs(&inputs);
    return text_flush() ? concluded.exit_code : CHECK_EXIT_NO_VERDICT;
}
