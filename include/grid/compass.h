/* Points and headings. Rows grow southward, and columns eastward. */
#ifndef GRID_COMPASS_H
#define GRID_COMPASS_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* From 0, so a heading can index an array of four. */
typedef enum { GRID_NORTH, GRID_EAST, GRID_SOUTH, GRID_WEST } grid_heading; /* clockwise */

typedef struct {
    int row, col;
} grid_point;

/* The neighbour of `from` toward `heading`. Its coordinates must fit an int. O(1). */
grid_point grid_step(grid_point from, grid_heading heading);

/* The heading that points the other way. O(1). */
grid_heading grid_opposite(grid_heading heading);

/* Whether `a` and `b` are one point. O(1). */
bool grid_same(grid_point a, grid_point b);

#ifdef __cplusplus
}
#endif
#endif
