/* What the first stage prepares: a way to run someone's solution, and reminders for the user. The
 * later stages know a solution only by these fields, and never ask which language it is. */
#ifndef TRY_SOLUTION_H
#define TRY_SOLUTION_H

#include "try/system/shell.h"
#include "try/trace.h"

enum { TRY_DEFAULT_SECONDS = 3, TRY_REMINDERS_MAX = 7 };

/* Something to change before a source file is submitted. */
typedef struct {
    int line; /* 0 if it is about no one line, or that is not known */
    char words[200];
} try_reminder;

typedef struct {
    try_reminder items[TRY_REMINDERS_MAX]; /* in the order of their lines */
    size_t count;
    size_t left_out; /* how many came after the list was full */
} try_reminders;

/* Something of our own making, such as a letter that our copy respells, and what to show for it. */
typedef struct {
    char ours[16], theirs[8];
} try_respelling;

/* All zeros is empty. Free `room` after use. */
typedef struct {
    try_respelling *items;
    size_t count;
    grid_buffer room;
} try_respellings;

typedef struct {
    const char *judge; /* the value of --judge, or NULL */
    /* A source file's commands may hold the placeholders {memory}, {stack} and {clock}. run.c fills
     * in each run's limits there, as in "java -Xmx{memory}m". */
    text_buffer command;
    try_limits limits;

    /* The rest is all zeros for a command. */
    bool is_source;
    const char *path;          /* of the user's file */
    text_span text;            /* of that file */
    const char *copy_name;     /* of our copy, as in "solution.c"; tools use it in their messages */
    const char *judge_name;    /* as in "SWEA" */
    int judge_seconds;         /* the judge's own time limit; 0 if it is not known */
    text_buffer watch_command; /* runs it so that it leaves a trace of where it goes wrong */
    bool has_hidden_faults;    /* a bad index may not crash it, as in C */
    bool must_flush;           /* output that it never flushes is lost, as in Java */
    try_finding unset_variable, warning; /* from the compiler */
    try_respellings respellings;
    try_reminders reminders;
} try_solution;

/* So many seconds of CPU time, and the time on the clock that goes with them. */
try_limits try_limits_of(int cpu_seconds);

/* A solution that is a shell command. `seconds` is 0 for the default. */
try_solution try_solution_of_command(const char *command, const char *judge, int seconds);

void try_free_solution(try_solution *solution);

void try_add_respelling(try_respellings *list, const char *ours, text_span theirs);

/* Gives a message the user's spelling back. The latest respelling is undone first. */
void try_undo_respellings(const try_respellings *list, text_buffer *text);

/* If the list is full, the reminder is only counted. */
void try_add_reminder(try_reminders *reminders, int line, const char *format, ...) TEXT_PRINTF(3);

#endif
