/* Shortcuts for judge-like input. They report no errors: whatever they decline, format.c does. */
#ifndef FUGITIVE_FAST_H
#define FUGITIVE_FAST_H

#include "grid/spread.h"
#include "judge/reader.h"

/* Reads up to `rows` rows of `cols` cells that are whole lines in the reader's buffer, with one
 * space between cells. Returns how many, or 0 to decline, perhaps after looking at all of them. */
size_t fugitive_fast_rows(judge_reader *reader, unsigned char *shapes, size_t rows, size_t cols);

/* The answer, or 0 to decline more hours than grid_nearby_count can take. */
size_t fugitive_fast_count(const grid_pipes *pipes, grid_point manhole, long hours);

#endif
