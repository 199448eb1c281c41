/* The one private work folder. It is removed when the program returns, quits, or is asked to stop
 * by a signal such as Ctrl-C. A function quits if it cannot make, write or read what it should. */
#ifndef TRY_FOLDER_H
#define TRY_FOLDER_H

#include "try/system/file.h"
#include "try/system/shell.h"

/* Makes it, and copies run.sh and the files of source/helpers into it. */
void try_folder_open(void);
void try_folder_close(void);

/* Writes the path of a file in it, and returns `path`. */
const char *try_folder_path(char path[TRY_PATH_SIZE], const char *name);

/* Takes the folder's path out of a text, so that "/tmp/try-1a2b/a.py" becomes "a.py". */
void try_folder_hide(text_buffer *text);

void try_folder_write(const char *name, text_span text);
void try_folder_remove(const char *name); /* if it is there */

/* The first `most` bytes of a file, for the caller to free. */
text_buffer try_folder_read(const char *name, size_t most);

/* Runs a job on `input`. What it printed is left in .stdout and .stderr. Ends the program if Ctrl-C
 * has been pressed. */
try_exit try_folder_run(const try_job *job, text_span input);

#endif
