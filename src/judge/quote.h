/* Other people's text, made safe to show. */
#ifndef JUDGE_QUOTE_H
#define JUDGE_QUOTE_H

#include "judge/writer.h"

enum { JUDGE_QUOTE_SIZE = 80 };

/* The length of the first character of `chars` if it is UTF-8 that a terminal would show, or 0. */
size_t judge_visible(judge_span chars);
bool judge_is_visible(judge_span text); /* all of it */

/* Copies as much of `text` as fits into `room` bytes, as a string, with \xFF for each byte that
 * would not show. Returns "..." if it had to leave some out, and otherwise "". */
const char *judge_escape(char *string, size_t room, judge_span text);

/* The same between quotation marks, with any "..." after them. Returns `quote`. */
const char *judge_quote(char quote[JUDGE_QUOTE_SIZE], judge_span text);
const char *judge_quote_within(char quote[JUDGE_QUOTE_SIZE], size_t room, judge_span text);

/* Quotes the first line that has text, without its indent. */
const char *judge_quote_line(char quote[JUDGE_QUOTE_SIZE], judge_span text);

/* Writes `word` so that sh and bash, or on Windows cmd, read it as one word of plain text. What is
 * written is visible and on one line, so it can be shown and pasted. */
void judge_shell_word(judge_text *text, const char *word);

/* The same for the first word of a command that is to be pasted, into PowerShell too. */
void judge_shell_program(judge_text *text, const char *path);

#endif
