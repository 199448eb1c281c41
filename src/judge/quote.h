/* Other people's text, made safe to show. */
#ifndef JUDGE_QUOTE_H
#define JUDGE_QUOTE_H

#include <stddef.h>

enum { JUDGE_QUOTE_SIZE = 80 };

/* Writes `text` into `quote` between quotation marks, and returns `quote`. Bytes that would not
 * show are escaped, and "..." follows if the text is longer than `limit` or than the room. */
const char *judge_quote(char quote[JUDGE_QUOTE_SIZE], const char *text, size_t length,
                        size_t limit);

#endif
