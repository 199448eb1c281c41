/* What source.c is made from. Only this folder uses it. */
#ifndef SOURCE_PARTS_H
#define SOURCE_PARTS_H

#include "try/run.h"

/* tables.c */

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

/* code.c */

/* The two are equally long, and have the lines of the original. */
typedef struct {
    text_buffer text; /* with only ASCII in comments, so that their encoding cannot matter */
    text_buffer bare; /* with blanks for comments and inside quotes, to search for words in */
} source_code;

source_code source_read_code(const char *saved, source_kind kind);
void source_free_code(source_code *code);

/* Whether `word` starts at `at`, in the string `text`, and is no part of a longer one. */
bool source_is_word(const char *text, const char *at, const char *word);

/* Past any white space, the word that starts at `at`. It may be empty. */
text_span source_next_word(const char *at);

/* The number of the line that `at` is in, from 1. */
int source_line_of(const char *text, const char *at);

/* java.c */

typedef struct {
    text_span main_class; /* in the code's `bare`; or `wanted`, if no class has a main */

    /* What the judge would refuse. A line is 0 if there is no such thing. */
    int package_line, import_line; /* the import is from that package */
    int main_line, public_line;    /* of a class that is not named `wanted` */
} source_java;

/* `wanted` is the judge's name for the class. */
source_java source_untie_java(source_code *code, const char *wanted);

/* files.c */

typedef struct {
    int count;
    int lines[TRY_FILES_MAX + 1]; /* of the call that names each work file */
} source_calls;

/* Writes the code with the numbered names in. */
source_calls source_number_files(const source_code *code, source_kind kind, text_buffer *changed);

/* Runs that code on `batch`, to set the solution's `files` and `answer_file`. Returns a bit for
 * each file that it reads. */
unsigned source_find_files(try_runner *runner, int count, const cases_batch *batch);

/* compile.c */

typedef struct {
    const source_language *language;
    const char *tool;  /* the compiler or interpreter */
    const char *flags; /* the judge's */
} source_builder;

source_builder source_set_up(const source_language *language, const source_judge *judge);

/* Builds `code` as the language's `copy`. */
bool source_compile(const source_builder *self, const text_buffer *code);

/* Writes why that has just failed. Quits if it was because the tool is missing. */
void source_write_errors(const source_builder *self, const try_runner *runner, text_buffer *report);

/* Writes a note on the first undefined behaviour that the compiler's checks find on `batch`. */
void source_check_behaviour(const source_builder *self, try_runner runner, const cases_batch *batch,
                            text_buffer *text);

#endif
