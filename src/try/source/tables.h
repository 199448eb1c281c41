/* What is known about each language and each judge. */
#ifndef SOURCE_TABLES_H
#define SOURCE_TABLES_H

#include <stdbool.h>

#define SOURCE_PROGRAM "solution.exe" /* what C and C++ are built into, on any system */

typedef enum { SOURCE_C, SOURCE_CPP, SOURCE_JAVA, SOURCE_PYTHON, SOURCE_LANGUAGES } source_kind;

typedef struct {
    source_kind kind;
    const char *suffixes; /* each followed by a space */
    const char *tool, *install;
    const char *copy;    /* our name for the file */
    const char *build;   /* follows the tool, and is followed by the judge's flags */
    const char *options; /* ours, which come last */
} source_language;

typedef struct {
    const char *key; /* the value of --judge, or without one the program's name */
    const char *name;
    const char *flags[SOURCE_LANGUAGES];
    const char *java_class;
    bool bans_import_sys;
    int megabytes[SOURCE_LANGUAGES], stack_megabytes;
    int seconds[SOURCE_LANGUAGES]; /* 0 if not known */
} source_judge;

/* By the end of the file's name, in any letter case. NULL if it is no source file's. */
const source_language *source_language_of(const char *path);

/* `judge` may be NULL. */
const source_judge *source_judge_of(const char *judge);

#endif
