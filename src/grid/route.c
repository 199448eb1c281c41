/* Breadth-first search. A route may need one point several times, in different headings, so we
 * visit moves, not points: a move is a point and the heading that leaves it. The queue holds moves
 * in order of distance, so the first to enter the goal ends a shortest route. */
#include "grid/route.h"

#include "tiles.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

/* To save memory, a state is row, column and heading in one number. */
enum { SPAN = 2 * GRID_MAZE_MAX };
typedef struct {
    uint32_t state, parent;
} queued_move;

static bool enqueue(grid_route *route, grid_point from, grid_heading heading, size_t parent) {
    const size_t tail = route->move_count;
    queued_move *queue = (queued_move *)grid_buffer_reserve(&route->queue, tail + 1, sizeof *queue);
    if (!queue)
        return false;
    queue[tail].state = (uint32_t)(from.row * SPAN + from.col) * 4 + heading;
    queue[tail].parent = (uint32_t)parent;
    route->move_count++;
    return true;
}

grid_move grid_route_move(const grid_route *route, size_t index) {
    assert(index < route->move_count);
    const queued_move queued = ((const queued_move *)route->queue.items)[index];
    const grid_point from = {(int)(queued.state / 4 / SPAN), (int)(queued.state / 4 % SPAN)};
    return (grid_move){from, (grid_heading)(queued.state % 4), queued.parent};
}

/* Follows the parents back to the entrance: once to count, once to store the points. */
static bool trace_back(grid_route *route, size_t last, grid_point goal) {
    size_t i, length = 2;
    for (i = last; i > 0; i = grid_route_move(route, i).parent)
        length++;
    grid_point *points = (grid_point *)grid_buffer_reserve(&route->trail, length, sizeof *points);
    if (!points)
        return false;
    route->points = points;
    route->length = length;
    points[--length] = goal;
    for (i = last; length > 0; i = grid_route_move(route, i).parent)
        points[--length] = grid_route_move(route, i).from;
    return true;
}

bool grid_route_find(grid_route *route, const grid_maze *maze, grid_point entrance,
                     grid_heading heading, grid_point goal) {
    assert((unsigned)entrance.row <= GRID_MAZE_MAX && (unsigned)entrance.col <= GRID_MAZE_MAX);
    /* visited: a byte for each point, and in it a bit for each heading. */
    const size_t places = ((size_t)maze->tile_count + 1) * TILE_AREA;
    uint8_t *visited = (uint8_t *)grid_buffer_reserve(&route->visited, places, 1);
    size_t head;
    route->length = route->move_count = 0;

    /* The first move is given, and needs no sign. */
    if (!visited || !enqueue(route, entrance, heading, 0))
        return false;
    memset(visited, 0, places);
    visited[grid_tile_place(maze, entrance)] = (uint8_t)(1 << heading);

    for (head = 0; head < route->move_count; head++) {
        /* Make the move at the head of the queue. */
        const grid_move move = grid_route_move(route, head);
        const grid_point at = grid_step(move.from, move.heading);
        if (grid_same(at, goal))
            return trace_back(route, head, goal);

        /* The sign for our heading lists turns. Queue each new move; its order settles ties. */
        const size_t place = grid_tile_place(maze, at);
        const grid_sign sign = place ? TILE_SIGNS(maze, place)[move.heading] : 0;
        int i;
        for (i = 0; i < 3 && GRID_SIGN_TURN(sign, i) != GRID_NO_TURN; i++) {
            const grid_heading next = GRID_TURNED(move.heading, GRID_SIGN_TURN(sign, i));
            if (visited[place] & (1 << next))
                continue;
            visited[place] |= (uint8_t)(1 << next);
            if (!enqueue(route, at, next, head)) /* this move is its parent */
                return false;
        }
    }
    return true; /* no route; false is for no memory */
}

void grid_route_free(grid_route *route) {
    grid_buffer_free(&route->trail);
    grid_buffer_free(&route->queue);
    grid_buffer_free(&route->visited);
    *route = (grid_route){0};
}
