/* SWEA 1953 read with scanf, for the solvers in tests/. They share nothing with src/. */
#ifndef NAIVE_FUGITIVE_H
#define NAIVE_FUGITIVE_H

#include <stdio.h>
#include <stdlib.h>

#ifndef SIDE
#define SIDE 50
#endif

/* Up, down, left, right: a side's opposite is side ^ 1. */
static const int row_step[4] = {-1, 1, 0, 0};
static const int col_step[4] = {0, 0, -1, 1};
static const int opens[8][4] = {{0, 0, 0, 0}, {1, 1, 1, 1}, {1, 1, 0, 0}, {0, 0, 1, 1},
                                {1, 0, 0, 1}, {0, 1, 0, 1}, {0, 1, 1, 0}, {1, 0, 1, 0}};

static int rows, cols, start_row, start_col, hours;
static int map[SIDE + 1][SIDE + 1];

static int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1)
        exit(EXIT_FAILURE);
    return number;
}

static void read_case(void) {
    rows = read_number();
    cols = read_number();
    start_row = read_number();
    start_col = read_number();
    hours = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            map[row][col] = read_number();
}

#endif
