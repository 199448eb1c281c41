#include "grid/route.h"

#include "tiles.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

/* A grid_move in eight bytes, since a large maze queues millions. */
typedef struct {
    uint32_t state, parent;
} route_node;

static route_node route_pack(grid_point from, grid_heading heading, size_t parent) {
    const route_node node = {(uint32_t)(from.row << 16 | from.col << 2) | heading,
                             (uint32_t)parent};
    return node;
}

grid_move grid_route_move(const grid_route *route, size_t index) {
    assert(index < route->move_count);
    const route_node node = ((const route_node *)route->queue.items)[index];
    const grid_move move = {{(int)(node.state >> 16), (int)(node.state >> 2 & 0x3FFF)},
                            (grid_heading)(node.state & 3),
                            node.parent};
    return move;
}

/* Queues each exit that the sign allows at `at` and that is not in `taken`, which holds a bit for
 * each. Returns how many. Whether one is new is a coin toss, so there is no branch: each
 * is written at the tail, and the tail moves on only past a new one. */
static size_t route_expand(route_node *tail, unsigned char *taken, grid_sign sign, grid_point at,
                           grid_heading facing, size_t parent) {
    /* GRID_NO_TURN works out as turning back, which no sign allows. */
    const unsigned open = ~(*taken | (1U << GRID_TURNED(facing, GRID_NO_TURN)));
    unsigned ways = 0;
    size_t count = 0;
    int index;
    for (index = 0; index < 3; index++) {
        const grid_heading way = GRID_TURNED(facing, GRID_SIGN_TURN(sign, index));
        tail[count] = route_pack(at, way, parent);
        count += (open >> way) & 1;
        ways |= 1U << way;
    }
    *taken |= (unsigned char)(ways & open);
    return count;
}

/* Follows the parents from the move that entered the goal: once to count, once to fill in. */
static bool route_trace(grid_route *route, size_t last, grid_point goal) {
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
    const size_t places = ((size_t)maze->tile_count + 1) * TILE_AREA;
    unsigned char *taken = (unsigned char *)grid_buffer_reserve(&route->taken, places, 1);
    route_node *queue = (route_node *)grid_buffer_reserve(&route->queue, 1, sizeof *queue);
    size_t head;
    route->length = route->move_count = 0;
    if (!taken || !queue)
        return false;
    memset(taken, 0, places);
    taken[grid_tile_place(maze, entrance)] = (unsigned char)(1 << heading);
    queue[route->move_count++] = route_pack(entrance, heading, 0);

    for (head = 0; head < route->move_count; head++) {
        const grid_move move = grid_route_move(route, head);
        const grid_point at = grid_step(move.from, move.heading);
        if (grid_same(at, goal))
            return route_trace(route, head, goal);
        const size_t place = grid_tile_place(maze, at);
        if (!place)
            continue;
        queue =
            (route_node *)grid_buffer_reserve(&route->queue, route->move_count + 3, sizeof *queue);
        if (!queue)
            return false;
        route->move_count +=
            route_expand(queue + route->move_count, taken + place,
                         TILE_SIGNS(maze, place)[move.heading], at, move.heading, head);
    }
    return true;
}
