/* The kinds of map that --generate makes, each aimed at a kind of mistake. */
#ifndef FUGITIVE_FAMILIES_H
#define FUGITIVE_FAMILIES_H

#include "cli/problem.h"

typedef enum {
    FUGITIVE_CUT_SHORT, /* random, and one more hour would reach more */
    FUGITIVE_RANDOM,    /* random, and the search may run out of cells */
    FUGITIVE_JOINS,     /* one shape meets every shape, on three of its sides */
    FUGITIVE_WIDE       /* FUGITIVE_QUARTER, turned four ways */
} fugitive_method;

typedef struct {
    int low, high;
} fugitive_range;

typedef struct {
    int repeat; /* the repeats of all families add up to CLI_ROUND */
    fugitive_method method;
    fugitive_range rows, cols, hours;
    const char *shapes;  /* to pick cells from; a shape listed twice is twice as likely */
    const char *manhole; /* its shape in each repeat, in rotation; NULL for any pipe */
    int edges[4]; /* for each repeat, the GRID_OPEN_ sides of the map that the manhole is on */
} fugitive_family;

/* Small and readable first; last, the ones that make a solution crash or stall. */
extern const fugitive_family fugitive_families[];

/* The north-east quarter of a map in which 268 cells are first reached at hour 20, where open
 * ground has 76. Row i lies i rows north of the manhole, and starts one column east of it. */
enum { FUGITIVE_QUARTER = 19 };
extern const char *const fugitive_quarter[FUGITIVE_QUARTER];

#endif
