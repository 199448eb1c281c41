/* Runs compilers and the like, in the work folder. */
#ifndef SOURCE_TOOL_H
#define SOURCE_TOOL_H

#include "try/system/shell.h"

/* What to put in place of {tool}, {flags} and {class} in a language's command. */
typedef struct {
    const char *tool, *flags, *main_class;
} source_words;

/* Returns the command, for the caller to free. */
text_buffer source_fill_in(const char *form, source_words words);

/* Runs a command, with room and time enough for any compiler. */
try_exit source_run_tool(const char *command);
bool source_succeeds(const char *command);

/* What the last command wrote to stderr, for the caller to free. */
text_buffer source_tool_errors(void);

#endif
