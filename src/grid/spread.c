/* Breadth-first search, one level at a time. Level n is the cells that take n steps to reach.
 * The queue holds one level; visiting its neighbours queues the next level behind it. */
#include "grid/spread.h"

#include <assert.h>
#include <string.h>

/* Each cell is one byte: a bit for each side that it opens to, and one for visited. */
enum { CELL_SIDES = 15, CELL_VISITED = 16 };

static unsigned char *cell_at(const grid_spread *spread, grid_point at) {
    return (unsigned char *)spread->cells.items + (at.row * spread->cols + at.col);
}

static bool is_on_map(const grid_spread *spread, grid_point at) {
    return at.row >= 0 && at.row < spread->rows && at.col >= 0 && at.col < spread->cols;
}

static bool opens_to(unsigned char cell, grid_heading side) {
    return (cell & (1 << side)) != 0;
}

bool grid_spread_start(grid_spread *spread, const grid_pipes *pipes, grid_point origin) {
    assert(pipes->rows <= GRID_PIPES_MAX && origin.row >= 0 && origin.row < pipes->rows);
    assert(pipes->cols <= GRID_PIPES_MAX && origin.col >= 0 && origin.col < pipes->cols);
    const size_t area = (size_t)pipes->rows * (size_t)pipes->cols;
    unsigned char *cells = (unsigned char *)grid_buffer_reserve(&spread->cells, area, 1);
    grid_point *queue = (grid_point *)grid_buffer_reserve(&spread->queue, 1, sizeof *queue);
    if (!cells || !queue)
        return false;
    spread->rows = pipes->rows;
    spread->cols = pipes->cols;
    for (size_t i = 0; i < area; i++)
        cells[i] = pipes->openings[pipes->shapes[i]] & CELL_SIDES;

    /* Level 0 is the origin alone. */
    *cell_at(spread, origin) |= CELL_VISITED;
    queue[0] = origin;
    spread->reached = spread->frontier = 1;
    return true;
}

/* The queue starts with the `count` cells of one level. Returns how many it adds behind them. */
static size_t queue_next_level(const grid_spread *spread, grid_point *queue, size_t count) {
    size_t tail = count;
    for (size_t head = 0; head < count; head++) {
        const grid_point at = queue[head];
        const unsigned char here = *cell_at(spread, at);
        for (int i = 0; i < 4; i++) {
            const grid_heading side = (grid_heading)i;
            const grid_point next = grid_step(at, side);
            if (!opens_to(here, side) || !is_on_map(spread, next))
                continue;
            unsigned char *there = cell_at(spread, next);
            if (!opens_to(*there, grid_opposite(side))) /* both pipes must face each other */
                continue;
            if (*there & CELL_VISITED)
                continue;
            /* Mark it now, not when it leaves the queue, or it could be queued twice. */
            *there |= CELL_VISITED;
            queue[tail++] = next;
        }
    }
    return tail - count;
}

bool grid_spread_advance(grid_spread *spread, size_t steps) {
    for (; steps > 0 && spread->frontier > 0; steps--) {
        /* Make room for this level, and for four neighbours of each of its cells. */
        const size_t count = spread->frontier;
        grid_point *queue =
            (grid_point *)grid_buffer_reserve(&spread->queue, 5 * count, sizeof *queue);
        if (!queue)
            return false;
        spread->frontier = queue_next_level(spread, queue, count);
        spread->reached += spread->frontier;
        /* The old level is done with, so the new one moves to the front. */
        memmove(queue, queue + count, spread->frontier * sizeof *queue);
    }
    return true;
}

grid_point grid_spread_frontier(const grid_spread *spread, size_t index) {
    assert(index < spread->frontier);
    return ((const grid_point *)spread->queue.items)[index];
}

bool grid_spread_has_reached(const grid_spread *spread, grid_point cell) {
    return is_on_map(spread, cell) && (*cell_at(spread, cell) & CELL_VISITED) != 0;
}

void grid_spread_free(grid_spread *spread) {
    grid_buffer_free(&spread->cells);
    grid_buffer_free(&spread->queue);
    *spread = (grid_spread){0};
}
