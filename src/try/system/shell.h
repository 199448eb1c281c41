/* Runs a command through ISO C's `system`. shell_posix.c is for sh, and shell_windows.c for cmd. */
#ifndef TRY_SHELL_H
#define TRY_SHELL_H

#include "text/text.h"

/* Under cmd, none of these is enforced. */
typedef struct {
    int cpu_seconds;
    double clock_seconds;
    int memory_megabytes, stack_megabytes; /* 0 leaves the system's limit */
} try_limits;

typedef struct {
    const char *command;
    bool runs_in_folder; /* the work folder, and not the current one */
    try_limits limits;
    size_t file_bytes; /* the most that any file it writes may hold */
    /* NULL; or files in the work folder whose contents are thrown away, with spaces between. */
    const char *discarded_files;
} try_job;

/* A well-known way for a program to die. */
typedef struct {
    const char *name;
    const char *advice;      /* may be "" */
    const char *shell_words; /* what the shell adds to stderr, or NULL */
} try_death;

/* How a process ended, as the shell saw it. */
typedef struct {
    long status;
    const try_death *death; /* or NULL */
    double seconds;         /* of CPU time; under cmd, on the clock */
    bool hit_cpu_limit;     /* the shell says so */
    bool stalled;           /* its time on the clock ran out; `status` and `seconds` are then 0 */
    bool was_idle;          /* it stalled, and had used next to no CPU time */
    bool has_read_stdin;    /* known only under sh, and only for a source that has used a file */
    bool cannot_start;      /* its status is one that the shell gives to what it cannot start */
    bool not_found;         /* its status is the one for "no such command" */
} try_exit;

/* False if that cannot be done, or the name is taken. Quits if sh cannot find `sleep`. */
bool try_shell_make_folder(const char *folder);

/* Writes the command that removes it, for `system`. */
void try_shell_removal(const char *folder, text_buffer *command);

/* Runs a job with the folder's .stdin, .stdout and .stderr. False if the shell itself failed. */
bool try_shell_run(const char *folder, const try_job *job, try_exit *ended);

#endif
