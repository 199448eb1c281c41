#include "grid/route.h"

#include "tiles.h"

#include <assert.h>
#include <string.h>

static grid_move route_move(grid_point from, grid_heading heading, size_t parent) {
    grid_move move;
    move.row = (short)from.row;
    move.col = (short)from.col;
    move.heading = heading & 3U;
    move.parent = parent & 0x3FFFFFFFU;
    return move;
}

static grid_point route_from(grid_move move) {
    const grid_point from = {move.row, move.col};
    return from;
}

/* Follows the parents from the move that entered the goal: once to count, once to fill in. */
static bool route_trace(grid_route *route, const grid_move *moves, size_t last, grid_point goal) {
    size_t length = 2;
    size_t index;
    for (index = last; index > 0; index = moves[index].parent)
        length++;
    grid_point *points = (grid_point *)grid_buffer_reserve(&route->trail, length, sizeof *points);
    if (!points)
        return false;
    route->points = points;
    route->length = length;
    points[--length] = goal;
    for (index = last; length > 0; index = moves[index].parent)
        points[--length] = route_from(moves[index]);
    return true;
}

bool grid_route_find(grid_route *route, const grid_maze *maze, grid_point entrance,
                     grid_heading heading, grid_point goal) {
    assert((unsigned)entrance.row <= GRID_MAZE_MAX && (unsigned)entrance.col <= GRID_MAZE_MAX);
    /* For each place, one bit for each exit already in the queue. */
    const size_t places = ((size_t)maze->tile_count + 1) * TILE_AREA;
    unsigned char *taken = (unsigned char *)grid_buffer_reserve(&route->taken, places, 1);
    grid_move *moves = (grid_move *)grid_buffer_reserve(&route->queue, 1, sizeof *moves);
    size_t count = 1;
    size_t head;
    route->length = route->move_count = 0;
    if (!taken || !moves)
        return false;
    memset(taken, 0, places);
    taken[grid_tile_place(maze, entrance)] = (unsigned char)(1 << heading);
    moves[0] = route_move(entrance, heading, 0);

    for (head = 0; head < count; head++) {
        const grid_heading facing = (grid_heading)moves[head].heading;
        const grid_point at = grid_step(route_from(moves[head]), facing);
        if (grid_same(at, goal))
            break;
        const size_t place = grid_tile_place(maze, at);
        const grid_sign sign = grid_maze_sign(maze, at, facing);
        int index;
        moves = (grid_move *)grid_buffer_reserve(&route->queue, count + 3, sizeof *moves);
        if (!moves)
            return false;
        for (index = 0; index < 3; index++) {
            /* Always write, and count only if it is new: a branch here is a coin toss. */
            const grid_turn turn = GRID_SIGN_TURN(sign, index);
            const grid_heading way = GRID_TURNED(facing, turn);
            const unsigned fresh = (turn != GRID_NO_TURN) & ~(unsigned)taken[place] >> way;
            taken[place] |= (unsigned char)(fresh << way);
            moves[count] = route_move(at, way, head);
            count += fresh;
        }
    }
    if (head < count && !route_trace(route, moves, head, goal))
        return false;
    route->moves = moves;
    route->move_count = count;
    return true;
}
