/* All that --try knows about shells. shell_posix.c is for sh, and shell_windows.c for cmd.
 * If a signal ends the shell, these raise SIGINT, since `system` hides Ctrl-C from us. */
#ifndef TRY_SHELL_H
#define TRY_SHELL_H

#include "text/text.h"

#ifdef _WIN32
#define TRY_SEPARATOR "\\"
#define TRY_MINE "mine.exe" /* a student's program, as they would type it */
#define TRY_PYTHON "python"
#define TRY_OTHER_PYTHON "py" /* as "python" may only open the Store */
#define TRY_VENV_PYTHON "Scripts\\python.exe"
#define TRY_TEMP_VARIABLE "TEMP"
#define TRY_TEMP_DEFAULT "."
#define TRY_HAS_LIMITS false
#else
#define TRY_SEPARATOR "/"
#define TRY_MINE "./mine"
#define TRY_PYTHON "python3"
#define TRY_OTHER_PYTHON ""
#define TRY_VENV_PYTHON "bin/python3"
#define TRY_TEMP_VARIABLE "TMPDIR"
#define TRY_TEMP_DEFAULT "/tmp"
#define TRY_HAS_LIMITS true
#endif

/* A command, and its limits where the shell has any. */
typedef struct {
    const char *command;
    bool runs_in_folder;            /* the work folder, and not the current one */
    int seconds;                    /* of CPU time */
    double patience;                /* seconds on the clock */
    size_t file_bytes;              /* the most that any file it writes may hold */
    int megabytes, stack_megabytes; /* 0 leaves the system's limit */
    bool drops_stderr;
} try_job;

/* A well-known way for a program to die. */
typedef struct {
    const char *name;
    const char *advice;      /* may be "" */
    const char *shell_words; /* what the shell adds to stderr, or NULL */
} try_death;

typedef struct {
    long status;
    const try_death *death; /* or NULL */
    double seconds;         /* of CPU time; under cmd, on the clock */
    bool hit_cpu_limit;     /* going by its status */
    bool stalled;           /* it was ended when patience ran out */
    bool was_idle;          /* and it was seen to have used next to no CPU time */
    bool not_found;         /* going by its status, the shell could not start it */
} try_ending;

/* False if that cannot be done, or the name is taken. Quits if the shell lacks a tool. */
bool try_shell_make_folder(const char *folder);

/* Writes the command that removes it, for `system`. */
void try_shell_removal(const char *folder, text_buffer *command);

/* Runs a job with the folder's .stdin, .stdout and .stderr. False if the shell itself failed. */
bool try_shell_run(const char *folder, const try_job *job, try_ending *ending);

#endif
