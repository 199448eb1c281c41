#include "tiles.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

grid_sign grid_sign_add(grid_sign sign, grid_turn turn) {
    int i = 0;
    while (GRID_SIGN_TURN(sign, i) && GRID_SIGN_TURN(sign, i) != turn)
        i++;
    return (grid_sign)(sign | turn << 2 * i);
}

size_t grid_tile_place(const grid_maze *maze, grid_point at) {
    const unsigned row = (unsigned)at.row, col = (unsigned)at.col;
    if (!maze->directory || row > GRID_MAZE_MAX || col > GRID_MAZE_MAX)
        return 0;
    const unsigned tile = maze->directory[row / SIDE * ACROSS + col / SIDE];
    return tile ? tile * TILE_AREA + row % SIDE * SIDE + col % SIDE : 0;
}

grid_sign *grid_maze_edit(grid_maze *maze, grid_point at) {
    assert((unsigned)at.row <= GRID_MAZE_MAX && (unsigned)at.col <= GRID_MAZE_MAX);
    size_t place;
    while ((place = grid_tile_place(maze, at)) == 0) { /* add its tile */
        const unsigned count = maze->tile_count;
        grid_tile *tiles = (grid_tile *)grid_buffer_reserve(&maze->tiles, count + 1, sizeof *tiles);
        if (!maze->directory)
            maze->directory = (unsigned *)calloc(ACROSS, ACROSS * sizeof count);
        if (!tiles || !maze->directory)
            return NULL;
        memset(&tiles[count], 0, sizeof *tiles);
        tiles[count].entry = &maze->directory[at.row / SIDE * ACROSS + at.col / SIDE];
        *tiles[count].entry = ++maze->tile_count;
    }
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

void grid_maze_free(grid_maze *maze) {
    free(maze->directory);
    grid_buffer_free(&maze->tiles);
    *maze = (grid_maze){0};
}
