#include "grid/route.h"
#include "unit.h"

static void allow(grid_maze *maze, int row, int col, grid_heading facing, grid_turn turn) {
    grid_sign *signs = grid_maze_edit(maze, (grid_point){row, col});
    assert_non_null(signs);
    signs[facing] = grid_sign_add(signs[facing], turn);
}

static void a_sign_keeps_its_order_and_no_repeats(void **state) {
    const grid_turn added[] = {GRID_RIGHT, GRID_RIGHT, GRID_LEFT, GRID_FORWARD, GRID_LEFT};
    grid_sign sign = 0;
    (void)state;
    for (size_t i = 0; i < COUNT(added); i++)
        sign = grid_sign_add(sign, added[i]);
    assert_int_equal(GRID_SIGN_TURN(sign, 0), GRID_RIGHT);
    assert_int_equal(GRID_SIGN_TURN(sign, 1), GRID_LEFT);
    assert_int_equal(GRID_SIGN_TURN(sign, 2), GRID_FORWARD);
    assert_int_equal(GRID_TURNED(GRID_NORTH, GRID_LEFT), GRID_WEST);
    assert_int_equal(grid_opposite(GRID_WEST), GRID_EAST);
    assert_int_equal(GRID_TURNED(GRID_SOUTH, GRID_NO_TURN), GRID_NORTH);
    assert_int_equal(GRID_TURNED(GRID_WEST, GRID_RIGHT), GRID_NORTH);
}

static void a_maze_holds_far_signs_until_cleared(void **state) {
    const int places[] = {0, 15, 16, 255, 256, GRID_MAZE_MAX};
    grid_maze maze = {0};
    (void)state;
    for (size_t i = 0; i < COUNT(places); i++)
        allow(&maze, places[i], GRID_MAZE_MAX - places[i], GRID_EAST, GRID_LEFT);
    for (int cleared = 0; cleared < 2; cleared++) {
        for (size_t i = 0; i < COUNT(places); i++) {
            const grid_point at = {places[i], GRID_MAZE_MAX - places[i]};
            assert_int_equal(grid_maze_sign(&maze, at, GRID_EAST), cleared ? 0 : GRID_LEFT);
            assert_int_equal(grid_maze_sign(&maze, at, GRID_WEST), 0);
            assert_int_equal(grid_maze_sign(&maze, grid_step(at, GRID_NORTH), GRID_EAST), 0);
        }
        grid_maze_clear(&maze);
        allow(&maze, 100, 100, GRID_EAST, GRID_LEFT);
    }
    grid_maze_free(&maze);
}

/* The points near (0,0) are stored in another way than the rest. */
static void each_point_has_signs_of_its_own(void **state) {
    enum { SIDE = 20 };
    grid_maze maze = {0};
    (void)state;
    for (int i = 0; i < SIDE * SIDE; i++) {
        grid_maze_clear(&maze);
        allow(&maze, i / SIDE, i % SIDE, GRID_EAST, GRID_LEFT);
        for (int row = -1; row <= SIDE; row++)
            for (int col = -1; col <= SIDE; col++)
                assert_int_equal(grid_maze_sign(&maze, (grid_point){row, col}, GRID_EAST),
                                 row == i / SIDE && col == i % SIDE ? GRID_LEFT : 0);
    }
    grid_maze_free(&maze);
}

static void the_first_step_needs_no_sign(void **state) {
    const grid_maze maze = {0};
    const grid_point corner = {0, 0};
    grid_route route = {0};
    (void)state;
    assert_true(grid_route_find(&route, &maze, corner, GRID_NORTH, (grid_point){-1, 0}));
    assert_int_equal(route.length, 2);
    assert_point(route.points[1], -1, 0);
    assert_true(grid_route_find(&route, &maze, corner, GRID_NORTH, corner));
    assert_int_equal(route.length, 0);
    assert_int_equal(route.move_count, 1);
    grid_route_free(&route);
}

static void a_loop_lists_each_move_once(void **state) {
    const grid_point entrance = {15, 15};
    grid_maze maze = {0};
    grid_route route = {0};
    (void)state;
    allow(&maze, 15, 16, GRID_EAST, GRID_RIGHT);
    allow(&maze, 16, 16, GRID_SOUTH, GRID_RIGHT);
    allow(&maze, 16, 15, GRID_WEST, GRID_RIGHT);
    allow(&maze, 15, 15, GRID_NORTH, GRID_RIGHT);
    assert_true(grid_route_find(&route, &maze, entrance, GRID_EAST, entrance));
    assert_int_equal(route.length, 5);
    assert_point(route.points[2], 16, 16);

    assert_true(grid_route_find(&route, &maze, entrance, GRID_EAST, (grid_point){1, 1}));
    assert_int_equal(route.length, 0);
    assert_int_equal(route.move_count, 4);
    assert_int_equal(grid_route_move(&route, 0).parent, 0);
    const grid_move last = grid_route_move(&route, 3);
    assert_point(last.from, 16, 15);
    assert_int_equal(last.heading, GRID_NORTH);
    assert_int_equal(last.parent, 2);
    grid_route_free(&route);
    grid_maze_free(&maze);
}

/* More intersections than the first search had room for. */
static void a_reused_route_grows_with_its_maze(void **state) {
    grid_maze maze = {0};
    grid_route route = {0};
    (void)state;
    for (int col = 2; col < 40; col++) {
        const grid_point goal = {1, col + 1};
        allow(&maze, 1, col, GRID_EAST, GRID_FORWARD);
        assert_true(grid_route_find(&route, &maze, (grid_point){1, 1}, GRID_EAST, goal));
        assert_int_equal(route.length, (size_t)col + 1);
    }
    grid_route_free(&route);
    grid_maze_free(&maze);
}

static void a_tie_follows_the_sign(void **state) {
    grid_maze maze = {0};
    grid_route route = {0};
    (void)state;
    for (int left_first = 0; left_first < 2; left_first++) {
        grid_maze_clear(&maze);
        allow(&maze, 2, 2, GRID_NORTH, left_first ? GRID_LEFT : GRID_RIGHT);
        allow(&maze, 2, 2, GRID_NORTH, left_first ? GRID_RIGHT : GRID_LEFT);
        allow(&maze, 2, 1, GRID_WEST, GRID_RIGHT);
        allow(&maze, 1, 1, GRID_NORTH, GRID_RIGHT);
        allow(&maze, 2, 3, GRID_EAST, GRID_LEFT);
        allow(&maze, 1, 3, GRID_NORTH, GRID_LEFT);
        assert_true(
            grid_route_find(&route, &maze, (grid_point){3, 2}, GRID_NORTH, (grid_point){1, 2}));
        assert_int_equal(route.length, 5);
        assert_point(route.points[2], 2, left_first ? 1 : 3);
    }
    grid_route_free(&route);
    grid_maze_free(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_sign_keeps_its_order_and_no_repeats),
                                       cmocka_unit_test(a_maze_holds_far_signs_until_cleared),
                                       cmocka_unit_test(each_point_has_signs_of_its_own),
                                       cmocka_unit_test(the_first_step_needs_no_sign),
                                       cmocka_unit_test(a_loop_lists_each_move_once),
                                       cmocka_unit_test(a_reused_route_grows_with_its_maze),
                                       cmocka_unit_test(a_tie_follows_the_sign)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
