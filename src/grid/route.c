/* Breadth-first search. A route may need one point several times, in different headings, so we
 * visit moves, not points: a move is a point and the heading that leaves it. The queue holds moves
 * in order of distance, so the first to enter the goal ends a shortest route. */
#include "grid/route.h"

#include "numbers.h"

#include <assert.h>
#include <string.h>

/* Follows the parents back to the entrance: once to count, once to store the points. */
static bool trace_back(grid_route *route, const grid_move *queue, size_t last, grid_point goal) {
    size_t i, length = 2;
    for (i = last; i > 0; i = queue[i].parent)
        length++;
    grid_point *points = (grid_point *)grid_buffer_reserve(&route->trail, length, sizeof *points);
    if (!points)
        return false;
    route->points = points;
    route->length = length;
    points[--length] = goal;
    for (i = last; length > 0; i = queue[i].parent)
        points[--length] = queue[i].from;
    return true;
}

bool grid_route_find(grid_route *route, const grid_maze *maze, grid_point entrance,
                     grid_heading heading, grid_point goal) {
    assert((unsigned)entrance.row <= GRID_MAZE_MAX && (unsigned)entrance.col <= GRID_MAZE_MAX);
    /* Four moves leave each intersection, and none is queued twice. */
    const size_t numbers = (size_t)maze->count + 1;
    grid_move *queue = (grid_move *)grid_buffer_reserve(&route->queue, 4 * numbers, sizeof *queue);
    bool(*visited)[4] = (bool(*)[4])grid_buffer_reserve(&route->visited, numbers, sizeof *visited);
    size_t head, tail = 0;
    route->length = route->move_count = 0;
    if (!queue || !visited)
        return false;
    memset(visited, 0, numbers * sizeof *visited);

    /* The first move is given, and needs no sign. */
    visited[grid_maze_number(maze, entrance)][heading] = true;
    queue[tail++] = (grid_move){entrance, heading, 0};

    for (head = 0; head < tail; head++) {
        /* Make the move at the head of the queue. */
        const grid_move move = queue[head];
        const grid_point at = grid_step(move.from, move.heading);
        if (grid_same(at, goal))
            break;

        /* The sign for our heading lists turns. Queue each new move; its order settles ties. */
        const unsigned number = grid_maze_number(maze, at);
        const grid_sign sign = grid_maze_sign(maze, at, move.heading);
        int i;
        for (i = 0; i < 3 && GRID_SIGN_TURN(sign, i) != GRID_NO_TURN; i++) {
            const grid_heading next = GRID_TURNED(move.heading, GRID_SIGN_TURN(sign, i));
            if (visited[number][next])
                continue;
            visited[number][next] = true;
            queue[tail++] = (grid_move){at, next, head}; /* this move is its parent */
        }
    }
    route->move_count = tail;
    /* If the queue ran out, there is no route. False is only for no memory. */
    return head == tail || trace_back(route, queue, head, goal);
}

grid_move grid_route_move(const grid_route *route, size_t index) {
    assert(index < route->move_count);
    return ((const grid_move *)route->queue.items)[index];
}

void grid_route_free(grid_route *route) {
    grid_buffer_free(&route->trail);
    grid_buffer_free(&route->queue);
    grid_buffer_free(&route->visited);
    *route = (grid_route){0};
}
