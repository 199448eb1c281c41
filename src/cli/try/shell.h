/* All that --try knows about shells: a private folder, one limited run, and Ctrl-C. */
#ifndef TRY_SHELL_H
#define TRY_SHELL_H

#include <stdbool.h>
#include <stdio.h>

/* The work files: the solution's stdin, its stdout, the end of its stderr, and how it ended. */
typedef enum { TRY_IN, TRY_OUT, TRY_ERR, TRY_END, TRY_FILES } try_file;

/* Begin with all zeros, a command and its seconds of CPU time. */
typedef struct {
    const char *command;
    int seconds;
    char folder[FILENAME_MAX];
    char paths[TRY_FILES][FILENAME_MAX + 8];
    bool drops_stderr;
} try_shell;

typedef struct {
    long status;
    char signal[16]; /* its name without SIG, or "" */
    double seconds;  /* of CPU time */
    bool timed_out;  /* it used up those seconds */
    bool stalled;    /* it was still there after try_shell_patience seconds on the clock */
    bool not_found;  /* the shell could not start it */
} try_ending;

/* Each complains and returns false if it fails; but after Ctrl-C it says nothing. */
bool try_shell_open(try_shell *self);
bool try_shell_run(try_shell *self, size_t output_max, try_ending *ending);

/* Removes the folder, if there is one. After Ctrl-C or another signal, it then ends the program.
 * False, after complaining, if it could not run a shell. */
bool try_shell_close(try_shell *self);

int try_shell_patience(const try_shell *self);

#endif
