#include "grid/spread.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

/* The spread works on a copy of the map with a border around it. This bit, set on the border and
 * on each cell reached, turns a shape into one with no openings: one look-up then rules out the
 * map's edge, a second visit and a closed side. */
enum { SPREAD_CLOSED = GRID_SHAPES };

bool grid_spread_start(grid_spread *spread, const grid_pipes *pipes, grid_point origin) {
    assert(pipes->rows <= GRID_PIPES_MAX && origin.row >= 0 && origin.row < pipes->rows);
    assert(pipes->cols <= GRID_PIPES_MAX && origin.col >= 0 && origin.col < pipes->cols);
    const size_t rows = (size_t)pipes->rows;
    const size_t cols = (size_t)pipes->cols;
    const size_t stride = cols + 1; /* one border cell serves two rows */
    const size_t size = (rows + 2) * stride;
    unsigned char *cells = (unsigned char *)grid_buffer_reserve(&spread->cells, size, 1);
    uint32_t *level = (uint32_t *)grid_buffer_reserve(&spread->level, 1, sizeof *level);
    if (!cells || !level)
        return false;

    memset(cells, SPREAD_CLOSED, size);
    for (size_t row = 0; row < rows; row++)
        memcpy(cells + (row + 1) * stride, pipes->shapes + row * cols, cols);
    memcpy(spread->openings, pipes->openings, GRID_SHAPES);
    level[0] = (uint32_t)((size_t)(origin.row + 1) * stride + (size_t)origin.col);
    cells[level[0]] |= SPREAD_CLOSED;
    spread->stride = stride;
    spread->reached = spread->frontier = 1;
    return true;
}

/* Fills `next` with the new neighbours of the frontier, and counts them. */
static size_t spread_step(const grid_spread *spread, uint32_t *next) {
    const uint32_t *level = (const uint32_t *)spread->level.items;
    const uint32_t *const level_end = level + spread->frontier;
    const unsigned char *const openings = spread->openings;
    unsigned char *const cells = (unsigned char *)spread->cells.items;
    const uint32_t stride = (uint32_t)spread->stride;
    size_t count = 0;
    for (; level < level_end; level++) {
        const uint32_t at = *level;
        const uint32_t neighbours[4] = {at - stride, at + 1, at + stride, at - 1};
        const unsigned exits = openings[cells[at] ^ SPREAD_CLOSED];
        for (unsigned side = 0; side < 4; side++) {
            /* This is "if they join, close the neighbour and queue it", without the branch, which
             * would be a coin toss: always write, and move on in the queue only if they join. */
            const unsigned shape = cells[neighbours[side]];
            const unsigned entrances = openings[shape];
            const unsigned opposite = side ^ 2;
            const unsigned joined = (exits >> side) & (entrances >> opposite) & 1;
            cells[neighbours[side]] = (unsigned char)(shape | (joined * SPREAD_CLOSED));
            next[count] = neighbours[side];
            count += joined;
        }
    }
    return count;
}

bool grid_spread_advance(grid_spread *spread, size_t steps) {
    for (; steps > 0 && spread->frontier > 0; steps--) {
        uint32_t *next = (uint32_t *)grid_buffer_reserve(&spread->next_level, 4 * spread->frontier,
                                                         sizeof *next);
        if (!next)
            return false;
        spread->frontier = spread_step(spread, next);
        spread->reached += spread->frontier;

        const grid_buffer spare = spread->level;
        spread->level = spread->next_level;
        spread->next_level = spare;
    }
    return true;
}

grid_point grid_spread_frontier(const grid_spread *spread, size_t index) {
    assert(index < spread->frontier);
    const size_t at = ((const uint32_t *)spread->level.items)[index];
    const grid_point point = {(int)(at / spread->stride) - 1, (int)(at % spread->stride)};
    return point;
}
