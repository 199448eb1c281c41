/* How to read, build and run one language. They are defined in c.c, java.c and python.c, and
 * listed in file.c. Each judge in judges.c has a row of rules for it. */
#ifndef SOURCE_LANGUAGE_H
#define SOURCE_LANGUAGE_H

#include "try/solution.h"
#include "try/source/names.h"

/* A common reason why a file does not compile, which the compiler's own words do not make plain. */
typedef enum {
    SOURCE_PLAIN_ERRORS,         /* none of those below */
    SOURCE_OWN_HEADER,           /* it includes a header that the compiler does not come with */
    SOURCE_NO_ALL_IN_ONE_HEADER, /* this compiler lacks bits/stdc++.h, which only gcc has */
    SOURCE_CPP_AS_C              /* it is saved as .c, but looks like C++ */
} source_trouble;

/* To untie a file is to take out what ties it to the user's project, such as Java's package line.
 * The caller frees both texts. */
typedef struct {
    text_buffer text;
    text_buffer main_class;
} source_untied;

typedef struct {
    const char *suffixes;  /* in lower case, with one space between them */
    const char *copy_name; /* of our copy, in the work folder */
    const char *tiny_name; /* a program in helpers/ that does nothing; see source_check_machine */

    const char *tool;     /* the compiler or the interpreter */
    const char *launcher; /* what starts the program, such as java; NULL if it starts by itself */
    const char *install;  /* what to tell the user to install, if one of those is missing */

    /* Commands. tool.c fills in {tool}, {flags} and {class} once. For each run, run.c then fills in
     * {memory} and {stack}, in MB, and {clock}: the seconds until a watched run must print its
     * line. */
    const char *build;
    const char *run;
    const char *watch;         /* runs it so that it leaves a trace of where it goes wrong */
    const char *check_version; /* reads it as the judge's older version of the language would */

    const char *warnings_name; /* NULL; or the file in which `build` leaves its warnings */
    bool has_hidden_faults;    /* a bad index may not crash it */
    bool must_flush;           /* output that it never flushes is lost */
    bool limits_itself;        /* `run` has {memory} and {stack}, so those hold on Windows too */

    source_syntax syntax;

    /* Each of these may be NULL. */
    const char *(*find_tool)(void); /* returns what to use in place of `tool` */
    source_untied (*untie)(const source_code *code, const char *judge_class,
                           try_reminders *reminders, try_respellings *respellings);
    /* For a language whose library we cannot replace: the code, with a helper for its paths. */
    text_buffer (*wrap_paths)(const source_code *code);
    source_trouble (*find_trouble)(text_span errors);
    /* Whether check_version would refuse this code though the judge takes it. */
    bool (*defeats_version_check)(const source_code *code);
} source_language;

extern const source_language source_c, source_cpp, source_java, source_python;

text_buffer source_wrap_java_paths(const source_code *code); /* in java_paths.c */

#endif
