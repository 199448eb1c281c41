/* Reads what a compiler, a sanitizer or a language's runtime has said about a source file. */
#ifndef TRY_TRACE_H
#define TRY_TRACE_H

#include "text/text.h"

typedef enum {
    /* Faults, which are worth showing whatever the verdict. */
    TRY_FOUND_UNSET_VARIABLE,
    TRY_FOUND_UNDEFINED, /* behaviour; the detail says which */
    TRY_FOUND_NO_SUCH_ITEM,
    TRY_FOUND_BAD_INDEX,
    TRY_FOUND_BAD_MEMORY,
    /* Warnings that right code seldom gets. */
    TRY_FOUND_ASSIGNMENT,
    TRY_FOUND_AND_IN_OR,
    /* Ways for a run to end. */
    TRY_FOUND_FULL_STACK,
    TRY_FOUND_HUGE_ALLOCATION,
    TRY_FOUND_CRASH,
    TRY_FOUND_STOPPED /* by us */
} try_finding_kind;

/* A line of the source, and what happened there. */
typedef struct {
    int line; /* 0 if nothing was found */
    try_finding_kind kind;
    char detail[160];
} try_finding;

typedef struct {
    try_finding fault, warning; /* the first of each */
    try_finding end;            /* where the run ended */
    bool is_out_of_memory;
    bool lacks_module;
} try_trace;

/* `copy_name` is the name that the messages use for the source, as in "solution.c". */
try_trace try_read_trace(text_span messages, const char *copy_name);

/* The line number in a message, as 7 is in "solution.c:7:2: error"; or 0 if it names no line. */
int try_line_named(text_span message, const char *copy_name);

#endif
