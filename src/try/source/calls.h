/* Finds the calls that open a file, and gives each a work file in place of the one that it names.
 */
#ifndef SOURCE_CALLS_H
#define SOURCE_CALLS_H

#include "try/source/scan.h"
#include "try/work_files.h"

typedef struct {
    bool opens_a_file; /* if not, the rest means nothing */
    try_use use;
    source_range path; /* the tokens to replace; or if it is empty, where to insert */
    /* The code on each side of the work file's name in quotes, where a string will not do. */
    const char *before, *after;
} source_call;

/* Each language has one. It describes the call whose name is `token`. */
typedef source_call source_call_finder(const source_code *code, const source_token *token);
source_call_finder source_c_call_at, source_java_call_at, source_python_call_at;

/* Returns the code with the names of work files in it, for the caller to free. Adds those files to
 * the list. */
text_buffer source_redirect_files(const source_code *code, source_call_finder *call_at,
                                  try_work_files *files);

#endif
