/* The user's source file, which is only ever read. */
#ifndef SOURCE_FILE_H
#define SOURCE_FILE_H

#include "try/source/language.h"

typedef struct {
    const char *path;
    const source_language *language; /* NULL if the path names no source file that can be opened */
    text_buffer text; /* with no byte order mark, and LF for each line end; the caller frees it */
} source_file;

/* By the end of the file's name, in any letter case. NULL if it is no source file's. */
const source_language *source_language_of(const char *path);

/* Quits if it is a source file that is empty or cannot be read. */
source_file source_open(const char *path);

/* The text, for the caller to free. If it is not UTF-8, other letters stand in for its own. */
text_buffer source_as_utf8(const source_file *file, try_respellings *respellings);

#endif
