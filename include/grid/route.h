/* The shortest route through a maze of signs. A point may be worth visiting once in each heading,
 * so the breadth-first search runs over (row, column, heading) states instead of points. */
#ifndef GRID_ROUTE_H
#define GRID_ROUTE_H

#include "grid/maze.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One state: leaving (row, col) toward `heading`. Packed, as a large maze has millions. */
typedef struct {
    short row, col;
    unsigned heading : 2; /* a grid_heading */
    unsigned parent : 30; /* the index of the move before; the first move, 0, is its own parent */
} grid_move;

/* A search's result, valid until the next search. Begin with all zeros; then reuse it. */
typedef struct {
    const grid_point *points; /* the route, from entrance to goal */
    size_t length;            /* its number of points: at least 2, or 0 if there is no route */
    const grid_move *moves;   /* each move found, once, nearest first; with no route, all of them */
    size_t move_count;

    /* Private. */
    grid_buffer trail, queue, taken;
} grid_route;

/* Finds a shortest route that leaves `entrance` toward `heading`, whatever signs stand there, and
 * ends on entering `goal`; so entrance = goal asks for a loop. Of equally short routes, it picks
 * the one whose first differing turn comes earlier on its sign. Requires an entrance with
 * coordinates from 0 to GRID_MAZE_MAX. Returns false, with no route and no moves, if memory runs
 * out. O(points edited in the maze) time and memory. */
bool grid_route_find(grid_route *route, const grid_maze *maze, grid_point entrance,
                     grid_heading heading, grid_point goal);

/* Releases the memory and leaves all zeros. O(1). */
void grid_route_free(grid_route *route);

#ifdef __cplusplus
}
#endif
#endif
