#include "grid/buffer.h"
#include "unit.h"

static void keeps_items_and_seldom_grows(void **state) {
    grid_buffer buffer = {0};
    size_t growths = 0;
    size_t *items = NULL;
    (void)state;
    for (size_t i = 0; i < 10000; i++) {
        growths += i == buffer.capacity;
        items = grid_buffer_reserve(&buffer, i + 1, sizeof *items);
        assert_non_null(items);
        items[i] = i;
    }
    for (size_t i = 0; i < 10000; i++)
        assert_int_equal(items[i], i);
    assert_in_range(growths, 1, 29);
    grid_buffer_free(&buffer);
    assert_null(buffer.items);
    assert_int_equal(buffer.capacity, 0);
}

static void refuses_a_size_that_would_wrap(void **state) {
    grid_buffer buffer = {0};
    const void *items = grid_buffer_reserve(&buffer, 1, 8);
    (void)state;
    assert_null(grid_buffer_reserve(&buffer, SIZE_MAX / 8 + 2, 8));
    assert_ptr_equal(buffer.items, items);
    assert_int_equal(buffer.capacity, 1);
    grid_buffer_free(&buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(keeps_items_and_seldom_grows),
                                       cmocka_unit_test(refuses_a_size_that_would_wrap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
