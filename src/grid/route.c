/* Breadth-first search over moves. A move is a point and the heading that leaves it.
 * The way on from a point depends on how you came, so a route may need one point several times:
 * what gets visited is a move, never a point. The queue holds moves in order of distance, so the
 * first that enters the goal ends a shortest route, and its parents lead back to the entrance. */
#include "grid/route.h"

#include "tiles.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

/* A large maze queues millions of moves, so row, column and heading are kept as one number. */
enum { ROW_SPAN = 2 * GRID_MAZE_MAX };
typedef struct {
    uint32_t state, parent;
} queued_move;

static bool enqueue(grid_route *route, grid_point from, grid_heading heading, size_t parent) {
    const size_t tail = route->move_count;
    queued_move *queue = (queued_move *)grid_buffer_reserve(&route->queue, tail + 1, sizeof *queue);
    if (!queue)
        return false;
    queue[tail].state = (uint32_t)(from.row * ROW_SPAN + from.col) * 4 + heading;
    queue[tail].parent = (uint32_t)parent;
    route->move_count++;
    return true;
}

grid_move grid_route_move(const grid_route *route, size_t index) {
    assert(index < route->move_count);
    const queued_move queued = ((const queued_move *)route->queue.items)[index];
    grid_move move;
    move.from.row = (int)(queued.state / 4 / ROW_SPAN);
    move.from.col = (int)(queued.state / 4 % ROW_SPAN);
    move.heading = (grid_heading)(queued.state % 4);
    move.parent = queued.parent;
    return move;
}

/* Follows the parents back from the `last` move: once to count the points, once to store them. */
static bool trace_back(grid_route *route, size_t last, grid_point goal) {
    size_t length = 2;
    size_t index;
    for (index = last; index > 0; index = grid_route_move(route, index).parent)
        length++;
    grid_point *points = (grid_point *)grid_buffer_reserve(&route->trail, length, sizeof *points);
    if (!points)
        return false;
    route->points = points;
    route->length = length;
    points[--length] = goal;
    for (index = last; length > 0; index = grid_route_move(route, index).parent)
        points[--length] = grid_route_move(route, index).from;
    return true;
}

bool grid_route_find(grid_route *route, const grid_maze *maze, grid_point entrance,
                     grid_heading heading, grid_point goal) {
    assert((unsigned)entrance.row <= GRID_MAZE_MAX && (unsigned)entrance.col <= GRID_MAZE_MAX);
    /* visited has a byte for each point, with a bit for each heading that has left it. */
    const size_t places = ((size_t)maze->tile_count + 1) * TILE_AREA;
    unsigned char *visited = (unsigned char *)grid_buffer_reserve(&route->visited, places, 1);
    size_t head;
    route->length = route->move_count = 0;

    /* The first move is given, and needs no sign. */
    if (!visited || !enqueue(route, entrance, heading, 0))
        return false;
    memset(visited, 0, places);
    visited[grid_tile_place(maze, entrance)] = (unsigned char)(1 << heading);

    for (head = 0; head < route->move_count; head++) {
        /* Make the move at the head of the queue. */
        const grid_move move = grid_route_move(route, head);
        const grid_point at = grid_step(move.from, move.heading);
        if (grid_same(at, goal))
            return trace_back(route, head, goal);

        /* Queue each new move that the sign there allows. The sign's order settles ties. */
        const size_t place = grid_tile_place(maze, at);
        const grid_sign sign = grid_maze_sign(maze, at, move.heading);
        int i;
        for (i = 0; i < 3 && GRID_SIGN_TURN(sign, i) != GRID_NO_TURN; i++) {
            const grid_heading next = GRID_TURNED(move.heading, GRID_SIGN_TURN(sign, i));
            if (visited[place] & (1 << next))
                continue;
            visited[place] |= (unsigned char)(1 << next);
            if (!enqueue(route, at, next, head)) /* this move is its parent */
                return false;
        }
    }
    return true; /* the queue ran out, so there is no route */
}
