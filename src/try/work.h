/* The files that --try works with. */
#ifndef TRY_WORK_H
#define TRY_WORK_H

#include "try/shell.h"

#include <stdio.h>

/* file.c: whole files, in memory. Where a function returns false, errno says why. */

enum { TRY_NAME_SIZE = 64, TRY_PATH_SIZE = FILENAME_MAX + TRY_NAME_SIZE };

/* Adds the first `most` bytes of a file to `text`. */
bool try_read_file(const char *path, size_t most, text_buffer *text);

bool try_write_file(const char *path, text_span text);

/* Saves the pair in the current folder, overwriting nothing. `name` gets the input's name; or if
 * that fails, the reason. */
bool try_save(text_span input, text_span answers, char name[TRY_NAME_SIZE]);

/* folder.c: the one private work folder, which goes away however the program ends. Each function
 * quits if it cannot do its job, and ends the program if Ctrl-C has been pressed. */

void try_folder_open(void);
void try_folder_close(void);

/* Writes the path of a work file, and returns `path`. */
const char *try_folder_path(char path[TRY_PATH_SIZE], const char *name);

void try_folder_write(const char *name, text_span text);

/* The first `most` bytes of a work file, for the caller to free. */
text_buffer try_folder_read(const char *name, size_t most);

/* Runs a job on `input`. What it printed is left in .stdout and .stderr. */
try_ending try_folder_run(const try_job *job, text_span input);

#endif
