/* All that --try asks of the system: a shell, whole files, and a folder to work in. */
#ifndef TRY_SYSTEM_H
#define TRY_SYSTEM_H

#include "text/text.h"

#include <stdio.h>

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

/* shell_posix.c is for sh, and shell_windows.c for cmd. If a signal ends the shell, they raise
 * SIGINT, since `system` hides Ctrl-C from us. */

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

/* file.c: whole files, in memory. Where a function returns false, errno says why. */

enum { TRY_NAME_SIZE = 64, TRY_PATH_SIZE = FILENAME_MAX + TRY_NAME_SIZE };

/* Adds the first `most` bytes of a file to `text`. */
bool try_read_file(const char *path, size_t most, text_buffer *text);

bool try_write_file(const char *path, text_span text);

/* Saves the pair in the current folder, overwriting nothing. `name` gets the input's name; or if
 * that fails, the reason. */
bool try_save(text_span input, text_span answers, char name[TRY_NAME_SIZE]);

/* folder.c: the one private work folder, which goes away however the program ends. Each function
 * quits if it cannot do its job, and ends the program if Ctrl-C has been pressed. */

void try_folder_open(void);
void try_folder_close(void);

/* Writes the path of a work file, and returns `path`. */
const char *try_folder_path(char path[TRY_PATH_SIZE], const char *name);

void try_folder_write(const char *name, text_span text);
void try_folder_remove(const char *name); /* if it is there */

/* The first `most` bytes of a work file, for the caller to free. */
text_buffer try_folder_read(const char *name, size_t most);

/* Runs a job on `input`. What it printed is left in .stdout and .stderr. */
try_ending try_folder_run(const try_job *job, text_span input);

#endif
