#include "grid/nearby.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

enum { CROSS = 15 };

/* Each shape is numbered by its own openings, which no judge does. */
static grid_pipes map_of(int rows, int cols, const unsigned char *shapes) {
    return (grid_pipes){rows, cols, shapes, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
}

static size_t reach(grid_spread *spread, grid_pipes pipes, grid_point origin, size_t steps) {
    assert_true(grid_spread_start(spread, &pipes, origin) && grid_spread_advance(spread, steps));
    return spread->reached;
}

static void both_cells_must_open(void **state) {
    grid_spread spread = {0};
    (void)state;
    for (unsigned pair = 0; pair < 256; pair++) {
        const unsigned char shapes[2] = {pair >> 4 & 15, pair & 15};
        const bool across = shapes[0] & GRID_OPEN_EAST && shapes[1] & GRID_OPEN_WEST;
        const bool down = shapes[0] & GRID_OPEN_SOUTH && shapes[1] & GRID_OPEN_NORTH;
        for (int from = 0; from < 2; from++) {
            assert_int_equal(reach(&spread, map_of(1, 2, shapes), (grid_point){0, from}, 9),
                             1U + across);
            assert_int_equal(reach(&spread, map_of(2, 1, shapes), (grid_point){from, 0}, 9),
                             1U + down);
        }
    }
    grid_spread_free(&spread);
}

static void each_step_adds_the_next_ring(void **state) {
    unsigned char shapes[4 * 7];
    grid_spread spread = {0};
    const size_t rings[] = {1, 3, 4, 4, 4, 4, 4, 3, 1, 0};
    (void)state;
    memset(shapes, CROSS, sizeof shapes);
    assert_int_equal(reach(&spread, map_of(4, 7, shapes), (grid_point){1, 6}, 0), 1);
    for (size_t step = 0; step < COUNT(rings); step++) {
        assert_int_equal(spread.frontier, rings[step]);
        for (size_t i = 0; i < spread.frontier; i++) {
            const grid_point cell = grid_spread_frontier(&spread, i);
            assert_int_equal(abs(cell.row - 1) + abs(cell.col - 6), (int)step);
        }
        for (int row = -1; row <= 4; row++) {
            for (int col = -1; col <= 7; col++) {
                const bool is_on_map = row >= 0 && row < 4 && col >= 0 && col < 7;
                const bool is_near = abs(row - 1) + abs(col - 6) <= (int)step;
                assert_int_equal(grid_spread_has_reached(&spread, (grid_point){row, col}),
                                 is_on_map && is_near);
            }
        }
        assert_true(grid_spread_advance(&spread, 1));
    }
    assert_int_equal(spread.reached, sizeof shapes);
    grid_spread_free(&spread);
}

static void forgets_a_larger_map_and_stops_when_done(void **state) {
    unsigned char shapes[9 * 9];
    grid_spread spread = {0};
    (void)state;
    memset(shapes, CROSS, sizeof shapes);
    assert_int_equal(reach(&spread, map_of(9, 9, shapes), (grid_point){4, 4}, 2), 13);
    assert_int_equal(reach(&spread, map_of(2, 3, shapes), (grid_point){1, 2}, SIZE_MAX), 6);
    grid_spread_free(&spread);
    assert_int_equal(reach(&spread, map_of(1, 1, shapes), (grid_point){0, 0}, 1), 1);
    grid_spread_free(&spread);
}

/* Only the origin can add four cells, and they are queued behind it before it leaves. */
static void has_room_for_a_level_and_the_next(void **state) {
    unsigned char shapes[3 * 3];
    grid_spread spread = {0};
    (void)state;
    memset(shapes, CROSS, sizeof shapes);
    assert_int_equal(reach(&spread, map_of(3, 3, shapes), (grid_point){1, 1}, 1), 5);
    assert_true(spread.queue.capacity >= 5);
    grid_spread_free(&spread);
}

static void takes_the_longest_side(void **state) {
    static unsigned char shapes[GRID_PIPES_MAX];
    grid_spread spread = {0};
    (void)state;
    memset(shapes, CROSS, sizeof shapes);
    reach(&spread, map_of(GRID_PIPES_MAX, 1, shapes), (grid_point){0, 0}, GRID_PIPES_MAX - 1);
    assert_point(grid_spread_frontier(&spread, 0), GRID_PIPES_MAX - 1, 0);
    grid_spread_free(&spread);
}

static void the_nearby_count_agrees_with_the_spread(void **state) {
    static unsigned char shapes[70 * 70];
    grid_spread spread = {0};
    uint32_t seed = 1;
    (void)state;
    for (int round = 0; round < 4000; round++) {
        const grid_pipes pipes = map_of(70 - round % 70, 70 - round / 3 % 70, shapes);
        for (size_t i = 0; i < sizeof shapes; i++) {
            seed = seed * 1664525 + 1013904223;
            shapes[i] = (int)(seed >> 29) <= round % 9 ? CROSS : seed >> 20 & 15;
        }
        const grid_point origin = {(int)(seed >> 8) % pipes.rows, (int)(seed >> 16) % pipes.cols};
        const int steps = round % 2 ? GRID_NEARBY_STEPS : round / 2 % GRID_NEARBY_STEPS;
        assert_int_equal(grid_nearby_count(&pipes, origin, steps),
                         reach(&spread, pipes, origin, (size_t)steps));
    }
    memset(shapes, CROSS, sizeof shapes);
    const grid_pipes open = map_of(70, 70, shapes);
    assert_int_equal(grid_nearby_count(&open, (grid_point){35, 35}, 31), 31 * 31 + 32 * 32);
    grid_spread_free(&spread);
}

static void other_bits_of_an_opening_are_ignored(void **state) {
    const unsigned char shapes[4] = {0};
    grid_spread spread = {0};
    (void)state;
    for (unsigned opening = 0; opening < 256; opening++) {
        const grid_pipes pipes = {2, 2, shapes, {(unsigned char)opening}};
        const bool across = opening & GRID_OPEN_EAST && opening & GRID_OPEN_WEST;
        const bool down = opening & GRID_OPEN_SOUTH && opening & GRID_OPEN_NORTH;
        const size_t expected = across && down ? 4 : across || down ? 2 : 1;
        assert_int_equal(reach(&spread, pipes, (grid_point){0, 0}, 2), expected);
        assert_int_equal(grid_nearby_count(&pipes, (grid_point){0, 0}, 2), expected);
    }
    grid_spread_free(&spread);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_cells_must_open),
                                       cmocka_unit_test(each_step_adds_the_next_ring),
                                       cmocka_unit_test(forgets_a_larger_map_and_stops_when_done),
                                       cmocka_unit_test(other_bits_of_an_opening_are_ignored),
                                       cmocka_unit_test(has_room_for_a_level_and_the_next),
                                       cmocka_unit_test(takes_the_longest_side),
                                       cmocka_unit_test(the_nearby_count_agrees_with_the_spread)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
