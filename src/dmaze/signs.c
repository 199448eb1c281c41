/* Moves and signs in the judge's words, and the judge's grid. */
#include "dmaze/dmaze.h"

#include <ctype.h>
#include <string.h>

int dmaze_letter(const char *letters, int byte) {
    const char *found = byte > 0 ? strchr(letters, toupper(byte)) : NULL;
    return found ? (int)(found - letters) : -1;
}

bool dmaze_on_judge_grid(grid_point point) {
    return point.row >= 1 && point.row <= DMAZE_JUDGE_SIDE && point.col >= 1 &&
           point.col <= DMAZE_JUDGE_SIDE;
}

bool dmaze_heading_between(grid_point from, grid_point to, grid_heading *heading) {
    for (*heading = GRID_NORTH; *heading < GRID_WEST; ++*heading)
        if (grid_same(grid_step(from, *heading), to))
            return true;
    return grid_same(grid_step(from, GRID_WEST), to);
}

char dmaze_arrow_between(grid_heading facing, grid_heading heading) {
    static const char arrows[4] = {'F', 'R', '\0', 'L'}; /* by quarter turns clockwise */
    return arrows[(4 + heading - facing) % 4];
}

const char *dmaze_arrows(char text[4], grid_sign sign) {
    static const char arrows[] = {[GRID_LEFT] = 'L', [GRID_FORWARD] = 'F', [GRID_RIGHT] = 'R'};
    for (int index = 0; index < 3; index++)
        text[index] = arrows[GRID_SIGN_TURN(sign, index)];
    text[3] = '\0';
    return text;
}

bool dmaze_has_arrow_off_grid(const grid_maze *maze) {
    for (int i = 0; i < DMAZE_JUDGE_SIDE * DMAZE_JUDGE_SIDE * 4; i++) {
        const grid_point at = {i / 4 / DMAZE_JUDGE_SIDE + 1, i / 4 % DMAZE_JUDGE_SIDE + 1};
        const grid_sign sign = grid_maze_sign(maze, at, (grid_heading)(i % 4));
        for (int index = 0; index < 3 && GRID_SIGN_TURN(sign, index) != GRID_NO_TURN; index++)
            if (!dmaze_on_judge_grid(
                    grid_step(at, GRID_TURNED(i % 4, GRID_SIGN_TURN(sign, index)))))
                return true;
    }
    return false;
}

const char *problem_caveat(const problem_case *self) {
    if (dmaze_on_judge_grid(self->entrance) && dmaze_on_judge_grid(self->goal) &&
        dmaze_on_judge_grid(grid_step(self->entrance, self->heading)) &&
        !dmaze_has_arrow_off_grid(&self->maze))
        return NULL;
    return "it leaves the 9 x 9 grid, and UVa's data seems to hold no such maze";
}

bool problem_is_oversize(const problem_case *self) {
    bool fits = dmaze_on_judge_grid(self->goal);
    for (size_t i = 0; fits && i < self->route.move_count; i++)
        fits = dmaze_on_judge_grid(grid_route_move(&self->route, i).from);
    return !fits;
}
