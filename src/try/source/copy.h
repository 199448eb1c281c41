/* Our copy of a source file, which is what gets built. Every line keeps its number. */
#ifndef SOURCE_COPY_H
#define SOURCE_COPY_H

#include "try/source/file.h"
#include "try/source/judges.h"

typedef struct {
    text_buffer text;
    text_buffer wrapped;     /* the text, after the language's wrap_paths; empty if it has none */
    text_buffer main_class;  /* empty if the language has none */
    try_reminders reminders; /* what the judge would refuse, as far as reading the code tells */
    try_respellings respellings;
    bool defeats_version_check;
    int invisible_line; /* 0; or the first line with an invisible character in its code */
    unsigned long invisible_character;
} source_copy;

source_copy source_make_copy(const source_file *file, const source_judge *judge);
void source_free_copy(source_copy *copy);

#endif
