/* Prepares a solution that is given as a source file: copies it, builds it in the work folder, and
 * lists what the judge would refuse. No later stage asks which language it is. */
#ifndef SOURCE_SOURCE_H
#define SOURCE_SOURCE_H

#include "try/source/file.h"
#include "try/source/judges.h"
#include "try/work_files.h"

typedef struct {
    bool is_built;
    try_solution solution; /* it can be run only if it is built */

    const source_language *language;
    const source_rules *rules;
    const char *tool;              /* the language's tool, or what find_tool gave in its place */
    const source_version *version; /* to check once it has passed; or NULL */

    /* If it is not built. */
    text_buffer errors;
    source_trouble trouble;
} source_build;

/* `judge_key` may be NULL, and `seconds` is 0 for the default. `file` must outlast the result. */
source_build source_prepare(const source_file *file, const char *judge_key, int seconds);
void source_free_build(source_build *build);

/* Adds reminders of the files that it needs to read, and of any that it writes its answers to. */
void source_remind_of_files(source_build *build, const try_work_files *needed,
                            const try_work_file *answers);

/* The two checks below may overwrite what was built, so call them after the solution's last run. */

/* Adds a reminder of the first thing that the judge's version of the language may refuse. */
void source_check_version(source_build *build);

/* Call this before blaming a file for not building or not starting. It builds and runs a tiny
 * program of ours in the same way. If that fails too, the machine is at fault, and it quits. */
void source_check_machine(const source_build *build);

#endif
