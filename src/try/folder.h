/* The one private work folder, which goes away however the program ends. Each function quits if it
 * cannot do its job, and ends the program if Ctrl-C has been pressed. */
#ifndef TRY_FOLDER_H
#define TRY_FOLDER_H

#include "try/file.h"
#include "try/shell.h"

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
