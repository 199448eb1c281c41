/* The kinds of map that --generate makes, each aimed at a kind of mistake. */
#ifndef FUGITIVE_FAMILIES_H
#define FUGITIVE_FAMILIES_H

#include "fugitive/fugitive.h"

typedef enum {
    FUGITIVE_CUT_SHORT, /* the default: random, and one more hour would reach more */
    FUGITIVE_RANDOM,    /* random, and the search may run out of cells */
    FUGITIVE_JOINS,     /* one shape meets every shape, on three of its sides */
    FUGITIVE_WIDE       /* FUGITIVE_QUARTER, turned four ways */
} fugitive_method;

typedef struct {
    int low, high;
} fugitive_range;

typedef struct {
    int repeat; /* the repeats of all families add up to PROBLEM_ROUND */
    fugitive_method method;
    fugitive_range rows, cols, hours;
    const char *shapes;  /* to pick cells from; a shape listed twice is twice as likely */
    const char *manhole; /* its shape in each repeat, in rotation; NULL for any pipe */
    int edges[4]; /* for each repeat, the GRID_OPEN_ sides of the map that the manhole is on */
} fugitive_family;

enum { N = GRID_OPEN_NORTH, E = GRID_OPEN_EAST, S = GRID_OPEN_SOUTH, W = GRID_OPEN_WEST };

#define UNIFORM "01234567"
#define MIXED "0111234567"
#define DENSE "0111111111111234567"

/* clang-format off */
/* Small and readable first; last, the ones that make a solution crash or stall. */
static const fugitive_family fugitive_families[] = {
    /* Solutions treat L = 1 and 2 apart, and then forget to reset their marks. So each comes before a map
     * that covers its manhole, and L = 1 also comes after a larger answer. */
    {.repeat = 1, .rows = {5, 5}, .cols = {5, 5}, .hours = {2, 2}, .shapes = DENSE},
    {.repeat = 1, .rows = {5, 5}, .cols = {6, 6}, .hours = {7, 7},
     .shapes = "1", .manhole = "1", .edges = {N | W}},
    {.repeat = 1, .rows = {5, 5}, .cols = {5, 5}, .hours = {1, 1}, .shapes = DENSE},
    {.repeat = 1, .rows = {6, 6}, .cols = {5, 5}, .hours = {8, 8},
     .shapes = "1", .manhole = "1", .edges = {N | W}},
    /* Neighbours open toward the manhole, but never where it opens toward them. */
    {.repeat = 1, .method = FUGITIVE_RANDOM, .rows = {5, 5}, .cols = {5, 5}, .hours = {20, 20},
     .shapes = "3", .manhole = "2"},
    {.repeat = 3, .rows = {5, 5}, .cols = {6, 7}, .hours = {3, 5},
     .shapes = MIXED, .manhole = "245"},
    {.repeat = 3, .rows = {6, 7}, .cols = {5, 5}, .hours = {4, 7},
     .shapes = MIXED, .manhole = "367"},
    {.repeat = 1, .method = FUGITIVE_RANDOM, .rows = {5, 6}, .cols = {5, 6}, .hours = {20, 20},
     .shapes = UNIFORM, .manhole = "1"},

    /* A larger map leaves crosses just past the edges of the smaller ones that follow. */
    {.repeat = 1, .rows = {9, 9}, .cols = {10, 10}, .hours = {3, 4}, .shapes = "1", .manhole = "1"},
    {.repeat = 4, .rows = {5, 6}, .cols = {7, 8}, .hours = {3, 5},
     .shapes = "1", .manhole = "1", .edges = {S | E, N | W, S | W, N | E}},
    {.repeat = 4, .rows = {7, 8}, .cols = {5, 6}, .hours = {4, 6},
     .shapes = DENSE, .manhole = "1", .edges = {S, E, N, W}},

    {.repeat = 14, .method = FUGITIVE_JOINS, .rows = {7, 7}, .cols = {16, 16}, .hours = {19, 19},
     .shapes = "0", .manhole = "1"},

    {.repeat = 1, .rows = {8, 11}, .cols = {12, 17}, .hours = {8, 14}, .shapes = MIXED},
    {.repeat = 1, .rows = {12, 17}, .cols = {8, 11}, .hours = {9, 12}, .shapes = DENSE},
    {.repeat = 1, .rows = {5, 5}, .cols = {50, 50}, .hours = {15, 20},
     .shapes = DENSE, .edges = {E}},
    {.repeat = 1, .rows = {50, 50}, .cols = {5, 5}, .hours = {15, 20},
     .shapes = DENSE, .edges = {S}},
    {.repeat = 1, .rows = {30, 39}, .cols = {40, 49}, .hours = {20, 20}, .shapes = MIXED},
    {.repeat = 4, .rows = {50, 50}, .cols = {50, 50}, .hours = {10, 20},
     .shapes = DENSE, .manhole = "1", .edges = {N, W, S, E}},
    {.repeat = 4, .rows = {50, 50}, .cols = {50, 50}, .hours = {10, 20},
     .shapes = DENSE, .manhole = "1", .edges = {N | W, N | E, S | W, S | E}},
    {.repeat = 1, .method = FUGITIVE_WIDE, .rows = {39, 44}, .cols = {45, 50}, .hours = {20, 20},
     .shapes = "0", .manhole = "1"},
    {.repeat = 1, .method = FUGITIVE_RANDOM, .rows = {50, 50}, .cols = {50, 50}, .hours = {20, 20},
     .shapes = "1", .manhole = "1"},
};

/* The north-east quarter of a map in which 268 cells are first reached at hour 20, where open
 * ground has 76. Row i lies i rows north of the manhole, and starts one column east of it.
 * Found by simulated annealing on the size of the last level. */
enum { FUGITIVE_QUARTER = 19 };
static const char *const fugitive_quarter[FUGITIVE_QUARTER] = {
    "1333311333311311131", "120513200402142411", "31611130216231111", "1131210111310313",
    "411210103612101", "06010411011111", "1372111160512", "745171261701", "72205313111",
    "1111012121", "121031116", "46010121", "1031602", "333111", "31111", "1171", "462", "11", "1",
};
/* clang-format on */

#endif
