/* A solution that is given as a source file. The file itself is only ever read. */
#ifndef SOURCE_SOURCE_H
#define SOURCE_SOURCE_H

#include "try/search.h"

/* tables.c: what is known about each language and each judge. */

#define SOURCE_PROGRAM "solution.exe" /* what C and C++ are built into, on any system */
#define SOURCE_CHECKED "checked.exe"  /* the same with the compiler's checks */

typedef enum { SOURCE_C, SOURCE_CPP, SOURCE_JAVA, SOURCE_PYTHON, SOURCE_LANGUAGES } source_kind;

typedef struct {
    source_kind kind;
    const char *suffixes; /* each followed by a space */
    const char *tool, *install;
    const char *copy;    /* our name for the file */
    const char *build;   /* follows the tool, and is followed by the judge's flags */
    const char *options; /* ours, which come last */
    /* The command that runs it, and one that also tells where it goes wrong. */
    const char *run, *watch;
} source_language;

/* How one judge treats one language. A string is NULL where it does not apply. */
typedef struct {
    const char *flags;
    int megabytes, stack_megabytes, seconds; /* the last is 0 if it is not known */
    const char *older_flags; /* for a file that needs something that the local tool has dropped */
    const char *refused;     /* words, with spaces between */
    /* The judge's version; the tool's arguments to read our copy as that would; and what marks an
     * error of that kind among its messages. */
    const char *version, *check, *mark;
} source_rules;

typedef struct {
    const char *key; /* the value of --judge, or without one the program's name */
    const char *name, *java_class;
    source_rules rules[SOURCE_LANGUAGES];
} source_judge;

/* By the end of the file's name, in any letter case. NULL if it is no source file's. */
const source_language *source_language_of(const char *path);
const source_judge *source_judge_of(const char *judge); /* which may be NULL */

/* source.c: the whole of trying one. */

typedef struct {
    const char *path;
    const source_language *language; /* NULL if the path names no source file that can be opened */
    const source_judge *judge;
    const source_rules *rules;
    text_buffer saved; /* with no byte order mark, and LF for each line end; the caller frees it */
} source_file;

/* Quits if it is a source file that is empty or cannot be read. */
source_file source_open(const char *path, const char *judge);

/* Builds it in the work folder and tries it, as try_report. Quits if a tool is missing. */
int source_try(const source_file *file, try_runner runner, const try_inputs *inputs,
               const char *rerun, text_buffer *report);

/* code.c: our copy, and where things are in it. This is no parser. */

/* The two are equally long, and have the lines of the original. */
typedef struct {
    text_buffer text; /* as saved; but in a file that is not UTF-8, other letters stand in */
    text_buffer bare; /* with blanks for comments and inside quotes, to search for words in */
} source_copy;

source_copy source_read_code(const source_file *file);

/* Blanks `text` where `bare`, which is as long, has the `part`. Line ends stay. */
void source_blank(text_buffer *text, const char *bare, text_span part);

/* Past any white space, the word at `at`, or else the one character. It is empty at the end. */
text_span source_word_at(const char *at);
bool source_is_word(text_span token);
bool source_word_is(text_span token, const char *word);

/* The number of the line that `at` is in, from 1. */
int source_line_of(const char *text, const char *at);

/* Adds two lines to a list: the user's file and `line` with the words, and that line's text.
 * A list that is full stays as it is. */
void source_note(const source_file *file, int line, text_buffer *list, const char *format, ...)
    TEXT_PRINTF(4);

/* java.c: takes out what ties the code to its name and folder, with `notes` on what the judge would
 * mind. Returns the class that has main. */
text_span source_untie_java(const source_file *file, source_copy *code, text_buffer *notes);

/* compile.c: runs the language's tool in the work folder. */

typedef struct {
    const source_file *file;
    const char *tool, *flags;
} source_builder;

source_builder source_set_up(const source_file *file);

/* Returns all that the tool says when given the arguments, for the caller to free. */
text_buffer source_ask(const source_builder *builder, const char *arguments);

/* Builds `code` as the language's `copy`. For C and C++ it also leaves SOURCE_CHECKED, where the
 * system can make that, and the warnings in checked.log. */
bool source_compile(const source_builder *builder, const text_buffer *code);

/* The same, but if it fails, it tries the older flags; and failing those, writes the report,
 * and adds any invisible character to the `notes`. */
bool source_build(source_builder *builder, const try_runner *runner, const source_copy *code,
                  text_buffer *notes, text_buffer *report);

/* Writes a line about a missing header or module, if the `errors` show one. */
void source_write_missing(const char *errors, text_buffer *text);

/* files.c: puts work files in place of those that the code opens, before it is built; and once it
 * is, adds a note on each that the judge would not have. */
try_work_files source_use_work_files(const source_file *file, text_buffer *code);
void source_note_files(const source_file *file, const try_work_files *files, text_buffer *notes);

/* refused.c: notes on what only the judge would refuse. */
void source_note_words(const source_file *file, const source_copy *code, text_buffer *notes);
void source_note_version(const source_builder *builder, text_buffer *notes);

/* line.c */

/* The line of our copy that a line of a tool's messages names, or 0. */
int source_line_named(const source_file *file, text_span message);

/* Runs the `watched` form of the solution on `batch`, and returns a list of the lines where it goes
 * wrong, for the caller to free. `failure` is what that batch has shown, or all zeros. */
text_buffer source_find_lines(const source_file *file, try_runner watched, const cases_batch *batch,
                              const try_failure *failure);

#endif
