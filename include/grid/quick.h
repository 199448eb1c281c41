/* A shortcut for grid_route_find: the same search, written so that the processor has fewer branches
 * to guess. To learn how the search works, read route.c instead. */
#ifndef GRID_QUICK_H
#define GRID_QUICK_H

#include "grid/route.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Does all that grid_route_find does, with the same requirements, and finds the same route and the
 * same moves in the same order. One `route` may be given to both in turn. */
bool grid_quick_route(grid_route *route, const grid_maze *maze, grid_point entrance,
                      grid_heading heading, grid_point goal);

#ifdef __cplusplus
}
#endif
#endif
