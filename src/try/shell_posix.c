#include "try/system.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const double idle_percent = 2; /* a busy loop gets more, even beside 40 others on its CPU */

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

/* Runs the command and frees it. */
static bool call(text_buffer *command) {
    /* NOLINTNEXTLINE(cert-env33-c): running the user's own command is what --try is for */
    const int result = system(text_string(command));
    text_free(command);
    if (result > 0 && result < 256) /* a wait status has the signal in its low byte */
        (void)raise(SIGINT);
    return result == 0;
}

static void write_path(text_buffer *command, const char *folder, const char *name) {
    text_print(command, " ");
    text_shell_word(command, folder);
    text_print(command, "%s", name);
}

bool try_shell_make_folder(const char *folder) {
    text_buffer command = {0};
    text_print(&command, "command -v sleep >/dev/null");
    if (!call(&command))
        text_quit("--try needs sleep to limit a run's time, and it is not on the PATH");
    text_print(&command, "exec 2>/dev/null mkdir -m 700 --");
    write_path(&command, folder, "");
    return call(&command);
}

void try_shell_removal(const char *folder, text_buffer *command) {
    text_print(command, "trap '' INT QUIT TERM HUP; rm -rf --");
    write_path(command, folder, "");
}

/* The file is written last, so if the disk was too full for the output, it is incomplete too. */
static bool read_ending(char *text, try_ending *ending) {
    char *lines[5] = {text};
    for (size_t i = 0; i < 4; i++) {
        if (!strchr(lines[i], '\n'))
            return false;
        lines[i + 1] = strchr(lines[i], '\n') + 1;
    }
    const text_span name = {lines[1], lines[2] - 1};
    *ending = (try_ending){.status = strtol(lines[0], NULL, 10)};
    ending->not_found = ending->status == 126 || ending->status == 127;
    ending->stalled = text_order(name, text_span_of("stalled")) == 0;
    ending->hit_cpu_limit = text_order(name, text_span_of("XCPU")) == 0;
    for (size_t i = 0; i < sizeof deaths / sizeof *deaths; i++)
        if (text_order(name, text_span_of(deaths[i].name + strlen("SIG"))) == 0)
            ending->death = &deaths[i];
    /* After a stall, there may be a line with the percentage of a CPU that each process used. */
    double percent = 0;
    for (const char *at = lines[4]; strchr(at, '\n'); at = strchr(at, '\n') + 1)
        percent += strtod(at, NULL);
    ending->was_idle = strchr(lines[4], '.') && percent < idle_percent;
    for (char *at = lines[3]; strchr(at, 'm'); at++) { /* 0m1.25s 0m0.01s */
        ending->seconds += 60 * strtod(at, &at);
        ending->seconds += strtod(at + 1, &at);
    }
    return true;
}

bool try_shell_run(const char *folder, const try_job *job, try_ending *ending) {
    char path[TRY_PATH_SIZE];
    text_buffer command = {0}, ended = {0};
    text_print(&command, "exec sh --");
    write_path(&command, folder, "/run.sh");
    write_path(&command, folder, " ");
    text_shell_word(&command, job->command);
    text_print(&command, " %d %.3f %zu %d %d %s", job->seconds, job->patience,
               job->file_bytes / 512 + 1, job->megabytes * 1024, job->stack_megabytes * 1024,
               job->runs_in_folder ? "folder" : "here");
    write_path(&command, job->drops_stderr ? "/dev/null" : folder,
               job->drops_stderr ? "" : "/.stderr");
    (void)snprintf(path, sizeof path, "%s/.ending", folder);
    (void)remove(path);
    const bool has_run = call(&command) && try_read_file(path, BUFSIZ, &ended) &&
                         *text_string(&ended) && read_ending(ended.buffer.items, ending);
    text_free(&ended);
    return has_run;
}
