#include "numbers.h"

#include <assert.h>
#include <stdlib.h>

enum { SIDE = GRID_MAZE_MAX + 1 };

typedef struct {
    grid_point at;
    grid_sign signs[4];
} intersection;

grid_sign grid_sign_add(grid_sign sign, grid_turn turn) {
    int i = 0;
    while (GRID_SIGN_TURN(sign, i) && GRID_SIGN_TURN(sign, i) != turn)
        i++;
    return (grid_sign)(sign | turn << 2 * i);
}

static bool is_within(grid_point at, size_t side) {
    return (size_t)at.row < side && (size_t)at.col < side;
}

unsigned grid_maze_number(const grid_maze *maze, grid_point at) {
    if (is_within(at, GRID_CORNER))
        return maze->corner[at.row][at.col];
    if (!is_within(at, SIDE) || !maze->beyond || !maze->beyond[at.row])
        return 0;
    return maze->beyond[at.row][at.col];
}

grid_sign grid_maze_sign(const grid_maze *maze, grid_point at, grid_heading heading) {
    const unsigned number = grid_maze_number(maze, at);
    return number ? ((const intersection *)maze->list.items)[number - 1].signs[heading] : 0;
}

/* A maze declares no size, so past the corner a row of numbers is made when first needed. */
static unsigned *place_of_number(grid_maze *maze, grid_point at) {
    if (is_within(at, GRID_CORNER))
        return &maze->corner[at.row][at.col];
    if (!maze->beyond && !(maze->beyond = (unsigned **)calloc(SIDE, sizeof(unsigned *))))
        return NULL;
    unsigned **row = &maze->beyond[at.row];
    if (!*row && !(*row = (unsigned *)calloc(SIDE, sizeof(unsigned))))
        return NULL;
    return &(*row)[at.col];
}

grid_sign *grid_maze_edit(grid_maze *maze, grid_point at) {
    assert(is_within(at, SIDE));
    unsigned *number = place_of_number(maze, at);
    if (!number)
        return NULL;
    if (*number != 0)
        return ((intersection *)maze->list.items)[*number - 1].signs;
    intersection *list =
        (intersection *)grid_buffer_reserve(&maze->list, maze->count + 1, sizeof *list);
    if (!list)
        return NULL;
    intersection *added = &list[maze->count];
    *number = ++maze->count;
    *added = (intersection){at, {0}};
    return added->signs;
}

void grid_maze_clear(grid_maze *maze) {
    while (maze->count > 0) {
        const grid_point at = ((const intersection *)maze->list.items)[--maze->count].at;
        *place_of_number(maze, at) = 0;
    }
}

void grid_maze_free(grid_maze *maze) {
    for (int row = 0; maze->beyond && row < SIDE; row++)
        free(maze->beyond[row]);
    free(maze->beyond);
    grid_buffer_free(&maze->list);
    *maze = (grid_maze){0};
}
