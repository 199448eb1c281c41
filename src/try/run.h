/* The one place where a solution is started. */
#ifndef TRY_RUN_H
#define TRY_RUN_H

#include "try/solution.h"

/* All that one run left behind, not yet judged. */
typedef struct {
    try_exit exit;
    text_buffer output;   /* from stdout, or from the work file that took its place */
    text_buffer errors;   /* the solution's own stderr */
    bool is_flood;        /* the output reached its cap */
    bool has_full_stderr; /* the errors reached theirs */
    /* If the answers went to a file that needs a reminder, the line that opens it. Otherwise 0. */
    int answer_line;
} try_run;

/* Runs one of the solution's commands on `input`. A test may play a runner of its own. */
typedef try_run try_runner(const try_solution *solution, const char *command, try_limits limits,
                           text_span input);

/* The runner that starts a real process. */
try_runner try_start;

void try_free_run(try_run *run);

/* `errors` less the lines that Java starts with, such as "Picked up JAVA_TOOL_OPTIONS: ...". */
text_span try_without_launcher_words(text_span errors);

#endif
