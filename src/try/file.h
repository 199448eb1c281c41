/* Whole files, in memory. Where a function returns false, errno says why. */
#ifndef TRY_FILE_H
#define TRY_FILE_H

#include "text/writer.h"

#include <stdio.h>

enum { TRY_NAME_SIZE = 64, TRY_PATH_SIZE = FILENAME_MAX + TRY_NAME_SIZE };

/* Writes the path of `name` in `folder`, and returns `path`. */
const char *try_join(char path[TRY_PATH_SIZE], const char *folder, const char *name);

/* Adds the first `most` bytes of a file to `text`. */
bool try_read_file(const char *path, size_t most, text_buffer *text);

/* Adds the last `most`, and returns the file's size; -1 if it cannot be read. */
long try_read_end(const char *path, size_t most, text_buffer *text);

bool try_write_file(const char *path, text_span text);

/* Saves the pair in the current folder, overwriting nothing. `name` gets the input's name; or if
 * that fails, the reason. */
bool try_save(text_span input, text_span answers, char name[TRY_NAME_SIZE]);

#endif
