/* The one place where a solution is started. */
#ifndef TRY_RUN_H
#define TRY_RUN_H

#include "try/solution.h"
#include "try/work_files.h"

/* What to run, and how. */
typedef struct {
    const char *command; /* one of the solution's */
    try_limits limits;
    text_span input;
    try_work_files input_files; /* that hold the input too; no other file exists */
} try_order;

/* All that one run left behind, not yet judged. */
typedef struct {
    try_exit exit;
    text_buffer output;        /* from stdout, or from the answer file */
    text_buffer errors;        /* the solution's own stderr */
    bool is_flood;             /* the output reached its cap */
    bool has_full_stderr;      /* the errors reached theirs */
    try_work_files files;      /* that it used, or looked for */
    try_work_file answer_file; /* all zeros, unless the answers went to a file */
} try_run;

/* Runs the solution once. A test may play a runner of its own. */
typedef try_run try_runner(const try_solution *solution, try_order order);

/* The runner that starts a real process. */
try_runner try_start;

void try_free_run(try_run *run);

/* `errors` less the lines that Java starts with, such as "Picked up JAVA_TOOL_OPTIONS: ...". */
text_span try_without_launcher_words(text_span errors);

#endif
