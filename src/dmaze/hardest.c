/* The mazes on the judge's grid that need the largest arrays. */
#include "dmaze/dmaze.h"

#include <string.h>

enum { SIDE = DMAZE_JUDGE_SIDE, CORNERS = 4 };

/* A sign here is a digit that stands for a set: 1 for left, 2 for forward and 4 for right. */
typedef struct {
    const char *name;
    grid_point entrance, goal;
    grid_heading heading;
    unsigned barred;                /* a bit for each heading in which no arrow enters the goal */
    char signs[SIDE][4 * SIDE + 1]; /* for each heading at each point */
} maze;

/* clang-format off */
/* The turns of a loop from (1,1) that walks every other corridor once in each direction. Its 287
 * points are the most that a shortest route can have. */
static const char longest_route[] =
    "FRFRLLFRFRLFLRLFLLRFLRLFFRFFRFFFLRFFFRRRLLLFRFRRRLFLLFRRFLLLRLLLFLFFFLRF"
    "LRRRLRLFLRLRRRLFFRFLRFFRLRFFRRLFRLRRFLLRFLLFFRRLFLFRRRLLLFFFLRRRFRFFLRRF"
    "FRFRLRLRRLRLFRLFLFLRLLFRFFRLFRLLFFLRFFRRFRLRLFRRFRLFFLRLLLRLFFLFFLFLLLRR"
    "RLRRLRLFFLLLRRRLRLFFLLLFLFRRFRLLLFLFLFFRFLRFLLLFRLFLLLFLFRLRLLRLLLFFL";

/* The signs of a maze whose queue holds 111 moves at once, where every turn gives 64. It is the
 * widest that simulated annealing found. */
static const char widest_queue[SIDE][4 * SIDE + 1] = {
    "000040025001100050015400160002001400",
    "400150057001400700177001170017002060",
    "400570013600700100746003301170201500",
    "001500367001170007026060074017000540",
    "203070012450026032205500001701700540",
    "600130301700020736000320170020702000",
    "400540266060070200550170360017000500",
    "001500170360060603600036017005500160",
    "001400160050015000540050015003000000",
};

/* A ring that is too small loses moves, which shows only if the route needs one of them. With these
 * goals, each entered in one heading only, it does for every ring of 20 to 110 slots. */
static const struct {
    grid_point at;
    grid_heading heading;
} narrow_goals[] = {{{7, 4}, GRID_NORTH}, {{1, 2}, GRID_NORTH}, {{7, 4}, GRID_SOUTH},
                    {{1, 1}, GRID_WEST}, {{8, 6}, GRID_EAST}};
enum { GOALS = sizeof narrow_goals / sizeof *narrow_goals };
/* clang-format on */

static maze with_every_turn(size_t corner) {
    const grid_point goal = {corner & 1 ? SIDE : 1, corner & 2 ? SIDE : 1};
    maze self = {"EveryTurnToACorner", {5, 5}, goal, .heading = (grid_heading)corner};
    memset(self.signs, '7', sizeof self.signs);
    return self;
}

static maze with_widest_queue(size_t index) {
    maze self = {"WidestQueue", {5, 4}, narrow_goals[index].at, .heading = GRID_NORTH};
    self.barred = ~(1U << narrow_goals[index].heading);
    memcpy(self.signs, widest_queue, sizeof self.signs);
    return self;
}

static maze with_longest_route(void) {
    maze self = {"LongestRoute", {1, 1}, {1, 1}, .heading = GRID_EAST};
    grid_point at = self.entrance;
    grid_heading facing = self.heading;
    /* NOLINTNEXTLINE(bugprone-suspicious-memset-usage): signs are digits here */
    memset(self.signs, '0', sizeof self.signs);
    for (const char *letter = longest_route; *letter; letter++) {
        const int turn = dmaze_letter(DMAZE_TURNS, *letter);
        at = grid_step(at, facing);
        self.signs[at.row - 1][4 * (at.col - 1) + (int)facing] = "124"[turn];
        facing = GRID_TURNED(facing, GRID_LEFT + turn);
    }
    return self;
}

/* Leaves out the arrows that are barred or lead off the grid, and the line if it then has none. */
static void write_line(const maze *self, grid_point at, text_buffer *text) {
    const size_t start = text->length;
    bool has_signs = false;
    text_print(text, "%d %d", at.row, at.col);
    for (grid_heading facing = GRID_NORTH; facing <= GRID_WEST; facing++) {
        const int set = self->signs[at.row - 1][4 * (at.col - 1) + (int)facing] - '0';
        grid_sign sign = 0;
        char arrows[4];
        for (grid_turn turn = GRID_LEFT; turn <= GRID_RIGHT; turn++) {
            const grid_point to = grid_step(at, GRID_TURNED(facing, turn));
            if (set >> (turn - GRID_LEFT) & 1 && dmaze_on_judge_grid(to) &&
                !(grid_same(to, self->goal) && self->barred >> GRID_TURNED(facing, turn) & 1))
                sign = grid_sign_add(sign, turn);
        }
        if (sign)
            text_print(text, " %c%s", DMAZE_HEADINGS[facing], dmaze_arrows(arrows, sign));
        has_signs |= sign != 0;
    }
    text_print(text, " *\n");
    text->length = has_signs ? text->length : start;
}

bool problem_generate_hardest(size_t index, text_buffer *text) {
    if (index > CORNERS + GOALS)
        return false;
    const maze self = index < CORNERS           ? with_every_turn(index)
                      : index < CORNERS + GOALS ? with_widest_queue(index - CORNERS)
                                                : with_longest_route();
    text_print(text, "%s\n%d %d %c %d %d\n", self.name, self.entrance.row, self.entrance.col,
               DMAZE_HEADINGS[self.heading], self.goal.row, self.goal.col);
    for (int i = 0; i < SIDE * SIDE; i++)
        write_line(&self, (grid_point){i / SIDE + 1, i % SIDE + 1}, text);
    text_print(text, "0\n");
    return true;
}
