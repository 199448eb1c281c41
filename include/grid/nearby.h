/* A shortcut for a spread of few steps, when only the count matters. Everything in reach then fits
 * one 64-bit word a row, so a step moves whole rows at once. It allocates nothing. */
#ifndef GRID_NEARBY_H
#define GRID_NEARBY_H

#include "grid/spread.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { GRID_NEARBY_STEPS = 31 };

/* What `reached` would be for a spread from `origin` after `steps`. Requires an origin on the map,
 * and from 0 to GRID_NEARBY_STEPS steps. O(steps^2), whatever the size of the map. */
size_t grid_nearby_count(const grid_pipes *pipes, grid_point origin, int steps);

#ifdef __cplusplus
}
#endif
#endif
