/* BOJ 6724 and UVa 816 as the judges state them: the input, the question and the answer. */
#ifndef DMAZE_FORMAT_H
#define DMAZE_FORMAT_H

#include "grid/route.h"
#include "judge/reader.h"

enum { DMAZE_NAME_MAX = 1024, DMAZE_POINTS_A_LINE = 10 };

/* The letters for grid_heading, and for grid_turn from GRID_LEFT on. */
#define DMAZE_HEADINGS "NESW"
#define DMAZE_TURNS "LFR"

/* The one difference between the judges. */
#define DMAZE_BOJ_NO_ROUTE "No solution possible"
#define DMAZE_UVA_NO_ROUTE "No Solution Possible"

/* The current maze. Begin with all zeros, and reuse it for a whole input. */
typedef struct {
    /* An optional shortcut for the parser; see fast.h. */
    bool (*fast_signs)(judge_reader *reader, grid_maze *maze);
    const char *no_route; /* a judge's wording; NULL answers as BOJ does */

    char name[DMAZE_NAME_MAX + 1];
    grid_maze maze;
    grid_point entrance, goal;
    grid_heading heading;

    grid_route route;
} dmaze_case;

/* Reads the next maze, up to the end of its last line. */
judge_status dmaze_read(dmaze_case *self, judge_reader *reader);

/* Searches the maze just read. False if memory runs out. */
bool dmaze_solve(dmaze_case *self);

/* Writes line `index` of a solved maze's answer into JUDGE_LINE_MAX bytes. False past the last. */
bool dmaze_answer(const dmaze_case *self, size_t index, char *line);

#endif
