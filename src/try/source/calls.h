/* Finds the calls that open a file, and puts a work file's name in each. For example,
 * open(folder + "/out.txt", "w") becomes open("try-file-1.txt", "w"). */
#ifndef SOURCE_CALLS_H
#define SOURCE_CALLS_H

#include "try/source/scan.h"
#include "try/work_files.h"

typedef struct {
    bool opens_a_file; /* if not, the rest means nothing */
    try_use use;
    source_range path; /* the tokens to replace with that name; if empty, where to insert it */
    /* Code to put around the name, if the call does not take a string: "new File(" and ")". */
    const char *before, *after;
} source_call;

/* Describes the call whose name is `token`. Each language has one finder, in calls_*.c. */
typedef source_call source_call_finder(const source_code *code, const source_token *token);
source_call_finder source_c_call_at, source_java_call_at, source_python_call_at;

/* Returns the code with the names of work files in it, for the caller to free. Adds those files to
 * the list. */
text_buffer source_redirect_files(const source_code *code, source_call_finder *call_at,
                                  try_work_files *files);

/* The rest is for the finders. */

extern const source_call source_no_call;

/* A call that opens `path`; or source_no_call if that is no file, but a stream such as stdin. */
source_call source_call_on(source_range path, try_use use);

/* The same, for a call whose argument `index` is the path and whose next one may be a mode. */
source_call source_call_with_mode(const source_token *opening, int index, try_use usual);

/* What a mode such as "w" or ios::out does with its file; `usual` if the tokens do not tell. */
try_use source_use_of_mode(source_range mode, try_use usual);

/* Returns the call with this `before`, such as "new File(", and with ")" as its `after`. */
source_call source_wrapped_in(const char *before, source_call call);

#endif
