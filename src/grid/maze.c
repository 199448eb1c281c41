#include "tiles.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

grid_sign grid_sign_add(grid_sign sign, grid_turn turn) {
    int index = 0;
    while (GRID_SIGN_TURN(sign, index) && GRID_SIGN_TURN(sign, index) != turn)
        index++;
    return (grid_sign)(sign | turn << 2 * index);
}

static unsigned *maze_entry(const grid_maze *maze, unsigned row, unsigned col) {
    return &maze->directory[row / TILE_SIDE * TILES_ACROSS + col / TILE_SIDE];
}

size_t grid_tile_place(const grid_maze *maze, grid_point at) {
    const unsigned row = (unsigned)at.row;
    const unsigned col = (unsigned)at.col;
    if (!maze->directory || row > GRID_MAZE_MAX || col > GRID_MAZE_MAX)
        return 0;
    const unsigned tile = *maze_entry(maze, row, col);
    return tile ? tile * TILE_AREA + row % TILE_SIDE * TILE_SIDE + col % TILE_SIDE : 0;
}

static bool maze_add_tile(grid_maze *maze, grid_point at) {
    if (!maze->directory)
        maze->directory = (unsigned *)calloc(TILES_ACROSS, TILES_ACROSS * sizeof(unsigned));
    grid_tile *tile =
        (grid_tile *)grid_buffer_reserve(&maze->tiles, maze->tile_count + 1, sizeof *tile);
    if (!maze->directory || !tile)
        return false;
    tile += maze->tile_count;
    memset(tile->signs, 0, sizeof tile->signs);
    tile->entry = maze_entry(maze, (unsigned)at.row, (unsigned)at.col);
    *tile->entry = ++maze->tile_count;
    return true;
}

grid_sign *grid_maze_edit(grid_maze *maze, grid_point at) {
    assert((unsigned)at.row <= GRID_MAZE_MAX && (unsigned)at.col <= GRID_MAZE_MAX);
    size_t place;
    while ((place = grid_tile_place(maze, at)) == 0)
        if (!maze_add_tile(maze, at))
            return NULL;
    return TILE_SIGNS(maze, place);
}

grid_sign grid_maze_sign(const grid_maze *maze, grid_point at, grid_heading heading) {
    const size_t place = grid_tile_place(maze, at);
    return place ? TILE_SIGNS(maze, place)[heading] : 0;
}

void grid_maze_clear(grid_maze *maze) {
    while (maze->tile_count > 0)
        *((grid_tile *)maze->tiles.items)[--maze->tile_count].entry = 0;
}
