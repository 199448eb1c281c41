/* What the files of BOJ 6724 and UVa 816 share, beyond judge/problem.h. */
#ifndef DMAZE_DMAZE_H
#define DMAZE_DMAZE_H

#include "grid/route.h"
#include "judge/problem.h"

enum { DMAZE_NAME_MAX = 1024, DMAZE_POINTS_A_LINE = 10, DMAZE_JUDGE_SIDE = 9 };

/* The letters for grid_heading, and for grid_turn from GRID_LEFT on. */
#define DMAZE_HEADINGS "NESW"
#define DMAZE_TURNS "LFR"

/* The one difference between the judges. */
#define DMAZE_BOJ_NO_ROUTE "No solution possible"
#define DMAZE_UVA_NO_ROUTE "No Solution Possible"

struct problem_case {
    bool fast_paths;
    const char *no_route; /* a judge's wording; NULL answers as BOJ does */

    char name[DMAZE_NAME_MAX + 1];
    grid_maze maze;
    grid_point entrance, goal;
    grid_heading heading;

    grid_route route;
};

/* Whether `text` starts with a wording for no route, even a misspelt one. */
bool dmaze_means_no_route(text_span text);

/* Takes a point such as (1,2) off the start of `text`, whatever white space it has. */
bool dmaze_take_point(text_span *text, grid_point *point);

/* Where `byte` stands in `letters`, in either case, or -1. */
int dmaze_letter(const char *letters, int byte);

/* Whether `point` is inside the judge's 9 x 9 grid. */
bool dmaze_on_judge_grid(grid_point point);

/* Whether any arrow inside that grid points out of it. */
bool dmaze_has_arrow_off_grid(const grid_maze *maze);

/* Finds the heading that leads from one point to the other. False if they are not neighbours. */
bool dmaze_heading_between(grid_point from, grid_point to, grid_heading *heading);

/* The arrow, L, F or R, that turns `facing` into `heading`; '\0' if that is turning back. */
char dmaze_arrow_between(grid_heading facing, grid_heading heading);

/* Writes a sign's arrows into `text`, and returns `text`. */
const char *dmaze_arrows(char text[4], grid_sign sign);

/* Reads intersections for as long as each is a whole line in the reader's buffer, written as the
 * judges write it. Looks up to 16 bytes past the buffer's end. False if memory runs out. */
bool dmaze_fast_signs(text_reader *reader, grid_maze *maze);

#endif
