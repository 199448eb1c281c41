/* Prepares a solution that is given as a source file: copies it, builds it in the work folder, and
 * notes what the judge would refuse. No later stage asks which language it is. */
#ifndef SOURCE_SOURCE_H
#define SOURCE_SOURCE_H

#include "try/source/file.h"
#include "try/source/judges.h"

typedef struct {
    bool is_built;
    try_solution solution; /* if it is not built, only its path, text and notes are of use */

    const source_language *language;
    const source_rules *rules;
    const char *tool;              /* as it is started */
    const source_version *version; /* to check once it has passed; or NULL */

    /* If it is not built. */
    text_buffer errors;
    source_trouble trouble;
} source_build;

/* `judge_key` may be NULL, and `seconds` is 0 for the default. `file` must outlast the result. */
source_build source_prepare(const source_file *file, const char *judge_key, int seconds);
void source_free_build(source_build *build);

/* Notes that the judge wants answers on standard output, and not in the file opened on that line.
 */
void source_note_answer_file(try_notes *notes, int line);

/* The solution cannot be run after either of these two. */

/* Notes the first thing that the judge's version of the language may refuse. */
void source_check_version(source_build *build);

/* Before the file is blamed for not building or not starting: builds and runs a tiny program of
 * ours in the same way. Quits, naming the tool, if that fails too. */
void source_check_machine(const source_build *build);

#endif
