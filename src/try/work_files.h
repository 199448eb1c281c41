/* The files in the work folder that stand in for those that a source file uses.
 *
 * Each language has a helper that runs inside the solution: files.c, sitecustomize.py and
 * TryFiles.java, in source/helpers. They all follow the same rules, and decide nothing else:
 *
 * - A path that the judge has too, such as /dev/stdin, is left alone.
 * - Any other is replaced with a work file, which is named by a hash of that path.
 * - The first use of a path adds "NAME LINE PATH" and a NUL byte to the log, which is ".files".
 * - Changing folder does nothing, and neither does sending stderr to a file.
 *
 * The log need not say what a file is for. One that holds something after the run was written. */
#ifndef TRY_WORK_FILES_H
#define TRY_WORK_FILES_H

#include "text/text.h"

typedef struct {
    char name[24];  /* "" if this stands for no file */
    char path[128]; /* as the solution gave it; of a longer one, "..." and its end */
    int line;       /* of its first use; 0 if that is not known */
    size_t size;    /* after the run, up to the cap */
    bool is_vacant; /* after the run it was missing, or empty; a folder is neither */
} try_work_file;

/* All zeros is empty. Free `room` after use. */
typedef struct {
    try_work_file *items;
    size_t count;
    grid_buffer room;
} try_work_files;

void try_add_work_file(try_work_files *files, const try_work_file *file);

/* Before a run: puts the input in each of the files. */
void try_fill_work_files(const try_work_files *files, text_span input);

/* After a run: the files that it used, from the log, which is then removed. */
try_work_files try_take_log(size_t cap);

/* So that no run sees what an earlier one left. */
void try_remove_work_files(const try_work_files *files);

/* Where the text names a work file, as an error message may, puts the solution's own path back. It
 * also takes out the work folder's. */
void try_restore_paths(const try_work_files *files, text_buffer *text);

/* After a run that left stdout empty: the file that holds answers, or NULL if all are logs.
 * A line such as "#1 5" is an answer. A bare "5" counts as one only if the run `has_finished`. */
const try_work_file *try_find_answer_file(const try_work_files *files, text_span input,
                                          bool has_finished);

#endif
