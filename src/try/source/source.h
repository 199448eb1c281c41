/* A solution that is given as a source file. The file itself is only ever read. */
#ifndef SOURCE_SOURCE_H
#define SOURCE_SOURCE_H

#include "try/run.h"

typedef struct source_file source_file;

/* NULL if `path` names no source file. Quits if it is one that is empty or cannot be read. */
source_file *source_open(const char *path, const char *judge);
void source_free(source_file *self); /* takes NULL too */

/* Whether it starts with #!, under a name that is safe to give to a shell. */
bool source_may_be_command(const source_file *self);

/* Builds it in the work folder, and sets what the solution is to run, within the judge's limits.
 * False, with the whole report written, if it does not compile. Quits if a tool is missing. */
bool source_build(source_file *self, try_runner *runner, text_buffer *report);

/* Writes any undefined behaviour on `batch`, and what must change before the file is submitted;
 * also the judge's time limit, unless it `failed` in another way. That is NULL if all passed. */
void source_write_notes(const source_file *self, const try_runner *runner, const cases_batch *batch,
                        const try_outcome *failed, text_buffer *text);

#endif
