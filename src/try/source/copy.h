/* Our copy of a source file, which is what gets built. Every line keeps its number. */
#ifndef SOURCE_COPY_H
#define SOURCE_COPY_H

#include "try/source/file.h"
#include "try/source/judges.h"

/* The caller frees the two texts, and the `room` of the files. */
typedef struct {
    text_buffer text;
    text_buffer main_class;  /* empty if the language has none */
    try_work_files files;    /* that it opens */
    try_reminders reminders; /* what the judge would refuse, as far as reading the code tells */
    bool defeats_version_check;
    int invisible_line; /* 0; or the first line with an invisible character in its code */
    unsigned long invisible_character;
} source_copy;

source_copy source_make_copy(const source_file *file, const source_judge *judge);

#endif
