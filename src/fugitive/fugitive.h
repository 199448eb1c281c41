/* What the files of SWEA 1953 share, beyond judge/problem.h. */
#ifndef FUGITIVE_FUGITIVE_H
#define FUGITIVE_FUGITIVE_H

#include "grid/spread.h"
#include "judge/problem.h"

enum { FUGITIVE_SIDE_MAX = 4096, FUGITIVE_COUNT_MAX = 2147483647, FUGITIVE_SHAPES = 8 };
enum { FUGITIVE_JUDGE_SIDE = 50, FUGITIVE_JUDGE_HOURS = 20 };

/* The sides to which each of the judge's shapes opens. */
extern const unsigned char fugitive_openings[FUGITIVE_SHAPES];

struct problem_case {
    bool fast_paths;
    long number, count; /* this is case `number` of `count`, which is -1 until it is read */
    bool mid_line;      /* the next case starts on the line that holds the count */

    grid_pipes pipes;
    grid_buffer shapes;
    grid_point manhole;
    long hours;

    grid_spread spread;
    size_t answer;
};

/* Writes a case as the judge would. */
void fugitive_write(const grid_pipes *pipes, grid_point manhole, long hours, text_buffer *text);

/* Reads the count in someone's answer to the case with `label`, in any form. False if it has none.
 * People print all sorts of numbers, and a double holds them all. */
bool fugitive_read_count(const char *label, text_span answer, double *count);

/* Reads up to `rows` rows of `cols` cells that are whole lines in the reader's buffer, with one
 * space between cells. Returns how many, or 0 to decline, perhaps after looking at all of them. */
size_t fugitive_fast_rows(text_reader *reader, unsigned char *shapes, size_t rows, size_t cols);

/* The answer, or 0 to decline more hours than grid_nearby_count can take. */
size_t fugitive_fast_count(const grid_pipes *pipes, grid_point manhole, long hours);

#endif
