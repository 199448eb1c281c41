/* A tool runs as a solution does, through the shell, but with no input and far wider limits. */
#include "try/source/tool.h"

#include "try/run.h"
#include "try/system/folder.h"

enum { TOOL_SECONDS = 120, FILE_BYTES = 1 << 30, ERROR_BYTES = 1 << 24 };

text_buffer source_fill_in(const char *form, source_words words) {
    text_buffer command = {0}, main_class = {0};
    text_print(&command, "%s", form);
    text_shell_word(&main_class, words.main_class);
    text_replace(&command, "{tool}", words.tool);
    text_replace(&command, "{flags}", words.flags);
    text_replace(&command, "{class}", text_string(&main_class));
    text_free(&main_class);
    return command;
}

try_exit source_run_tool(const char *command) {
    const try_job job = {.command = command,
                         .runs_in_folder = true,
                         .limits = {.cpu_seconds = TOOL_SECONDS, .clock_seconds = TOOL_SECONDS},
                         .file_bytes = FILE_BYTES};
    try_exit ended = try_folder_run(&job, text_span_of(""));
    if (ended.stalled) /* perhaps the user paused it with Ctrl-Z, so give it another chance */
        ended = try_folder_run(&job, text_span_of(""));
    if (ended.stalled)
        text_quit("this did not end in %d s: %s", TOOL_SECONDS, command);
    return ended;
}

bool source_succeeds(const char *command) {
    return source_run_tool(command).status == 0;
}

text_buffer source_tool_errors(void) {
    text_buffer all = try_folder_read(".stderr", ERROR_BYTES), own = {0};
    text_append(&own, try_without_launcher_words(text_whole(&all)));
    text_free(&all);
    return own;
}
