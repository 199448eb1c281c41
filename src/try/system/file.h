/* Whole files, in memory. Where a function returns false, errno says why. */
#ifndef TRY_FILE_H
#define TRY_FILE_H

#include "text/text.h"

#include <stdio.h>

enum { TRY_NAME_SIZE = 64, TRY_PATH_SIZE = FILENAME_MAX + TRY_NAME_SIZE };

/* Adds the first `most` bytes of a file to `text`. */
bool try_read_file(const char *path, size_t most, text_buffer *text);

bool try_write_file(const char *path, text_span text);

typedef struct {
    char name[TRY_NAME_SIZE]; /* of the input; "" if nothing was saved */
    int error;                /* the errno value, if saving failed */
} try_saved;

/* Saves the pair in the current folder. It passes over a name whose file holds something else. */
try_saved try_save(text_span input, text_span answers);

#endif
