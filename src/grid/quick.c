/* A fast path: route.c's search with no `if` for each turn. How many turns a sign lists, and which
 * of them are visited, is hard for a processor to guess, and each wrong guess costs more than a few
 * needless steps. So all three turns are written at the queue's tail, and the tail moves on only
 * past those that are new. */
#include "grid/quick.h"

#include "numbers.h"

#include <assert.h>
#include <string.h>

/* Queues the new moves that `sign` allows, and returns the new tail. Each is `ahead`, the move that
 * goes straight on, but for its heading.
 * `visited` has a bit for each heading that has left this point. */
static size_t queue_turns(grid_move *queue, size_t tail, grid_move ahead, grid_sign sign,
                          unsigned char *visited) {
    /* GRID_NO_TURN comes out as turning back, so closing that way drops the turns not listed. */
    const unsigned back = 1U << grid_opposite(ahead.heading);
    unsigned closed = *visited | back;
    for (int i = 0; i < 3; i++) {
        const grid_heading next = GRID_TURNED(ahead.heading, GRID_SIGN_TURN(sign, i));
        const bool is_new = (closed >> next & 1) == 0;
        queue[tail] = (grid_move){ahead.from, next, ahead.parent};
        tail += is_new;
        closed |= 1U << next;
    }
    *visited |= (unsigned char)(closed & ~back);
    return tail;
}

/* As in route.c, which keeps its own so that it reads, and is submitted, as one piece. */
static bool trace_back(grid_route *route, const grid_move *queue, size_t last, grid_point goal) {
    size_t length = 2;
    for (size_t i = last; i > 0; i = queue[i].parent)
        length++;
    grid_point *points = grid_buffer_reserve(&route->trail, length, sizeof *points);
    if (!points)
        return false;
    route->points = points;
    route->length = length;
    points[--length] = goal;
    for (size_t i = last; length > 0; i = queue[i].parent)
        points[--length] = queue[i].from;
    return true;
}

bool grid_quick_route(grid_route *route, const grid_maze *maze, grid_point entrance,
                      grid_heading heading, grid_point goal) {
    assert((unsigned)entrance.row <= GRID_MAZE_MAX && (unsigned)entrance.col <= GRID_MAZE_MAX);
    /* The sizes are route.c's, since it may get these buffers next. Number 0 has at most the first
     * move, which leaves room to write past the last one. */
    const size_t numbers = (size_t)maze->count + 1;
    grid_move *queue = grid_buffer_reserve(&route->queue, 4 * numbers, sizeof *queue);
    unsigned char *visited = grid_buffer_reserve(&route->visited, numbers, sizeof(bool[4]));
    route->length = route->move_count = 0;
    if (!queue || !visited)
        return false;
    memset(visited, 0, numbers);

    size_t head = 0, tail = 0;
    visited[grid_maze_number(maze, entrance)] = (unsigned char)(1U << heading);
    queue[tail++] = (grid_move){entrance, heading, 0};
    for (; head < tail; head++) {
        const grid_heading facing = queue[head].heading;
        const grid_point at = grid_step(queue[head].from, facing);
        if (grid_same(at, goal))
            break;
        const grid_move ahead = {at, facing, head};
        tail = queue_turns(queue, tail, ahead, grid_maze_sign(maze, at, facing),
                           &visited[grid_maze_number(maze, at)]);
    }
    route->move_count = tail;
    return head == tail || trace_back(route, queue, head, goal);
}
