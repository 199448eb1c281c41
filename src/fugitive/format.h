/* SWEA 1953 as the judge states it: the input, the question and the answer. */
#ifndef FUGITIVE_FORMAT_H
#define FUGITIVE_FORMAT_H

#include "grid/spread.h"
#include "judge/reader.h"

enum { FUGITIVE_SIDE_MAX = 4096, FUGITIVE_COUNT_MAX = 2147483647, FUGITIVE_SHAPES = 8 };

/* The sides to which each of the judge's shapes opens. */
extern const unsigned char fugitive_openings[FUGITIVE_SHAPES];

/* The current case. Begin with all zeros, and reuse it for a whole input. */
typedef struct {
    /* Optional shortcuts for the parser and the search; see fast.h. */
    size_t (*fast_rows)(judge_reader *reader, unsigned char *shapes, size_t rows, size_t cols);
    size_t (*fast_count)(const grid_pipes *pipes, grid_point manhole, long hours);
    long number, count; /* this is case `number` of `count` */
    bool mid_line;      /* the next case starts on the line that holds the count */

    grid_pipes pipes;
    grid_buffer shapes;
    grid_point manhole;
    long hours;

    grid_spread spread;
    size_t answer;
} fugitive_case;

/* Reads the number of cases, which opens the input. False for bad input. */
bool fugitive_read_count(fugitive_case *self, judge_reader *reader);

/* Reads the next case, up to the end of its last line. */
judge_status fugitive_read(fugitive_case *self, judge_reader *reader);

/* Searches the case just read. False if memory runs out. */
bool fugitive_solve(fugitive_case *self);

/* Writes line `index` of a solved case's answer into JUDGE_LINE_MAX bytes. False past the last. */
bool fugitive_answer(const fugitive_case *self, size_t index, char *line);

#endif
