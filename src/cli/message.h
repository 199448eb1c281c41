/* What the programs say on stderr: always whole lines, never a raw control byte. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include "judge/writer.h"

/* Prints one line after the program's name, and after the answers so far. */
void cli_complain(const char *format, ...) JUDGE_PRINTF(1);

/* Complains that memory ran out, and returns false. */
bool cli_no_memory(void);

/* Moves `text` to stdout, leaving it empty. False, with nothing printed, if it had failed. */
bool cli_print(judge_text *text);

/* Whether everything printed has reached stdout. Complains if not. */
bool cli_flush(void);

#endif
