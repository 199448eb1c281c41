/* What the search knows of a maze, beyond maze.h. */
#ifndef GRID_NUMBERS_H
#define GRID_NUMBERS_H

#include "grid/maze.h"

/* Intersections are numbered from 1, in the order that they were listed. Any other point is 0. */
unsigned grid_maze_number(const grid_maze *maze, grid_point at);

#endif
