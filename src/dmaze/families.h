/* The kinds of maze that --generate makes, each aimed at a kind of mistake. */
#ifndef DMAZE_FAMILIES_H
#define DMAZE_FAMILIES_H

#include "cli/problem.h"

typedef enum {
    DMAZE_PATTERN,   /* the walks in `turns`, anywhere on the grid, mirrored or not */
    DMAZE_TRAIL,     /* one random walk of exactly `size` points */
    DMAZE_RANDOM,    /* random signs on a square of side `size` */
    DMAZE_FIRST_OFF, /* signs everywhere, and a first step that leaves the grid */
} dmaze_method;

enum {
    DMAZE_DECOYS = 1,    /* add signs for headings that the walker never has there */
    DMAZE_OPEN = 2,      /* every point has signs, and each random one allows every turn */
    DMAZE_NO_ROUTE = 4,  /* no arrow leads to the goal */
    DMAZE_LOOP = 8,      /* entrance = goal */
    DMAZE_OFF_GRID = 16, /* arrows may leave the grid; in a pattern, those come first */
    DMAZE_CORNER = 32,   /* the pattern turns at (9,9), which off-by-one loops miss */
};

typedef struct {
    const char *name;
    dmaze_method method;
    int flags;
    /* Each walk's turns after the first step, with | between walks. The last walk ends at the
     * goal. A lower-case turn is made, but gets no sign. */
    const char *turns;
    int size;
    char heading; /* N, E, S or W; 0 for any */
    int twin_of;  /* lie exactly where the maze this many before does */
} dmaze_family;

/* Small and readable first; last, the ones that make a solution crash or stall. */
extern const dmaze_family dmaze_families[CLI_ROUND];

#endif
