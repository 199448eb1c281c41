/* Runs the library's searches on seeded judge-size cases, with no input or output:
 *     library fugitive|dmaze COUNT reused|fresh
 * A fresh search frees its memory after each case. tests/bench/interfaces times it. */
#include "grid/route.h"
#include "grid/spread.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MAP_SIDE = 50, STEPS = 19, MAZE_SIDE = 9, POOL = 1 << 16 };

/* Each case is a stretch of these, so that making it takes no time. */
static unsigned char shapes[POOL];
static grid_sign signs[POOL];

static void fill_pools(void) {
    uint32_t seed = 1;
    for (size_t i = 0; i < POOL; i++) {
        seed = seed * 1664525U + 1013904223U;
        shapes[i] = seed >> 30 != 0 ? 15 : seed >> 20 & 15; /* most open to every side */
        signs[i] = grid_sign_add(0, (grid_turn)(GRID_LEFT + (seed >> 8) % 3));
        signs[i] = grid_sign_add(signs[i], (grid_turn)(GRID_LEFT + (seed >> 16) % 3));
    }
}

static size_t start_of_case(long number) {
    return (size_t)number * 331 % (POOL - MAP_SIDE * MAP_SIDE);
}

static bool search_maps(long count, bool is_fresh) {
    grid_pipes pipes = {.rows = MAP_SIDE, .cols = MAP_SIDE};
    grid_spread spread = {0};
    bool is_done = true;
    for (int shape = 0; shape < GRID_SHAPES; shape++)
        pipes.openings[shape] = (unsigned char)shape;
    for (long i = 0; i < count && is_done; i++) {
        const grid_point origin = {(int)(i % MAP_SIDE), (int)(i * 7 % MAP_SIDE)};
        pipes.shapes = &shapes[start_of_case(i)];
        is_done = grid_spread_start(&spread, &pipes, origin) && grid_spread_advance(&spread, STEPS);
        if (is_fresh)
            grid_spread_free(&spread);
    }
    grid_spread_free(&spread);
    return is_done;
}

static bool put_up_signs(grid_maze *maze, const grid_sign *next) {
    grid_maze_clear(maze);
    for (int i = 0; i < MAZE_SIDE * MAZE_SIDE; i++, next += 4) {
        grid_sign *const four =
            grid_maze_edit(maze, (grid_point){1 + i / MAZE_SIDE, 1 + i % MAZE_SIDE});
        if (!four)
            return false;
        memcpy(four, next, 4 * sizeof *next);
    }
    return true;
}

static bool search_mazes(long count, bool is_fresh) {
    const grid_point entrance = {5, 5}, goal = {1, 1};
    grid_maze maze = {0};
    grid_route route = {0};
    bool is_done = true;
    for (long i = 0; i < count && is_done; i++) {
        is_done = put_up_signs(&maze, &signs[start_of_case(i)]) &&
                  grid_route_find(&route, &maze, entrance, GRID_EAST, goal);
        if (is_fresh) {
            grid_maze_free(&maze);
            grid_route_free(&route);
        }
    }
    grid_maze_free(&maze);
    grid_route_free(&route);
    return is_done;
}

int main(int argc, char **argv) {
    if (argc != 4)
        return EXIT_FAILURE;
    const long count = strtol(argv[2], NULL, 10);
    const bool is_fresh = strcmp(argv[3], "fresh") == 0;
    fill_pools();
    const bool is_done = strcmp(argv[1], "dmaze") == 0 ? search_mazes(count, is_fresh)
                                                       : search_maps(count, is_fresh);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
