/* The judge's format. Bad input exits with status 1. */
#include "grid/spread.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE_MAX = 4096 };

static void require(bool ok) {
    if (!ok)
        exit(1);
}

/* Like scanf("%d"), but faster, and it checks the range. */
static int next_number(int least, int most) {
    long long number = 0;
    int c = getchar();
    while (c != EOF && c <= ' ')
        c = getchar();
    require(c != EOF);
    for (; c > ' '; c = getchar()) {
        number = number * 10 + (c - '0');
        require(c >= '0' && c <= '9' && number <= most);
    }
    require(number >= least);
    return (int)number;
}

int main(void) {
    enum { N = GRID_OPEN_NORTH, E = GRID_OPEN_EAST, S = GRID_OPEN_SOUTH, W = GRID_OPEN_WEST };
    /* The sides to which the judge's shapes 0 to 7 lead. */
    grid_pipes pipes = {0, 0, NULL, {0, N | E | S | W, N | S, E | W, N | E, E | S, S | W, N | W}};
    static grid_buffer map;
    static grid_spread spread;

    const int cases = next_number(0, INT_MAX);
    for (int done = 0; done < cases; done++) {
        grid_point manhole;
        pipes.rows = next_number(1, SIDE_MAX);
        pipes.cols = next_number(1, SIDE_MAX);
        manhole.row = next_number(0, pipes.rows - 1);
        manhole.col = next_number(0, pipes.cols - 1);
        const int hours = next_number(1, INT_MAX);

        const size_t area = (size_t)pipes.rows * (size_t)pipes.cols;
        unsigned char *shapes = (unsigned char *)grid_buffer_reserve(&map, area, 1);
        require(shapes != NULL);
        for (size_t i = 0; i < area; i++)
            shapes[i] = (unsigned char)next_number(0, 7);
        pipes.shapes = shapes;

        /* Hour 1 is spent on the manhole. He may also wait, so every cell reached counts. */
        require(grid_spread_start(&spread, &pipes, manhole));
        require(grid_spread_advance(&spread, (size_t)hours - 1));
        require(printf("#%d %d\n", done + 1, (int)spread.reached) > 0);
    }
    return 0;
}
