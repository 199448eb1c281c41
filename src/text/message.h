/* What the programs say on stderr: always whole lines, never a raw control byte. */
#ifndef TEXT_MESSAGE_H
#define TEXT_MESSAGE_H

#include <stdbool.h>

#ifdef __GNUC__
#define TEXT_PRINTF(at) __attribute__((format(__printf__, at, (at) + 1)))
#define TEXT_NO_RETURN __attribute__((noreturn))
#else
#define TEXT_PRINTF(at)
#define TEXT_NO_RETURN
#endif

/* Sets the program's name, and its exit code on quitting. */
void text_speak_as(const char *name, int code);

/* Prints one line after the program's name, and after the answers so far. */
void text_complain(const char *format, ...) TEXT_PRINTF(1);

/* The one way out of a mode that cannot go on. */
void text_quit(const char *format, ...) TEXT_PRINTF(1) TEXT_NO_RETURN;

/* Quits for lack of memory; or only if `memory` is NULL, and otherwise returns it. */
void text_no_memory(void) TEXT_NO_RETURN;
void *text_need(void *memory);

/* Whether everything printed has reached stdout. Complains if not. */
bool text_flush(void);

#endif
