/* Any shortest route is right, so a route is walked through the maze instead of compared. */
#ifndef DMAZE_WALK_H
#define DMAZE_WALK_H

#include "dmaze/dmaze.h"

/* Begin at the entrance, with `is_ours` set. */
typedef struct {
    const problem_case *current;
    judge_matcher *output;
    const char *next; /* the next maze's name */
    bool skips;       /* whether to pass over lines that are no part of an answer */
    bool passed_next; /* and one of those was the next name */
    char truth[48];   /* ends each verdict */
    size_t points;    /* read so far */
    grid_point at;
    grid_heading facing;
    bool is_ours;
} dmaze_walker;

/* If the walker `skips`, passes any debug lines before the next line of a result. */
void dmaze_skip_to_result(dmaze_walker *self);

/* Reads a marked route, up to its last point. If it is no shortest route, records why and returns
 * false.
 */
bool dmaze_walk(dmaze_walker *self);

#endif
