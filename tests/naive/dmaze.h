/* BOJ 6724 read with scanf, for the solvers in tests/. They share nothing with src/. */
#ifndef NAIVE_DMAZE_H
#define NAIVE_DMAZE_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SIDE
#define SIDE 9
#endif

/* Standing at (row, col), having arrived with `heading`. */
typedef struct {
    int row, col, heading;
} state;

static const char headings[] = "NWSE"; /* a left turn adds one */
static state entrance, goal;
static char signs[SIDE + 2][SIDE + 2][4][4];

static state after(state from, char turn) {
    static const int row_step[4] = {-1, 0, 1, 0};
    static const int col_step[4] = {0, -1, 0, 1};
    const int heading = (from.heading + (turn == 'L' ? 1 : turn == 'R' ? 3 : 0)) % 4;
    return (state){from.row + row_step[heading], from.col + col_step[heading], heading};
}

static int same_point(state a, state b) {
    return a.row == b.row && a.col == b.col;
}

static int heading_of(char letter) {
    return (int)(strchr(headings, letter) - headings);
}

static void read_ends(void) {
    char letter = 0;
    if (scanf("%d %d %c %d %d", &entrance.row, &entrance.col, &letter, &goal.row, &goal.col) != 5)
        exit(EXIT_FAILURE);
    entrance.heading = heading_of(letter);
}

static int read_row(void) {
    int row = 0;
    return scanf("%d", &row) == 1 ? row : 0;
}

static void read_intersection(int row) {
    char word[5] = "";
    int col = 0;
    if (scanf("%d", &col) != 1)
        exit(EXIT_FAILURE);
    while (scanf("%4s", word) == 1 && word[0] != '*')
        memcpy(signs[row][col][heading_of(word[0])], word + 1, 4);
}

/* Adds to `signs`, and returns the number of intersections. */
static int read_signs(void) {
    int count = 0;
    for (int row = 0; (row = read_row()) > 0; count++)
        read_intersection(row);
    return count;
}

#endif
