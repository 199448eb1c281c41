/* A shortcut for clean input. It reports no errors: whatever it declines, format.c reads. */
#ifndef FUGITIVE_FAST_H
#define FUGITIVE_FAST_H

#include "judge/reader.h"

/* Reads up to `rows` rows of `cols` cells that are whole lines in the reader's buffer, with one
 * space between cells. Returns how many, or 0 to decline, perhaps after looking at all of them. */
size_t fugitive_fast_rows(judge_reader *reader, unsigned char *shapes, size_t rows, size_t cols);

#endif
