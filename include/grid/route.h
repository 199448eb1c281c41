/* The shortest route through a maze of signs. A point may be worth visiting once in each heading,
 * so the breadth-first search runs over (row, column, heading) states instead of points. */
#ifndef GRID_ROUTE_H
#define GRID_ROUTE_H

#include "grid/maze.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One state of the search: leaving a point in one direction. Move 0 is its own parent. */
typedef struct {
    grid_point from;
    grid_heading heading;
    size_t parent; /* the index of the move before it */
} grid_move;

/* A search's result, valid until the next search. Begin with all zeros; then reuse it.
 * If there is no route, every possible move has been queued. It owns memory, so it must not be
 * copied. */
typedef struct {
    const grid_point *points; /* from entrance to goal */
    size_t length;            /* at least 2, or 0 if there is no route */
    size_t move_count;        /* moves queued so far */

    /* Private. */
    grid_buffer trail, queue, visited;
} grid_route;

/* Finds a shortest route that leaves `entrance` toward `heading`, whatever signs stand there, and
 * ends on entering `goal`; so entrance = goal asks for a loop. Of equally short routes, it picks
 * the one whose first differing turn comes earlier on its sign. Requires an entrance with
 * coordinates from 0 to GRID_MAZE_MAX. Returns false, with no route, if memory runs out.
 * O(points edited in the maze) time and memory. */
bool grid_route_find(grid_route *route, const grid_maze *maze, grid_point entrance,
                     grid_heading heading, grid_point goal);

/* One of the moves found. Each is listed once, those that take fewer steps to reach first.
 * Requires index < route->move_count. O(1). */
grid_move grid_route_move(const grid_route *route, size_t index);

/* Releases the memory and leaves all zeros. O(1). */
void grid_route_free(grid_route *route);

#ifdef __cplusplus
}
#endif
#endif
