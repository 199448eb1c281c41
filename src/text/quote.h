/* Other people's text, made safe to show. */
#ifndef TEXT_QUOTE_H
#define TEXT_QUOTE_H

#include "text/span.h"

enum { TEXT_QUOTE_SIZE = 80 };

/* The length of the first character of `chars`, which gets its `code`; or 0 if it is not UTF-8. */
size_t text_decode(text_span chars, unsigned long *code);

/* The same, but 0 also if a terminal would not show it. */
size_t text_visible(text_span chars);
bool text_is_visible(text_span text); /* all of it */

/* Copies as much of `text` as fits into `room` bytes, as a string, with \xFF for each byte that
 * would not show. Returns "..." if it had to leave some out, and otherwise "". */
const char *text_escape(char *string, size_t room, text_span text);

/* The same between quotation marks, with any "..." after them. Returns `quote`. */
const char *text_quote(char quote[TEXT_QUOTE_SIZE], text_span text);
const char *text_quote_within(char quote[TEXT_QUOTE_SIZE], size_t room, text_span text);

/* Quotes the first line that has text, without its indent. */
const char *text_quote_line(char quote[TEXT_QUOTE_SIZE], text_span text);

#endif
