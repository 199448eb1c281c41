/* The mazes on the judge's grid that need the largest arrays. */
#include "dmaze/dmaze.h"

enum { SIDE = DMAZE_JUDGE_SIDE, EVERY_TURN = 7, CORNERS = 4 };

/* A sign here is a set: 1 for left, 2 for forward and 4 for right. */
typedef struct {
    const char *name;
    grid_point entrance, goal;
    grid_heading heading;
    int signs[SIDE][SIDE][4];
} maze;

/* clang-format off */
/* The turns of a loop from (1,1) that walks every other corridor once in each direction. Its 287
 * points are the most that a shortest route can have. */
static const char longest_route[] =
    "FRFRLLFRFRLFLRLFLLRFLRLFFRFFRFFFLRFFFRRRLLLFRFRRRLFLLFRRFLLLRLLLFLFFFLRF"
    "LRRRLRLFLRLRRRLFFRFLRFFRLRFFRRLFRLRRFLLRFLLFFRRLFLFRRRLLLFFFLRRRFRFFLRRF"
    "FRFRLRLRRLRLFRLFLFLRLLFRFFRLFRLLFFLRFFRRFRLRLFRRFRLFFLRLLLRLFFLFFLFLLLRR"
    "RLRRLRLFFLLLRRRLRLFFLLLFLFRRFRLLLFLFLFFRFLRFLLLFRLFLLLFLFRLRLLRLLLFFL";

/* The sets for each heading at each point, of a maze whose queue holds 111 moves at once, where
 * every turn gives about 60. Found by simulated annealing. */
static const char widest_queue[SIDE][4 * SIDE + 1] = {
    "321244165075317255755765575642045545",
    "422356277031546765377335576517106273",
    "424574413767742355766127301177211565",
    "661551767051173347026674775137151572",
    "257471217756027132237561271711772550",
    "674174325715520736542721172431716006",
    "602545276562773265552177767477104773",
    "175773175366465617670036277037522176",
    "601775567472557263747650057753002427",
};
/* clang-format on */

static maze with_every_turn(size_t corner) {
    maze self = {"EveryTurnToACorner",
                 {5, 5},
                 {corner & 1 ? SIDE : 1, corner & 2 ? SIDE : 1},
                 (grid_heading)corner,
                 {{{0}}}};
    for (int i = 0; i < SIDE * SIDE * 4; i++)
        self.signs[i / 4 / SIDE][i / 4 % SIDE][i % 4] = EVERY_TURN;
    return self;
}

static maze with_widest_queue(void) {
    maze self = {"WidestQueue", {5, 4}, {1, 1}, GRID_NORTH, {{{0}}}};
    for (int i = 0; i < SIDE * SIDE * 4; i++)
        self.signs[i / 4 / SIDE][i / 4 % SIDE][i % 4] =
            widest_queue[i / 4 / SIDE][i % (4 * SIDE)] - '0';
    return self;
}

static maze with_longest_route(void) {
    maze self = {"LongestRoute", {1, 1}, {1, 1}, GRID_EAST, {{{0}}}};
    grid_point at = self.entrance;
    grid_heading facing = self.heading;
    for (const char *letter = longest_route; *letter; letter++) {
        const int turn = dmaze_letter(DMAZE_TURNS, *letter);
        at = grid_step(at, facing);
        self.signs[at.row - 1][at.col - 1][facing] = 1 << (turn & 3);
        facing = GRID_TURNED(facing, GRID_LEFT + turn);
    }
    return self;
}

/* Leaves out the arrows that lead off the grid, and the line if it then has none. */
static void write_line(const maze *self, grid_point at, judge_text *text) {
    const size_t start = text->length;
    bool has_signs = false;
    judge_print(text, "%d %d", at.row, at.col);
    for (grid_heading facing = GRID_NORTH; facing <= GRID_WEST; facing++) {
        grid_sign sign = 0;
        char arrows[4];
        for (grid_turn turn = GRID_LEFT; turn <= GRID_RIGHT; turn++)
            if (self->signs[at.row - 1][at.col - 1][facing] >> (turn - GRID_LEFT) & 1 &&
                dmaze_on_judge_grid(grid_step(at, GRID_TURNED(facing, turn))))
                sign = grid_sign_add(sign, turn);
        if (sign)
            judge_print(text, " %c%s", DMAZE_HEADINGS[facing], dmaze_arrows(arrows, sign));
        has_signs |= sign != 0;
    }
    judge_print(text, " *\n");
    text->length = has_signs ? text->length : start;
}

bool problem_generate_hardest(size_t index, judge_text *text) {
    if (index > CORNERS + 1)
        return false;
    const maze self = index < CORNERS    ? with_every_turn(index)
                      : index == CORNERS ? with_widest_queue()
                                         : with_longest_route();
    judge_print(text, "%s\n%d %d %c %d %d\n", self.name, self.entrance.row, self.entrance.col,
                DMAZE_HEADINGS[self.heading], self.goal.row, self.goal.col);
    for (int i = 0; i < SIDE * SIDE; i++)
        write_line(&self, (grid_point){i / SIDE + 1, i % SIDE + 1}, text);
    judge_print(text, "0\n");
    return true;
}
