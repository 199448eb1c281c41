/* Signs live in 16 x 16 tiles, made on demand. Think of a plain array. */
#ifndef GRID_TILES_H
#define GRID_TILES_H

#include "grid/maze.h"

enum { SIDE = 16, TILE_AREA = SIDE * SIDE, ACROSS = GRID_MAZE_MAX / SIDE + 1 };

typedef struct {
    grid_sign signs[TILE_AREA][4];
    unsigned *entry; /* in the directory */
} grid_tile;

/* Numbers the points, tile after tile; 0 for a point with no tile. */
size_t grid_tile_place(const grid_maze *maze, grid_point at);

#define TILE_SIGNS(maze, place)                                                                    \
    (((grid_tile *)(maze)->tiles.items)[(place) / TILE_AREA - 1].signs[(place) % TILE_AREA])

#endif
