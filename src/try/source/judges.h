/* How each judge builds and limits each language. */
#ifndef SOURCE_JUDGES_H
#define SOURCE_JUDGES_H

#include "try/source/language.h"

/* Other flags to try, for a file that does not build with the usual ones. */
typedef struct {
    const char *flags;
    const char *reminder; /* NULL; or what to change before submitting, if they were needed */
} source_fallback;

/* The judge's version of a language, where that is older than what most people have. */
typedef struct {
    const char *name;
    const char *flags; /* for the language's check_version */
    const char *mark;  /* marks the messages that are about the version; "" if all are */
} source_version;

enum { SOURCE_FALLBACKS = 2 };

/* One judge's rules for one language. Memory and stack must be given. Any other field that does not
 * apply is 0 or NULL. */
typedef struct {
    const source_language *language;
    const char *flags;
    int memory_megabytes, stack_megabytes;
    int seconds;
    const char *refused_words; /* with one space between them */
    const source_version *version;
    const source_fallback *fallbacks[SOURCE_FALLBACKS];
} source_rules;

typedef struct {
    const char *key; /* a value of --judge; or a program's name, for when there is no --judge */
    const char *name;
    const char *java_class;
    const source_rules *rules; /* a row for each language; a row with no language ends it */
} source_judge;

/* `key` is one of problem.judges, or NULL if none was named. Each quits if there is no such row. */
const source_judge *source_judge_of(const char *key);
const source_rules *source_rules_of(const source_judge *judge, const source_language *language);

#endif
