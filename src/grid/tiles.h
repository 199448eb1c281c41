/* How a maze is stored: in 16 x 16 tiles, made where signs stand and found through a directory.
 * A judge's maze is one tile, where a flat array for the largest maze would be 67 MB. */
#ifndef GRID_TILES_H
#define GRID_TILES_H

#include "grid/maze.h"

enum { TILE_SIDE = 16, TILE_AREA = 256, TILES_ACROSS = GRID_MAZE_MAX / TILE_SIDE + 1 };

typedef struct {
    grid_sign signs[TILE_AREA][4];
    unsigned *entry; /* its entry in the directory, which holds its number, from 1 */
} grid_tile;

/* A number for `at` that is its own, below (tile_count + 1) * TILE_AREA; 0 if it has no tile. */
size_t grid_tile_place(const grid_maze *maze, grid_point at);

/* The four signs at a place other than 0. */
#define TILE_SIGNS(maze, place)                                                                    \
    (((grid_tile *)(maze)->tiles.items)[(place) / TILE_AREA - 1].signs[(place) % TILE_AREA])

#endif
