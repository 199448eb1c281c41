/* The kinds of maze that --generate makes, each aimed at a kind of mistake. */
#ifndef DMAZE_FAMILIES_H
#define DMAZE_FAMILIES_H

#include "dmaze/dmaze.h"

typedef enum {
    DMAZE_PATTERN,   /* the walks in `turns`, anywhere on the grid, mirrored or not */
    DMAZE_TRAIL,     /* one random walk of exactly `size` points */
    DMAZE_RANDOM,    /* random signs on a square of side `size` */
    DMAZE_FIRST_OFF, /* signs everywhere, and a first step that leaves the grid */
} dmaze_method;

enum {
    DMAZE_UNUSED = 1,    /* add signs for headings that the walker never has there */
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
static const dmaze_family dmaze_families[PROBLEM_ROUND] = {
    {"OneStep", DMAZE_PATTERN, .turns = ""},
    {"OneStepWithSigns", DMAZE_PATTERN, DMAZE_UNUSED, .turns = "f|"},
    {"NoIntersections", DMAZE_PATTERN, .turns = "f", .twin_of = 1},
    {"ForcedFirstStep", DMAZE_PATTERN, DMAZE_UNUSED, .turns = "LL"},
    {"ThirdArrow", DMAZE_PATTERN, .turns = "L|R|FLR"},

    /* The twins each lack a sign that a solution may still hold from the maze before. */
    {"CrossesItself", DMAZE_PATTERN, DMAZE_CORNER, .turns = "FLLLF"},
    {"StaleSign", DMAZE_PATTERN, DMAZE_CORNER, .turns = "FLLLf", .twin_of = 1},
    {"StaleIntersection", DMAZE_PATTERN, DMAZE_CORNER, .turns = "FLlLF", .twin_of = 2},

    /* Back through the entrance: from the side, in the first heading, and against it. */
    {"PassesEntrance", DMAZE_PATTERN, .turns = "LLLF"},
    {"PassesEntranceAhead", DMAZE_PATTERN, .turns = "LLFLLR"},
    {"PassesEntranceBack", DMAZE_PATTERN, DMAZE_UNUSED, .turns = "FLLLRF"},

    {"EntranceIsGoalN", DMAZE_PATTERN, .turns = "LLL", .heading = 'N'},
    {"EntranceIsGoalE", DMAZE_PATTERN, .turns = "LLFLL", .heading = 'E'},
    {"EntranceIsGoalS", DMAZE_PATTERN, .turns = "FLLLR", .heading = 'S'},
    {"EntranceIsGoalW", DMAZE_PATTERN, DMAZE_UNUSED, .turns = "LLL", .heading = 'W'},
    {"EntranceIsGoalNoWay", DMAZE_PATTERN, .turns = "LLl"},

    /* Twins that differ only in the order of one sign: any fixed order gets one of them wrong. */
    {"Tie", DMAZE_PATTERN, .turns = "LRR|RLL"},
    {"TieReversed", DMAZE_PATTERN, .turns = "RLL|LRR", .twin_of = 1},
    {"TieThatMerges", DMAZE_PATTERN, .turns = "FLFF|LRLF"},
    {"TieThatMergesRev", DMAZE_PATTERN, .turns = "LRLF|FLFF", .twin_of = 1},

    /* Whichever arrow a depth-first search tries first, one of these misleads it. */
    {"DetourAhead", DMAZE_PATTERN, .turns = "FLL|L"},
    {"DetourListedFirst", DMAZE_PATTERN, .turns = "LRR|F"},
    {"DetourListedLast", DMAZE_PATTERN, .turns = "F|LRR"},

    {"SeenArrowFirst", DMAZE_PATTERN, .turns = "FLF|LRL|LRFF"},
    {"CrossesInAllHeadings", DMAZE_PATTERN, .turns = "FLLLFLLLFLLLFF"},

    {"0", DMAZE_RANDOM, .size = 3},
    {"42StartsTheName", DMAZE_RANDOM, .size = 4},
    {"ENDStartsTheName", DMAZE_RANDOM, .size = 4},
    {"NameFinishesWithEND", DMAZE_RANDOM, .size = 5},
    {"NameOf20CharactersXY", DMAZE_RANDOM, .size = 5},
    {"NoRoute", DMAZE_RANDOM, DMAZE_NO_ROUTE, .size = 3},
    {"EntranceIsGoalRandom", DMAZE_RANDOM, DMAZE_LOOP, .size = 4},

    /* Around the line break after each ten points. */
    {"RouteOf10Points", DMAZE_TRAIL, .size = 10},
    {"RouteOf11Points", DMAZE_TRAIL, .size = 11},
    {"RouteOf20Points", DMAZE_TRAIL, .size = 20},
    {"RouteOf21Points", DMAZE_TRAIL, DMAZE_UNUSED, .size = 21},
    {"RouteOf40Points", DMAZE_TRAIL, DMAZE_UNUSED, .size = 40},
    {"Random7x7", DMAZE_RANDOM, .size = 7},
    {"Random9x9", DMAZE_RANDOM, .size = 9},
    {"NoRoute9x9", DMAZE_RANDOM, DMAZE_NO_ROUTE, .size = 9},

    {"SideLoopToFirstStep", DMAZE_PATTERN, .turns = "LLLL|FFFFFRR"},
    /* Longer than a buffer of 81, 100 or 128 points; then more states than a queue of 256. */
    {"RouteOf131Points", DMAZE_TRAIL, .size = 131},
    {"AllTurnsNoRoute", DMAZE_RANDOM, DMAZE_OPEN | DMAZE_NO_ROUTE, .size = 9},
    {"ArrowsOffGridFirst", DMAZE_PATTERN, DMAZE_OFF_GRID | DMAZE_CORNER | DMAZE_UNUSED | DMAZE_OPEN,
     .turns = "FFFFFFFRFFFFFFFRFFFFFFFRFFFFFF"},
    {"ArrowsOffGrid", DMAZE_RANDOM, DMAZE_OPEN | DMAZE_OFF_GRID, .size = 9},
    {"ArrowsOffGridNoRoute", DMAZE_RANDOM, DMAZE_OPEN | DMAZE_OFF_GRID | DMAZE_NO_ROUTE, .size = 9},
    {"FirstStepOffGridN", DMAZE_FIRST_OFF, DMAZE_OPEN | DMAZE_OFF_GRID, .size = 9, .heading = 'N'},
    {"FirstStepOffGridW", DMAZE_FIRST_OFF, DMAZE_OPEN | DMAZE_OFF_GRID, .size = 9, .heading = 'W'},
    {"FirstStepOffGridE", DMAZE_FIRST_OFF, DMAZE_OPEN | DMAZE_OFF_GRID, .size = 9, .heading = 'E'},
    {"FirstStepOffGridS", DMAZE_FIRST_OFF, DMAZE_OPEN | DMAZE_OFF_GRID, .size = 9, .heading = 'S'},
};

#endif
