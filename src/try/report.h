/* Puts what was found into words. */
#ifndef TRY_REPORT_H
#define TRY_REPORT_H

#include "try/search.h"

/* What the search does not know. Each may be "". */
typedef struct {
    const char *line;  /* whole lines: where a source file goes wrong */
    const char *notes; /* whole lines: what the judge would mind in it */
    const char *rerun; /* the user's command, less its FILEs */
} try_remarks;

/* Saves any failure, writes a report of at most 60 lines, and returns the exit code. */
int try_report(const try_runner *runner, const try_inputs *inputs, const try_result *result,
               try_remarks remarks, text_buffer *text);

/* Writes each piece of advice that the evidence supports, which may be none. */
void try_advise(const try_runner *runner, const try_failure *failure, bool is_from_file,
                text_buffer *text);

#endif
