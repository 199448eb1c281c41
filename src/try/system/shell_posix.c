/* ISO C cannot limit or time a process, so run.sh does that, and leaves the facts in a file. */
#include "try/system/shell.h"

#include "try/system/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* Of a CPU. A busy loop gets more than this, even if it shares its CPU with 40 others. */
static const double idle_percent = 2;

static const try_death deaths[] = {
    {"SIGSEGV", "Look for a bad index, or endless recursion.", "Segmentation fault"},
    {"SIGBUS", "Look for a bad index or pointer.", "Bus error"},
    {"SIGFPE", "Look for a division by zero.", "Floating point exception"},
    {"SIGILL", "Look for a function that ends without returning its value.", "Illegal instruction"},
    {"SIGTRAP", "Look for a function that ends without returning its value.",
     "Trace/breakpoint trap"},
    {"SIGABRT", "", "Aborted"},
    {"SIGKILL", "", "Killed"},
    {"SIGTERM", "", "Terminated"},
    {"SIGXCPU", "", "CPU time limit exceeded"},
    {"SIGXFSZ", "It wrote too large a file.", "File size limit exceeded"},
};

typedef enum { SUCCEEDED, FAILED, INTERRUPTED } ending;

/* Runs the command and frees it. */
static ending call(text_buffer *command) {
    /* NOLINTNEXTLINE(cert-env33-c): running the user's own command is what --try is for */
    const int result = system(text_string(command));
    text_free(command);
    /* While `system` waits, Ctrl-C reaches only the shell. So if a signal has ended the shell, pass
     * it on to ourselves. The result is 256 times the exit status, plus any signal's number. */
    if (result > 0 && result < 256) {
        (void)raise(SIGINT);
        return INTERRUPTED;
    }
    return result == 0 ? SUCCEEDED : FAILED;
}

static void write_path(text_buffer *command, const char *folder, const char *name) {
    text_print(command, " ");
    text_shell_word(command, folder);
    text_print(command, "%s", name);
}

bool try_shell_make_folder(const char *folder) {
    text_buffer command = {0};
    text_print(&command, "command -v sleep >/dev/null");
    if (call(&command) == FAILED)
        text_quit("--try needs sleep to limit a run's time, and it is not on the PATH");
    text_print(&command, "exec mkdir -m 700 --");
    write_path(&command, folder, "");
    text_print(&command, " 2>/dev/null");
    return call(&command) == SUCCEEDED;
}

void try_shell_removal(const char *folder, text_buffer *command) {
    text_print(command, "trap '' INT QUIT TERM HUP; rm -rf --");
    write_path(command, folder, "");
}

static const try_death *death_named(text_span signal_name) {
    for (size_t i = 0; i < sizeof deaths / sizeof *deaths; i++)
        if (text_order(signal_name, text_span_of(deaths[i].name + strlen("SIG"))) == 0)
            return &deaths[i];
    return NULL;
}

/* Adds up a line from `times`, such as "0m1.25s 0m0.01s". */
static double seconds_in(text_span line) {
    double seconds = 0;
    while (text_find(line, "m")) {
        char *letter_m = NULL, *letter_s = NULL;
        seconds += 60 * strtod(line.start, &letter_m);
        seconds += strtod(letter_m + 1, &letter_s);
        line.start = letter_s < line.end ? letter_s + 1 : line.end;
    }
    return seconds;
}

/* Each line is the percentage of a CPU that one process used, as in "0.3". If ps cannot give that,
 * there is no such number, and we do not call the solution idle. */
static bool is_idle(text_span lines) {
    const bool is_known = text_find(lines, ".") != NULL;
    double percent = 0;
    while (lines.start < lines.end)
        percent += strtod(text_take_line(&lines).start, NULL);
    return is_known && percent < idle_percent;
}

/* Reads the file .exit, which the top of run.sh describes. */
static try_exit read_exit(text_span text) {
    try_exit ended = {.status = strtol(text_take_line(&text).start, NULL, 10)};
    const text_span signal_name = text_take_line(&text);
    text_take_line(&text); /* the shell's own time */
    ended.seconds = seconds_in(text_take_line(&text));
    ended.was_idle = is_idle(text);
    ended.has_read_stdin = text_starts_with(text, "read");
    ended.death = death_named(signal_name);
    ended.stalled = text_order(signal_name, text_span_of("stalled")) == 0;
    ended.hit_cpu_limit = text_order(signal_name, text_span_of("XCPU")) == 0;
    ended.not_found = ended.status == 127;
    ended.cannot_start = ended.not_found || ended.status == 126;
    return ended;
}

bool try_shell_run(const char *folder, const try_job *job, try_exit *ended) {
    const try_limits *const limits = &job->limits;
    char path[TRY_PATH_SIZE];
    text_buffer command = {0}, facts = {0};
    text_print(&command, "exec sh --");
    write_path(&command, folder, "/run.sh");
    write_path(&command, folder, "");
    text_print(&command, " ");
    text_shell_word(&command, job->command);
    text_print(&command, " %d %.3f %zu %d %d %s", limits->cpu_seconds, limits->clock_seconds,
               job->file_bytes / 512 + 1, limits->memory_megabytes * 1024,
               limits->stack_megabytes * 1024, job->runs_in_folder ? "folder" : "here");
    if (job->discarded_files)
        text_print(&command, " %s", job->discarded_files);

    (void)snprintf(path, sizeof path, "%s/.stderr", folder);
    (void)remove(path); /* the last run may have left it as a link to /dev/null */
    (void)snprintf(path, sizeof path, "%s/.exit", folder);
    (void)remove(path);
    /* .exit is written last. If it lacks any of its four lines, the disk has filled up. */
    const bool has_run = call(&command) == SUCCEEDED && try_read_file(path, BUFSIZ, &facts) &&
                         text_count_lines(text_whole(&facts)) >= 4;
    if (has_run)
        *ended = read_exit(text_whole(&facts));
    text_free(&facts);
    return has_run;
}
