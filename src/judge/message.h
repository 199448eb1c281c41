/* What the programs say on stderr: always whole lines, never a raw control byte. */
#ifndef JUDGE_MESSAGE_H
#define JUDGE_MESSAGE_H

#include "judge/writer.h"

#ifdef __GNUC__
#define JUDGE_NO_RETURN __attribute__((noreturn))
#else
#define JUDGE_NO_RETURN
#endif

/* Prints one line after the program's name, and after the answers so far. */
void judge_complain(const char *format, ...) JUDGE_PRINTF(1);

/* The one way out of a mode that cannot go on. The exit code is 1 until it is set. */
void judge_quit(const char *format, ...) JUDGE_PRINTF(1) JUDGE_NO_RETURN;
void judge_set_quit_code(int code);

/* Quits for lack of memory; or only if `memory` is NULL, and otherwise returns it. */
void judge_no_memory(void) JUDGE_NO_RETURN;
void *judge_need(void *memory);

/* Whether everything printed has reached stdout. Complains if not. */
bool judge_flush(void);

#endif
