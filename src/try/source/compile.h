/* Runs a language's tools in the work folder. */
#ifndef SOURCE_COMPILE_H
#define SOURCE_COMPILE_H

#include "try/run.h"
#include "try/source/tables.h"

typedef struct {
    const source_language *language;
    const char *tool;  /* the compiler or interpreter */
    const char *flags; /* the judge's */
} source_builder;

source_builder source_set_up(const source_language *language, const source_judge *judge);

/* Builds `code` as the language's `copy`. */
bool source_compile(const source_builder *self, const text_buffer *code);

/* Writes why that has just failed. Quits if it was because the tool is missing. */
void source_write_errors(const source_builder *self, const try_solution *solution,
                         text_buffer *report);

/* Writes a note on the first undefined behaviour that the compiler's checks find on `batch`. */
void source_check_behaviour(const source_builder *self, try_solution solution,
                            const cases_batch *batch, text_buffer *text);

#endif
