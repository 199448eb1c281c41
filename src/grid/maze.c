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

unsigned grid_maze_number(const grid_maze *maze, grid_point at) {
    if (!maze->number || (unsigned)at.row >= SIDE || (unsigned)at.col >= SIDE)
        return 0;
    return maze->number[at.row] ? maze->number[at.row][at.col] : 0;
}

grid_sign grid_maze_sign(const grid_maze *maze, grid_point at, grid_heading heading) {
    const unsigned number = grid_maze_number(maze, at);
    return number ? ((const intersection *)maze->list.items)[number - 1].signs[heading] : 0;
}

grid_sign *grid_maze_edit(grid_maze *maze, grid_point at) {
    assert((unsigned)at.row <= GRID_MAZE_MAX && (unsigned)at.col <= GRID_MAZE_MAX);
    /* A maze declares no size, so a row of numbers is made when it is first needed. */
    if (!maze->number && !(maze->number = (unsigned **)calloc(SIDE, sizeof(unsigned *))))
        return NULL;
    unsigned **row = &maze->number[at.row];
    if (!*row && !(*row = (unsigned *)calloc(SIDE, sizeof(unsigned))))
        return NULL;
    unsigned *number = &(*row)[at.col];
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
        maze->number[at.row][at.col] = 0;
    }
}

void grid_maze_free(grid_maze *maze) {
    for (int row = 0; maze->number && row < SIDE; row++)
        free(maze->number[row]);
    free(maze->number);
    grid_buffer_free(&maze->list);
    *maze = (grid_maze){0};
}
