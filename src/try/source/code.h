/* Our copy of a source file. This is no parser: it only tells code from comments and quotes. */
#ifndef SOURCE_CODE_H
#define SOURCE_CODE_H

#include "text/writer.h"
#include "try/source/tables.h"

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

#endif
