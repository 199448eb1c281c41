/* The parts of a program's output that are worth showing, made safe to show. */
#ifndef TRY_EXCERPT_H
#define TRY_EXCERPT_H

#include "judge/writer.h"

/* Writes the first `most` lines, indented, escaped and cut to a fixed width, and counts the rest.
 */
void try_show_lines(judge_span text, size_t most, judge_text *shown);

/* The lines around the last message on stderr. */
judge_span try_last_error(judge_span errors);

/* `errors` without the `words` that a shell added at the end. */
judge_span try_without(judge_span errors, const char *words);

/* Changes each `from` in the text into `to`. */
void try_replace(judge_text *text, const char *from, const char *to);

/* The first `words` in `text`, or NULL. */
const char *try_search(judge_span text, const char *words);

#endif
