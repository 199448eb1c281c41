/* A shortcut for clean input. It reports no errors: whatever it declines, format.c reads. */
#ifndef DMAZE_FAST_H
#define DMAZE_FAST_H

#include "grid/maze.h"
#include "judge/reader.h"

/* Reads intersections for as long as each is a whole line in the reader's buffer, written as the
 * judges write it. Looks up to 16 bytes past the buffer's end. False if memory runs out. */
bool dmaze_fast_signs(judge_reader *reader, grid_maze *maze);

#endif
