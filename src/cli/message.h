/* What the programs say on stderr: always whole lines, never a raw control byte. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define CLI_PRINTF(at) __attribute__((format(__printf__, at, (at) + 1)))
#else
#define CLI_PRINTF(at)
#endif

/* Each program defines its name. */
extern const char cli_program[];

/* Prints one line. */
void cli_say(const char *format, ...) CLI_PRINTF(1);

/* Prints one line after the program's name, and after the answers so far. */
void cli_complain(const char *format, ...) CLI_PRINTF(1);

/* Whether everything printed has reached stdout. Complains if not. */
bool cli_flush(void);

enum { CLI_QUOTE_SIZE = 80 };

/* Writes `text` into `quote` between quotation marks, and returns `quote`. Bytes that would not
 * show are escaped, and "..." follows if the text is longer than `limit` or than the room. */
const char *cli_quote(char quote[CLI_QUOTE_SIZE], const char *text, size_t length, size_t limit);

#endif
