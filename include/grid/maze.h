/* A maze of signs: at each point, the turns allowed depend on the heading you arrive with.
 * It declares no size. Memory follows where the signs are, not how large their coordinates get. */
#ifndef GRID_MAZE_H
#define GRID_MAZE_H

#include "grid/buffer.h"
#include "grid/compass.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Signs stand at rows and columns from 0 to this. */
enum { GRID_MAZE_MAX = 4096 };

typedef enum { GRID_NO_TURN, GRID_LEFT, GRID_FORWARD, GRID_RIGHT } grid_turn; /* turn by -1, 0, 1 */

/* The turns allowed, in order and all different. 0 is a dead end. */
typedef unsigned char grid_sign; /* up to three turns, two bits each, the first lowest */

/* The sign's turn number `index`, from 0 to 2, or GRID_NO_TURN past its last. O(1). */
#define GRID_SIGN_TURN(sign, index) ((grid_turn)(((sign) >> (2 * (index))) & 3))

/* The heading after `turn`. GRID_NO_TURN gives the opposite one, but grid_opposite says that
 * more plainly. O(1). */
#define GRID_TURNED(heading, turn) ((grid_heading)(((int)(heading) + (int)(turn) + 2) & 3))

/* A judge's maze fits in a fixed table of this many rows and columns, from (0,0). */
enum { GRID_CORNER = 12 }; /* private */

/* All zeros is a maze with no signs. The fields are private.
 * It owns memory, so it must not be copied. */
typedef struct {
    unsigned corner[GRID_CORNER][GRID_CORNER]; /* each intersection's number, from 1 */
    unsigned **beyond;                         /* the same for all other points */
    grid_buffer list;                          /* the intersections, in that order */
    unsigned count;
} grid_maze;

/* `sign` with `turn` listed last, or unchanged if it lists that turn already. O(1). */
grid_sign grid_sign_add(grid_sign sign, grid_turn turn);

/* The four signs at `at`, indexed by the walker's heading, for the caller to change. The pointer
 * lasts until the maze is next edited, cleared or freed. Requires coordinates from 0 to
 * GRID_MAZE_MAX. Returns NULL, keeping every sign, if memory runs out. Amortised O(1). */
grid_sign *grid_maze_edit(grid_maze *maze, grid_point at);

/* The sign seen on arriving at any point `at` with `heading`; 0 if there is none. O(1). */
grid_sign grid_maze_sign(const grid_maze *maze, grid_point at, grid_heading heading);

/* Removes every sign and keeps the memory for the next maze. O(points edited). */
void grid_maze_clear(grid_maze *maze);

/* Releases the memory and leaves a maze with no signs. O(1). */
void grid_maze_free(grid_maze *maze);

#ifdef __cplusplus
}
#endif
#endif
