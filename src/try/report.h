/* Turns a diagnosis into a report of at most 60 lines. It runs nothing and saves nothing. */
#ifndef TRY_REPORT_H
#define TRY_REPORT_H

#include "try/diagnosis.h"
#include "try/source/source.h"
#include "try/system/file.h"

typedef struct {
    const try_solution *solution;
    const try_diagnosis *diagnosis;
    try_saved saved;
    const char *rerun; /* the user's command, less its FILEs */
} try_result;

/* Each returns the text, for the caller to free. */
text_buffer try_report(const try_result *result);
text_buffer try_report_not_built(const source_build *build);

#endif
