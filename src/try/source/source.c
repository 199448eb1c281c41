/* Puts a language's commands together with a judge's rules. Whatever can be asked of the language's
 * own tools is asked of them: whether it builds, and whether an older version would take it. */
#include "try/source/source.h"

#include "try/run.h"
#include "try/source/copy.h"
#include "try/source/tool.h"
#include "try/system/folder.h"
#include "try/system/platform.h"

enum { FILE_BYTES = 1 << 26 };

static text_buffer command_of(const source_build *build, const char *form, const char *flags,
                              const char *main_class) {
    return source_fill_in(
        form,
        (source_words){.tool = build->tool, .flags = flags ? flags : "", .main_class = main_class});
}

static try_exit use_tool(const source_build *build, const char *form, const char *flags) {
    text_buffer command = command_of(build, form, flags, "");
    const try_exit ended = source_run_tool(text_string(&command));
    text_free(&command);
    return ended;
}

/* The first line of a tool's messages that has the `mark` and names a line of our copy. It is empty
 * if there is none. */
static text_span first_error(const source_build *build, text_span messages, const char *mark) {
    while (messages.start < messages.end) {
        const text_span line = text_take_line(&messages);
        const bool is_marked = !*mark || text_find(line, mark);
        if (is_marked && try_line_named(line, build->language->copy_name) > 0)
            return line;
    }
    return text_span_of("");
}

/* Building */

static bool builds_with_fallback(source_build *build) {
    for (size_t i = 0; i < SOURCE_FALLBACKS && build->rules->fallbacks[i]; i++) {
        const source_fallback *const fallback = build->rules->fallbacks[i];
        if (use_tool(build, build->language->build, fallback->flags).status != 0)
            continue;
        if (fallback->reminder) {
            const text_span error = first_error(build, text_whole(&build->errors), "error: ");
            const int line = try_line_named(error, build->language->copy_name);
            try_add_reminder(&build->solution.reminders, line > 0 ? line : 1, "%s",
                             fallback->reminder);
        }
        /* Skip the check of its version. That check would refuse what the fallback has allowed. */
        build->version = NULL;
        return true;
    }
    return false;
}

static bool builds_text(source_build *build, const text_buffer *text) {
    try_folder_write(build->language->copy_name, text_whole(text));
    if (use_tool(build, build->language->build, build->rules->flags).status == 0)
        return true;
    text_free(&build->errors);
    build->errors = source_tool_errors();
    return builds_with_fallback(build);
}

/* A compiler's errors quote the code, so they must come from the text that the user wrote. */
static bool builds(source_build *build, const source_copy *copy) {
    const bool has_wrapped_a_path =
        copy->wrapped.length > 0 &&
        text_order(text_whole(&copy->wrapped), text_whole(&copy->text)) != 0;
    if (has_wrapped_a_path && builds_text(build, &copy->wrapped))
        return true;
    return builds_text(build, &copy->text);
}

static void read_warnings(const source_language *language, try_solution *solution) {
    if (!language->warnings_name)
        return;
    text_buffer warnings = try_folder_read(language->warnings_name, FILE_BYTES);
    const try_trace found = try_read_trace(text_whole(&warnings), language->copy_name);
    solution->unset_variable = found.fault;
    solution->warning = found.warning;
    text_free(&warnings);
}

static try_limits limits_of(const source_rules *rules, int seconds) {
    if (seconds == 0)
        seconds = rules->seconds > TRY_DEFAULT_SECONDS ? rules->seconds : TRY_DEFAULT_SECONDS;
    try_limits limits = try_limits_of(seconds);
    if (TRY_HAS_LIMITS || rules->language->limits_itself) {
        limits.memory_megabytes = rules->memory_megabytes;
        limits.stack_megabytes = rules->stack_megabytes;
    }
    return limits;
}

static try_solution solution_for(const source_build *build, const source_file *file,
                                 const source_copy *copy) {
    const source_language *const language = build->language;
    const char *const main_class = text_string(&copy->main_class);
    return (try_solution){
        .command = command_of(build, language->run, NULL, main_class),
        .is_source = true,
        .path = file->path,
        .text = text_whole(&file->text),
        .copy_name = language->copy_name,
        .judge_seconds = build->rules->seconds,
        .watch_command = command_of(build, language->watch, NULL, main_class),
        .has_hidden_faults = language->has_hidden_faults,
        .must_flush = language->must_flush,
        .reminders = copy->reminders,
    };
}

static void explain_errors(source_build *build, const source_copy *copy) {
    if (build->language->find_trouble)
        build->trouble = build->language->find_trouble(text_whole(&build->errors));
    try_undo_respellings(&copy->respellings, &build->errors);
    if (copy->invisible_line == 0)
        return;
    /* Such a character joins two words into one, so what we read from the code may be untrue. */
    build->solution.reminders = (try_reminders){.count = 0};
    try_add_reminder(&build->solution.reminders, copy->invisible_line,
                     "retype this line, which holds the invisible character U+%04lX",
                     copy->invisible_character);
}

