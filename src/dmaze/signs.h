/* Moves and signs in the judge's words, for the modes that explain or write a maze. */
#ifndef DMAZE_SIGNS_H
#define DMAZE_SIGNS_H

#include "dmaze/format.h"

enum { DMAZE_JUDGE_SIDE = 9 };

/* Whether `point` is inside the judge's 9 x 9 grid. */
bool dmaze_on_judge_grid(grid_point point);

/* Finds the heading that leads from one point to the other. False if they are not neighbours. */
bool dmaze_heading_between(grid_point from, grid_point to, grid_heading *heading);

/* The arrow, L, F or R, that turns `facing` into `heading`; '\0' if that is turning back. */
char dmaze_arrow_between(grid_heading facing, grid_heading heading);

/* Writes a sign's arrows into `text`, and returns `text`. */
const char *dmaze_arrows(char text[4], grid_sign sign);

#endif
