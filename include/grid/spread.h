/* Bounded breadth-first search over pipes: which cells lie within so many steps of an origin?
 * A step joins two neighbours only if each opens toward the other. */
#ifndef GRID_SPREAD_H
#define GRID_SPREAD_H

#include "grid/buffer.h"
#include "grid/compass.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { GRID_SHAPES = 16, GRID_PIPES_MAX = 32767 };

/* The sides of a cell, as bits to combine with |. */
enum {
    GRID_OPEN_NORTH = 1 << GRID_NORTH,
    GRID_OPEN_EAST = 1 << GRID_EAST,
    GRID_OPEN_SOUTH = 1 << GRID_SOUTH,
    GRID_OPEN_WEST = 1 << GRID_WEST
};

/* A map, filled in and owned by the caller, who also decides how shapes are numbered. */
typedef struct {
    int rows, cols;                      /* each from 1 to GRID_PIPES_MAX */
    const unsigned char *shapes;         /* rows * cols numbers below GRID_SHAPES, row by row */
    unsigned char openings[GRID_SHAPES]; /* each shape's GRID_OPEN_ bits; others are ignored */
} grid_pipes;

/* A search in progress. Begin with all zeros; then reuse it for any number of maps.
 * It owns memory, so it must not be copied. */
typedef struct {
    size_t reached;  /* cells reached so far, the origin included */
    size_t frontier; /* how many of them the latest step added; after a 0, no step adds any */

    /* Private. */
    int rows, cols;
    grid_buffer cells, queue;
} grid_spread;

/* Starts at `origin`, a cell of the map counted from 0, which is reached whatever its shape.
 * The spread copies the map. Returns false if memory runs out; the spread can then only be started
 * again or freed. O(rows * cols) time and memory. */
bool grid_spread_start(grid_spread *spread, const grid_pipes *pipes, grid_point origin);

/* Takes a started spread `steps` further. Returns false if memory runs out; the steps already
 * taken stand. O(cells it visits), however large `steps` is. */
bool grid_spread_advance(grid_spread *spread, size_t steps);

/* One of the cells that the latest step added, or the origin before the first step.
 * Requires index < spread->frontier; the order is unspecified. O(1). */
grid_point grid_spread_frontier(const grid_spread *spread, size_t index);

/* Whether a started spread has reached `cell` so far. False for one off the map. O(1). */
bool grid_spread_has_reached(const grid_spread *spread, grid_point cell);

/* Releases the memory and leaves all zeros. O(1). */
void grid_spread_free(grid_spread *spread);

#ifdef __cplusplus
}
#endif
#endif
