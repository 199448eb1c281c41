#include "fugitive/families.h"

#include "grid/spread.h"

enum { N = GRID_OPEN_NORTH, E = GRID_OPEN_EAST, S = GRID_OPEN_SOUTH, W = GRID_OPEN_WEST };

#define UNIFORM "01234567"
#define MIXED "0111234567"
#define DENSE "0111111111111234567"

const fugitive_family fugitive_families[] = {
    /* Solutions treat L = 1 and 2 apart, and then forget to tidy up. So each comes before a map
     * that covers its manhole, and L = 1 also comes after a larger answer. */
    {1, FUGITIVE_CUT_SHORT, {5, 5}, {5, 5}, {2, 2}, .shapes = DENSE},
    {1, FUGITIVE_CUT_SHORT, {5, 5}, {6, 6}, {7, 7}, "1", "1", {N | W}},
    {1, FUGITIVE_CUT_SHORT, {5, 5}, {5, 5}, {1, 1}, .shapes = DENSE},
    {1, FUGITIVE_CUT_SHORT, {6, 6}, {5, 5}, {8, 8}, "1", "1", {N | W}},
    /* Neighbours open toward the manhole, but never where it opens toward them. */
    {1, FUGITIVE_RANDOM, {5, 5}, {5, 5}, {20, 20}, .shapes = "3", .manhole = "2"},
    {3, FUGITIVE_CUT_SHORT, {5, 5}, {6, 7}, {3, 5}, .shapes = MIXED, .manhole = "245"},
    {3, FUGITIVE_CUT_SHORT, {6, 7}, {5, 5}, {4, 7}, .shapes = MIXED, .manhole = "367"},
    {1, FUGITIVE_RANDOM, {5, 6}, {5, 6}, {20, 20}, .shapes = UNIFORM, .manhole = "1"},

    /* A larger map leaves crosses just past the edges of the smaller ones that follow. */
    {1, FUGITIVE_CUT_SHORT, {9, 9}, {10, 10}, {3, 4}, .shapes = "1", .manhole = "1"},
    {4, FUGITIVE_CUT_SHORT, {5, 6}, {7, 8}, {3, 5}, "1", "1", {S | E, N | W, S | W, N | E}},
    {4, FUGITIVE_CUT_SHORT, {7, 8}, {5, 6}, {4, 6}, DENSE, "1", {S, E, N, W}},

    {14, FUGITIVE_JOINS, {7, 7}, {16, 16}, {19, 19}, .shapes = "0", .manhole = "1"},

    {1, FUGITIVE_CUT_SHORT, {8, 11}, {12, 17}, {8, 14}, .shapes = MIXED},
    {1, FUGITIVE_CUT_SHORT, {12, 17}, {8, 11}, {9, 12}, .shapes = DENSE},
    {1, FUGITIVE_CUT_SHORT, {5, 5}, {50, 50}, {15, 20}, DENSE, NULL, {E}},
    {1, FUGITIVE_CUT_SHORT, {50, 50}, {5, 5}, {15, 20}, DENSE, NULL, {S}},
    {1, FUGITIVE_CUT_SHORT, {30, 39}, {40, 49}, {20, 20}, .shapes = MIXED},
    {4, FUGITIVE_CUT_SHORT, {50, 50}, {50, 50}, {10, 20}, DENSE, "1", {N, W, S, E}},
    {4, FUGITIVE_CUT_SHORT, {50, 50}, {50, 50}, {10, 20}, DENSE, "1", {N | W, N | E, S | W, S | E}},
    {1, FUGITIVE_WIDE, {39, 44}, {45, 50}, {20, 20}, .shapes = "0", .manhole = "1"},
    {1, FUGITIVE_RANDOM, {50, 50}, {50, 50}, {20, 20}, .shapes = "1", .manhole = "1"},
};

/* Found by simulated annealing on the size of the last level. */
/* clang-format off */
const char *const fugitive_quarter[FUGITIVE_QUARTER] = {
    "1333311333311311131",
    "120513200402142411",
    "31611130216231111",
    "1131210111310313",
    "411210103612101",
    "06010411011111",
    "1372111160512",
    "745171261701",
    "72205313111",
    "1111012121",
    "121031116",
    "46010121",
    "1031602",
    "333111",
    "31111",
    "1171",
    "462",
    "11",
    "1",
};
/* clang-format on */
