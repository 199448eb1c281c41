/* --try: runs someone's solution, and hands back a small input that it fails. */
#ifndef TRY_TRY_H
#define TRY_TRY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *solution; /* a source file or a shell command */
    const char *judge;    /* NULL if none was named */
    int seconds;          /* 0 for the default */
    char *const *files;   /* none to try generated cases */
    size_t file_count;
    const char *program; /* as in "./dmaze --judge uva", to start any command that is suggested */
} try_request;

/* Prints the report and returns the exit code, or quits. */
int try_main(const try_request *request);

/* Whether the name has a source file's suffix, such as .java. */
bool try_is_source(const char *path);

#endif
