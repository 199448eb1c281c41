/* A solution makes one trip: it is prepared, diagnosed through the harness, and reported on.
 * STAGES.md has the map. */
#include "try/try.h"

#include "try/report.h"
#include "try/system/folder.h"
#include "try/system/platform.h"

#include <string.h>

/* What a try ends with. */
typedef struct {
    int exit_code;
    text_buffer report;
} conclusion;

bool try_is_source(const char *path) {
    return source_language_of(path) != NULL;
}

static try_harness harness_for(const try_solution *solution) {
    return (try_harness){.solution = solution, .run = try_start, .clock = time};
}

/* Saves the failing cases and their right answers in the current folder. */
static try_saved save(const char *judge, const try_failure *failure) {
    /* Cases are saved with tidy spacing, so a failure that needs odd spacing would be lost. */
    if (failure->kind == TRY_NO_FAILURE || failure->needs_spacing)
        return (try_saved){.name = ""};
    text_buffer input = cases_as_input(&failure->batch), answers = {0};
    check_write_answers(judge, &failure->batch, &answers);
    const try_saved saved = try_save(text_whole(&input), text_whole(&answers));
    text_free(&input);
    text_free(&answers);
    return saved;
}

/* With --judge, the checker notes only what that very judge may not pass. */
static void remind_of_notes(const try_passed *passed, try_reminders *reminders) {
    for (size_t i = 0; i < CHECK_NOTES_MAX && passed->notes[i].text[0]; i++)
        try_add_reminder(reminders, 0, "%s", passed->notes[i].text);
}

static conclusion conclude(const try_request *request, try_solution *solution,
                           const try_diagnosis *diagnosis) {
    if (request->judge && diagnosis->verdict == TRY_IS_RIGHT)
        remind_of_notes(&diagnosis->passed, &solution->reminders);
    text_buffer rerun = {0};
    text_print(&rerun, "%s --try ", request->program);
    text_shell_word(&rerun, request->solution);
    if (request->seconds > 0)
        text_print(&rerun, " --seconds %d", request->seconds);
    const try_result result = {.solution = solution,
                               .diagnosis = diagnosis,
                               .saved = save(request->judge, &diagnosis->failure),
                               .rerun = text_string(&rerun)};
    const conclusion concluded = {try_exit_code(diagnosis->verdict), try_report(&result)};
    text_free(&rerun);
    return concluded;
}

/* A source file */

static void warn_of_a_long_limit(const try_solution *solution) {
    const int seconds = solution->limits.cpu_seconds;
    if (seconds == solution->judge_seconds && seconds > TRY_DEFAULT_SECONDS)
        text_complain("%s allows this language %d s, so a run that never ends takes that long",
                      solution->judge_name, seconds);
}

static conclusion conclude_on_build(const try_request *request, source_build *build,
                                    const try_inputs *inputs) {
    try_solution *const solution = &build->solution;
    warn_of_a_long_limit(solution);
    try_harness harness = harness_for(solution);
    try_diagnosis diagnosis = try_diagnose(&harness, inputs);
    const try_history *const history = &harness.history;

    /* If it only ever crashed, perhaps no program in its language can run on this machine. */
    const bool has_ever_worked = history->has_finished || history->has_passed_a_case;
    if (diagnosis.verdict == TRY_IS_CRASHING && !has_ever_worked)
        source_check_machine(build);
    if (diagnosis.verdict == TRY_IS_RIGHT)
        source_check_version(build);
    source_remind_of_files(build, &history->needed_files, &history->answer_file);

    const conclusion concluded = conclude(request, solution, &diagnosis);
    cases_free(&diagnosis.failure.batch);
    try_reset(&harness);
    return concluded;
}

static conclusion conclude_on_source(const try_request *request, const source_file *file,
                                     const try_inputs *inputs) {
    source_build build = source_prepare(file, request->judge, request->seconds);
    conclusion concluded;
    if (build.is_built) {
        concluded = conclude_on_build(request, &build, inputs);
    } else {
        source_check_machine(&build);
        concluded = (conclusion){CHECK_EXIT_WRONG, try_report_not_built(&build)};
    }
    source_free_build(&build);
    return concluded;
}

/* A command */

static bool is_there(const char *path) {
    FILE *const file = fopen(path, "rb");
    return file && fclose(file) == 0;
}

static void quit_if_unreadable(const char *path) {
    input_source file;
    cases_open(&file, path); /* quits with the reason, if it cannot */
    input_close(&file);
}

static const char what_to_give[] =
    "a source file must end in .c, .cpp, .cc, .cxx, .java or .py; "
    "for anything else give a command, such as " TRY_MINE " or \"node a.js\"";

/* Quits, saying why the shell could not start `command`. */
static void refuse(const char *command, const try_outcome *failed_start) {
    /* "Mian.java" is a source file's name, mistyped. "pypy3 a.py" is not, if a.py is there. */
    const char *const last_space = strrchr(command, ' ');
    const bool last_word_is_a_file = last_space && is_there(last_space + 1);
    if (try_is_source(command) && !last_word_is_a_file)
        quit_if_unreadable(command);

    char quote[TEXT_QUOTE_SIZE];
    char why[TEXT_QUOTE_SIZE] = "nothing";
    text_quote(quote, text_span_of(command));
    if (failed_start->first_errors.lines > 0)
        text_quote_line(why, try_excerpt_text(&failed_start->first_errors));

    /* "a.js" is there, but in another language. The shell's "not found" would only mislead. */
    if (is_there(command) && failed_start->exit.not_found)
        text_quit("cannot start %s: %s", quote, what_to_give);

    /* "./mine" is there, but may not be run. */
    if (is_there(command))
        text_quit("cannot start %s (the shell said %s); %s", quote, why, what_to_give);

    /* Anything else is a command that is missing or mistyped. */
    text_quit("cannot start %s (the shell said %s); give a source file that is there, or a "
              "command as you would type it, such as " TRY_MINE,
              quote, why);
}

static conclusion conclude_on_command(const try_request *request, const try_inputs *inputs) {
    try_solution solution =
        try_solution_of_command(request->solution, request->judge, request->seconds);
    try_harness harness = harness_for(&solution);
    try_diagnosis diagnosis = try_diagnose(&harness, inputs);
    if (diagnosis.cannot_start)
        refuse(request->solution, &harness.history.first[TRY_CRASH].outcome);
    const conclusion concluded = conclude(request, &solution, &diagnosis);
    cases_free(&diagnosis.failure.batch);
    try_reset(&harness);
    try_free_solution(&solution);
    return concluded;
}

int try_main(const try_request *request) {
    source_file file = source_open(request->solution);
    try_inputs inputs = try_list_inputs(request->files, request->file_count);
    try_folder_open();
    if (!TRY_HAS_LIMITS)
        text_complain(
            "there is no time limit on Windows, so end an endless run with Ctrl-C; WSL has one");
    conclusion concluded = file.language ? conclude_on_source(request, &file, &inputs)
                                         : conclude_on_command(request, &inputs);
    try_folder_close();
    text_send(&concluded.report);
    text_free(&concluded.report);
    text_free(&file.text);
    try_free_inputs(&inputs);
    return text_flush() ? concluded.exit_code : CHECK_EXIT_NO_VERDICT;
}