source_build source_prepare(const source_file *file, const char *judge_key, int seconds) {
    const source_language *const language = file->language;
    const source_judge *const judge = source_judge_of(judge_key);
    source_copy copy = source_make_copy(file, judge);

    source_build build = {.language = language, .rules = source_rules_of(judge, language)};
    build.tool = language->find_tool ? language->find_tool() : language->tool;
    build.version = copy.defeats_version_check ? NULL : build.rules->version;
    build.solution = solution_for(&build, file, &copy);
    build.solution.judge = judge_key;
    build.solution.judge_name = judge->name;
    build.solution.limits = limits_of(build.rules, seconds);

    build.is_built = builds(&build, &copy);
    if (build.is_built)
        read_warnings(language, &build.solution);
    else
        explain_errors(&build, &copy);
    build.solution.respellings = copy.respellings; /* the solution takes these over */
    copy.respellings = (try_respellings){0};
    source_free_copy(&copy);
    return build;
}

void source_free_build(source_build *build) {
    try_free_solution(&build->solution);
    text_free(&build->errors);
}

/* Reminders about files */

/* The helper for C cannot tell its caller's line. This finds the one that spells the path. It
 * returns 0 if none does, or several. */
static int line_that_spells(const source_build *build, const char *path) {
    text_buffer quoted = {0};
    text_print(&quoted, "\"%s\"", path);
    text_replace(&quoted, "\\", "\\\\");
    source_code code = source_scan(build->solution.text.start, &build->language->syntax);
    const source_token *const first = source_next(code.tokens.first, text_string(&quoted));
    int line = first->line;
    for (const source_token *later = first; later < code.tokens.end; later++)
        if (later->line != first->line && source_is_same(later, first))
            line = 0;
    source_free_code(&code);
    text_free(&quoted);
    return line;
}

static void remind_of_file(source_build *build, const try_work_file *file, const char *advice) {
    const int line = file->line > 0 ? file->line : line_that_spells(build, file->path);
    try_add_reminder(&build->solution.reminders, line, "%s \"%s\"", advice, file->path);
}

void source_remind_of_files(source_build *build, const try_work_files *needed,
                            const try_work_file *answers) {
    for (size_t i = 0; i < needed->count; i++)
        remind_of_file(build, &needed->items[i], "read standard input; the judge has no file");
    if (answers->name[0])
        remind_of_file(build, answers, "print to standard output; the judge does not read");
}

/* Checks */

/* Turns "solution.java:7: error: ..." into "error: ...". */
static text_span without_place(text_span message) {
    const char *const colon = text_find(message, ":");
    if (colon)
        message.start = text_skip((text_span){colon, message.end}, ":0123456789 ");
    return message;
}

/* A tool that is too old to make the check names no line, and so gives no reminder. */
void source_check_version(source_build *build) {
    const source_version *const version = build->version;
    if (!version || use_tool(build, build->language->check_version, version->flags).status == 0)
        return;
    text_buffer messages = source_tool_errors();
    const text_span error = first_error(build, text_whole(&messages), version->mark);
    const int line = try_line_named(error, build->language->copy_name);
    const text_span words = without_place(error);
    if (line > 0)
        try_add_reminder(&build->solution.reminders, line, "%s has %s, which may refuse this: %.*s",
                         build->solution.judge_name, version->name, (int)text_length(words),
                         words.start);
    text_free(&messages);
}

static void blame_tool(const source_build *build, const char *tool, try_exit ended) {
    const char *const path = build->solution.path, *const install = build->language->install;
    if (ended.not_found)
        text_quit("%s needs %s, which is not on the PATH; install %s", path, tool, install);
    char quote[TEXT_QUOTE_SIZE];
    text_buffer errors = source_tool_errors();
    text_quote_line(quote, text_whole(&errors));
    text_free(&errors);
    text_quit("%s fails even on a tiny program of ours, with %s, so %s was not tried; set "
              "%s to a plain folder with room, where programs may run, or install %s",
              tool, quote, path, TRY_TEMP_VARIABLE, install);
}

void source_check_machine(const source_build *build) {
    const source_language *const language = build->language;
    text_buffer tiny = try_folder_read(language->tiny_name, FILE_BYTES);
    try_folder_write(language->copy_name, text_whole(&tiny));
    text_free(&tiny);
    const try_exit built = use_tool(build, language->build, build->rules->flags);
    if (built.status != 0)
        blame_tool(build, language->tool, built);
    if (!build->is_built) /* the user's file never ran, so only building was in doubt */
        return;

    text_buffer command = command_of(build, language->run, NULL, "Tiny");
    try_run run = try_start(&build->solution, (try_order){.command = text_string(&command),
                                                          .limits = build->solution.limits,
                                                          .input = text_span_of("")});
    const try_exit ended = run.exit;
    try_free_run(&run);
    text_free(&command);
    if (ended.status != 0)
        blame_tool(build, language->launcher ? language->launcher : language->tool, ended);
}
