/* Serves a solution that opens files. In our copy, each call that opens one names a numbered work
 * file. Which calls matter is then found by running it, so code that never runs gets no note. */
#ifndef SOURCE_FILES_H
#define SOURCE_FILES_H

#include "try/run.h"
#include "try/source/code.h"

typedef struct {
    int count;
    int lines[TRY_FILES_MAX + 1]; /* of the call that names each work file */
} source_calls;

/* Writes the code with the numbered names in. */
source_calls source_number_files(const source_code *code, source_kind kind, text_buffer *changed);

/* Runs that code on `batch`, to set the solution's `files` and `answer_file`. Returns a bit for
 * each file that it reads. */
unsigned source_find_files(try_solution *solution, int count, const cases_batch *batch);

#endif
