/* cmocka, after the headers that it needs. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define assert_point(point, expected_row, expected_col)                                            \
    do {                                                                                           \
        assert_int_equal((point).row, expected_row);                                               \
        assert_int_equal((point).col, expected_col);                                               \
    } while (0)

#endif
