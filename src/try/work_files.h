/* The files in the work folder that stand in for those that a source file opens. */
#ifndef TRY_WORK_FILES_H
#define TRY_WORK_FILES_H

#include "text/text.h"

/* What a call does with its file. */
typedef enum {
    TRY_READS,
    TRY_MAY_READ, /* we cannot tell, as with new File("a") in Java. This gets no reminder */
    TRY_WRITES,   /* the answers, or a log */
    TRY_REPLACES_STDOUT,
    TRY_REPLACES_STDERR
} try_use;

typedef struct {
    try_use use;
    int line;             /* of the call */
    bool may_be_a_stream; /* at the judge, the call may open stdin or stdout. It gets no reminder */
    char name[32];
} try_work_file;

/* All zeros is empty. Free `room` after use. */
typedef struct {
    try_work_file *items;
    size_t count;
    grid_buffer room;
} try_work_files;

/* Adds the file under a name of its own. Returns that name, which lasts until the next is added. */
const char *try_add_work_file(try_work_files *files, try_work_file file);

/* Before a run: puts the input in each file that may be read, and removes the others. */
void try_fill_work_files(const try_work_files *files, text_span input);

/* After a run: adds to `text` what the files of one use hold, until it has `most` bytes. */
void try_read_work_files(const try_work_files *files, try_use use, size_t most, text_buffer *text);

/* After a run that left stdout empty: the written file that holds answers, or NULL if all are logs.
 * A line such as "#1 5" is an answer. A bare "5" counts as one only if the run `has_finished`. */
const try_work_file *try_find_answer_file(const try_work_files *files, bool has_finished,
                                          size_t most);

/* After a run: adds to `names` each file that has reached `cap` bytes, with a space after it. It
 * looks at stderr and the files that may have been written, but not at stdout. Returns whether any
 * name was new. */
bool try_add_full_files(const try_work_files *files, size_t cap, text_buffer *names);

#endif
