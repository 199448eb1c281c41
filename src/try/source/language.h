/* How to read, build and run one language. Each is defined in a file of its own, and is listed in
 * file.c. Each judge in judges.c has a row of rules for it. */
#ifndef SOURCE_LANGUAGE_H
#define SOURCE_LANGUAGE_H

#include "try/solution.h"
#include "try/source/calls.h"
#include "try/source/names.h"

/* What a compiler's errors come down to, where its own words may not make that plain. */
typedef enum {
    SOURCE_PLAIN_ERRORS,
    SOURCE_OWN_HEADER,
    SOURCE_NO_ALL_IN_ONE_HEADER, /* bits/stdc++.h, which only gcc has */
    SOURCE_CPP_AS_C
} source_trouble;

/* Code that no longer depends on its file's name or folder. The caller frees both. */
typedef struct {
    text_buffer text;
    text_buffer main_class;
} source_untied;

typedef struct {
    const char *suffixes; /* in lower case, with one space between them */
    const char *copy_name;
    const char *tiny_name; /* a program in helpers/ that does nothing; its main class is Tiny */

    const char *tool;
    const char *launcher; /* what starts the program; NULL if it starts by itself */
    const char *install;  /* what to install, to get those */

    /* Commands. source_fill_in fills in {tool}, {flags} and {class}; solution.h has the rest. */
    const char *build;
    const char *run;
    const char *watch;         /* runs it so that it leaves a trace of where it goes wrong */
    const char *check_version; /* reads it as the judge's version would */

    const char *built_name;    /* searched for work files' names, to see which calls #ifdef kept */
    const char *warnings_name; /* NULL; or one with the compiler's warnings */
    bool has_hidden_faults;    /* as in try_solution */
    bool must_flush;           /* the same */
    bool limits_itself;        /* so it has the judge's memory and stack on Windows too */

    source_syntax syntax;
    source_call_finder *call_at;
    source_definition_test *defines;

    /* Each of these may be NULL. */
    const char *(*find_tool)(void); /* returns what to use in place of `tool` */
    source_untied (*untie)(const source_code *code, const char *judge_class, try_notes *notes);
    source_trouble (*find_trouble)(text_span errors);
    bool (*defeats_version_check)(const source_code *code);
} source_language;

extern const source_language source_c, source_cpp, source_java, source_python;

#endif
