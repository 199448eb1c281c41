/* Other people's text, made safe to show. */
#ifndef JUDGE_QUOTE_H
#define JUDGE_QUOTE_H

#include "judge/writer.h"

enum { JUDGE_QUOTE_SIZE = 80 };

/* The length of the character at `chars` if it is UTF-8 that a terminal would show, or else 0. */
size_t judge_visible(const char *chars, size_t length);

/* Writes `text` into `quote` between quotation marks, and returns `quote`. Bytes that would not
 * show are escaped, and "..." follows if the text is longer than `limit` or than the room. */
const char *judge_quote(char quote[JUDGE_QUOTE_SIZE], const char *text, size_t length,
                        size_t limit);

/* Writes `bytes` with the same escapes and no quotation marks, cut to about `limit` columns. */
void judge_escape(judge_text *text, const char *bytes, size_t length, size_t limit);

/* Writes `word` so that sh and bash, or on Windows cmd, read it as one word of plain text. What is
 * written is visible and on one line, so it can be shown and pasted. */
void judge_shell_word(judge_text *text, const char *word);

#endif
