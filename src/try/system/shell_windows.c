/* cmd has no limits, and `system` gives the exit status itself. */
#include "try/system/shell.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NOT_FOUND = 9009 };

static const struct {
    unsigned long status;
    try_death death;
} deaths[] = {
    {0xC0000005, {"access violation", "Look for a bad index or pointer.", NULL}},
    {0xC00000FD, {"stack overflow", "Look for endless recursion, or a large local array.", NULL}},
    {0xC0000094, {"division by zero", "", NULL}},
    {0xC000001D,
     {"illegal instruction", "Look for a function that ends without returning its value.", NULL}},
    {0xC0000374, {"heap corruption", "Look for a write past the end of an array.", NULL}},
    {0xC0000409, {"abort, or a write past a local array", "", NULL}},
    {0xC0000135, {"a DLL is missing", "Put the compiler's bin folder on the PATH.", NULL}},
};

/* Runs the command and frees it. */
static int call(text_buffer *command) {
    /* NOLINTNEXTLINE(cert-env33-c): running the user's own command is what --try is for */
    const int status = system(text_string(command));
    text_free(command);
    return status;
}

static void write_path(text_buffer *command, const char *before, const char *folder,
                       const char *name) {
    text_buffer path = {0};
    text_print(&path, "%s%s", folder, name);
    text_print(command, "%s", before);
    text_shell_word(command, text_string(&path));
    text_free(&path);
}

bool try_shell_make_folder(const char *folder) {
    text_buffer command = {0};
    write_path(&command, "mkdir ", folder, "");
    text_print(&command, " 2>NUL");
    return call(&command) == 0;
}

void try_shell_removal(const char *folder, text_buffer *command) {
    write_path(command, "rmdir /s /q ", folder, "");
}

/* cmd's idiom for "exit with the last command's status". Without it, cmd would exit with a plain 1
 * for a missing command, and not with NOT_FOUND. */
static const char exit_with_status[] = "call exit %^errorlevel%";

/* cmd takes these characters as plain text if each has a caret before it. */
static void write_as_plain_text(const char *text, text_buffer *command) {
    for (const char *at = text; *at; at++)
        text_print(command, "%s%c", strchr("\"&|<>()^", *at) ? "^" : "", *at);
}

/* `system` hands our text to cmd. We have that cmd start a second one for the job, so that our <
 * and > apply to the whole of a command such as "a | b". */
static void write_inner_cmd(const char *inner, text_buffer *command) {
    text_buffer line = {0};
    text_print(&line, "\"%s & %s\"", inner, exit_with_status);
    text_print(command, "cmd /d /s /c "); /* /d skips the user's AutoRun commands */
    write_as_plain_text(text_string(&line), command);
    text_free(&line);
}

bool try_shell_run(const char *folder, const try_job *job, try_exit *ended) {
    text_buffer command = {0};
    if (job->runs_in_folder) {
        write_path(&command, "cd /d ", folder, "");
        text_print(&command, " && ");
    }
    write_inner_cmd(job->command, &command);
    const char *place = job->runs_in_folder ? "." : folder;
    write_path(&command, " <", place, "\\.stdin");
    write_path(&command, " >", place, "\\.stdout");
    write_path(&command, " 2>", place, "\\.stderr");

    const clock_t start = clock();
    *ended = (try_exit){.status = call(&command)};
    ended->seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    ended->not_found = ended->cannot_start = ended->status == NOT_FOUND;
    for (size_t i = 0; i < sizeof deaths / sizeof *deaths; i++)
        if ((unsigned long)ended->status == deaths[i].status)
            ended->death = &deaths[i].death;
    return true;
}
