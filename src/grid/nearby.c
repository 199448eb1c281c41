/* A fast path: the answer of spread.c, found with bit tricks. Read spread.c to learn the search.
 *
 * A row of cells is one word. Take a row of five, written west to east, in which the first four
 * pipes join and the fifth does not. `east` marks each cell that joins its eastern neighbour:
 *
 *     pipes                          o-o-@-o o
 *     east                           1 1 1 0 0
 *     reached                        0 0 1 0 0
 *     reached & east, moved east     0 0 0 1 0
 *     reached moved west, & east     0 1 0 0 0
 *     reached after one step         0 1 1 1 0     the last three rows, combined with |
 *
 * Moving is a shift. `south` does the same between one row and the next, with no shift.
 */
#include "grid/nearby.h"

#include <assert.h>
#include <stdint.h>

enum { ROWS = 2 * GRID_NEARBY_STEPS + 3, LANE = 16, LANE_BITS = 0xFFFF };

/* The square within reach of the origin, with an empty row above and below.
 * A row is a word, with its westmost cell in bit 0. */
typedef struct {
    uint64_t east[ROWS], south[ROWS]; /* cells that join their neighbour on that side */
    uint64_t reached[ROWS];
} square;

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Adds up to LANE cells of a row to the words of cells that open to each side. `lanes` holds each
 * shape's four openings LANE bits apart, so one shift and one add serve all four. */
static void read_cells(uint64_t open[4], const uint64_t *lanes, const unsigned char *shapes,
                       int first, int count) {
    uint64_t bits = 0;
    for (int i = count - 1; i >= 0; i--)
        bits = 2 * bits + lanes[shapes[first + i]];
    for (int side = 0; side < 4; side++)
        open[side] |= (bits >> LANE * side & LANE_BITS) << first;
}

static void read_square(square *self, const grid_pipes *pipes, grid_point corner, int rows,
                        int cols) {
    uint64_t lanes[GRID_SHAPES];
    uint64_t open_above = 0;
    for (int shape = 0; shape < GRID_SHAPES; shape++) {
        const uint64_t sides = pipes->openings[shape];
        lanes[shape] = (sides & 1) | (sides >> 1 & 1) << LANE | (sides >> 2 & 1) << 2 * LANE |
                       (sides >> 3 & 1) << 3 * LANE;
    }
    for (int row = 0; row < rows; row++) {
        const unsigned char *shapes = &pipes->shapes[(corner.row + row) * pipes->cols + corner.col];
        uint64_t open[4] = {0};
        int first = 0;
        for (; first + LANE <= cols; first += LANE) /* a fixed count unrolls */
            read_cells(open, lanes, shapes, first, LANE);
        read_cells(open, lanes, shapes, first, cols - first);
        self->east[row + 1] = open[GRID_EAST] & open[GRID_WEST] >> 1;
        self->south[row] = open_above & open[GRID_NORTH];
        open_above = open[GRID_SOUTH];
    }
}

/* Takes one step in rows `first` to `last`. False if that reached nothing new. */
static bool step(square *self, int first, int last) {
    uint64_t above = 0; /* as it was before this step */
    uint64_t added = 0;
    for (int row = first; row <= last; row++) {
        const uint64_t here = self->reached[row];
        self->reached[row] |= (here & self->east[row]) << 1 | (here >> 1 & self->east[row]) |
                              (above & self->south[row - 1]) |
                              (self->reached[row + 1] & self->south[row]);
        added |= self->reached[row] ^ here;
        above = here;
    }
    return added != 0;
}

/* Adds neighbouring bits, then pairs, then nibbles, then all eight bytes. */
static size_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (size_t)(bits * UINT64_C(0x0101010101010101) >> 56);
}

size_t grid_nearby_count(const grid_pipes *pipes, grid_point origin, int steps) {
    assert(origin.row >= 0 && origin.row < pipes->rows && steps >= 0);
    assert(origin.col >= 0 && origin.col < pipes->cols && steps <= GRID_NEARBY_STEPS);
    const int north = least(steps, origin.row);
    const int west = least(steps, origin.col);
    const int rows = north + least(steps + 1, pipes->rows - origin.row);
    const int cols = west + least(steps + 1, pipes->cols - origin.col);
    const int centre = north + 1;
    square self = {0};
    size_t count = 0;
    read_square(&self, pipes, (grid_point){origin.row - north, origin.col - west}, rows, cols);
    self.reached[centre] = UINT64_C(1) << west;
    for (int taken = 1; taken <= steps; taken++)
        if (!step(&self, centre - least(taken, north), least(centre + taken, rows)))
            break;
    for (int row = 1; row <= rows; row++)
        count += count_bits(self.reached[row]);
    return count;
}
