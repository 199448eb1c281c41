/* Each method makes one attempt at a maze of its family, and is repeated until one fits. */
#include "dmaze/families.h"

#include <ctype.h>
#include <string.h>

enum { SIDE = DMAZE_JUDGE_SIDE };

typedef struct {
    const dmaze_family *family;
    judge_random random;
    problem_case *current; /* holds the entrance, heading and goal, and searches for us */
    grid_sign signs[SIDE + 1][SIDE + 1][4];
} draft;

static grid_point random_point(draft *self, int side) {
    const int row = judge_random_between(&self->random, 1, side);
    return (grid_point){row, judge_random_between(&self->random, 1, side)};
}

static bool is_listed(const draft *self, grid_point at) {
    return memcmp(self->signs[at.row][at.col], (grid_sign[4]){0}, 4) != 0;
}

/* Up to `arrows` turns in random order, less those that the family forbids. */
static grid_sign random_sign(draft *self, grid_point at, grid_heading facing, int arrows) {
    const int flags = self->family->flags;
    grid_sign sign = 0;
    int order[3];
    judge_random_order(&self->random, order, 3);
    for (int i = 0; i < arrows; i++) {
        const grid_turn turn = (grid_turn)(GRID_LEFT + order[i]);
        const grid_point to = grid_step(at, GRID_TURNED(facing, turn));
        if ((flags & DMAZE_OFF_GRID || dmaze_on_judge_grid(to)) &&
            !(flags & DMAZE_NO_ROUTE && grid_same(to, self->current->goal)))
            sign = grid_sign_add(sign, turn);
    }
    return sign;
}

static void add_arrow(draft *self, grid_point at, grid_heading facing, grid_turn turn) {
    grid_sign *sign = &self->signs[at.row][at.col][facing];
    for (grid_turn off = GRID_LEFT; self->family->flags & DMAZE_OFF_GRID && off <= GRID_RIGHT;
         off++)
        if (!dmaze_on_judge_grid(grid_step(at, GRID_TURNED(facing, off))))
            *sign = grid_sign_add(*sign, off);
    *sign = grid_sign_add(*sign, turn);
}

static bool try_pattern(draft *self) {
    bool needs_corner = self->family->flags & DMAZE_CORNER;
    problem_case *current = self->current;
    const char *letters = judge_random_between(&self->random, 0, 1) ? "LFR" : "RFL";
    grid_heading facing = current->heading;
    grid_point at = grid_step(current->entrance, facing);
    for (const char *letter = self->family->turns; *letter && dmaze_on_judge_grid(at); letter++) {
        if (*letter == '|') {
            facing = current->heading;
            at = current->entrance;
        } else {
            const grid_turn turn =
                (grid_turn)(GRID_LEFT + strchr(letters, toupper(*letter)) - letters);
            if (isupper(*letter))
                add_arrow(self, at, facing, turn);
            needs_corner &= !grid_same(at, (grid_point){SIDE, SIDE});
            facing = GRID_TURNED(facing, turn);
        }
        at = grid_step(at, facing);
    }
    current->goal = at;
    return dmaze_on_judge_grid(at) && !needs_corner;
}

/* Moves the entrance one step back along a new one-arrow sign, without touching the goal. */
static bool extend_trail(draft *self) {
    problem_case *current = self->current;
    int order[3];
    judge_random_order(&self->random, order, 3);
    for (int i = 0; i < 3; i++) {
        const grid_turn turn = (grid_turn)(GRID_LEFT + order[i]);
        const grid_turn undone = (grid_turn)(GRID_RIGHT - order[i]); /* its mirror image */
        const grid_heading facing = GRID_TURNED(current->heading, undone);
        const grid_point before = grid_step(current->entrance, grid_opposite(facing));
        grid_sign *sign = &self->signs[current->entrance.row][current->entrance.col][facing];
        if (!*sign && dmaze_on_judge_grid(before) && !grid_same(before, current->goal)) {
            *sign = grid_sign_add(0, turn);
            current->entrance = before;
            current->heading = facing;
            return true;
        }
    }
    return false;
}

/* No sign offers a choice, so the trail is the only route. */
static bool try_trail(draft *self) {
    self->current->goal = grid_step(self->current->entrance, self->current->heading);
    bool fits = dmaze_on_judge_grid(self->current->goal);
    for (int points = 2; fits && points < self->family->size; points++)
        fits = extend_trail(self);
    return fits;
}

static void solve(draft *self) {
    grid_maze_clear(&self->current->maze);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const grid_point at = {i / SIDE + 1, i % SIDE + 1};
        memcpy(text_need(grid_maze_edit(&self->current->maze, at)), self->signs[at.row][at.col], 4);
    }
    if (!problem_solve(self->current))
        text_no_memory();
}

static bool try_random(draft *self) {
    const dmaze_family *family = self->family;
    const grid_route *route = &self->current->route;
    problem_case *current = self->current;
    current->entrance = random_point(self, family->size);
    current->goal =
        family->flags & DMAZE_LOOP ? current->entrance : random_point(self, family->size);
    const bool leaves = !dmaze_on_judge_grid(grid_step(current->entrance, current->heading));
    if (leaves != (family->method == DMAZE_FIRST_OFF) ||
        (grid_same(current->entrance, current->goal) && !(family->flags & DMAZE_LOOP)))
        return false;
    for (int i = 0; i < family->size * family->size * 4; i++) {
        const grid_point at = {i / 4 / family->size + 1, i / 4 % family->size + 1};
        const int arrows =
            family->flags & DMAZE_OPEN ? 3 : judge_random_between(&self->random, 0, 3);
        self->signs[at.row][at.col][i % 4] = random_sign(self, at, (grid_heading)(i % 4), arrows);
    }
    solve(self);
    /* A search that is over at once would test nothing. */
    if (family->flags & DMAZE_NO_ROUTE)
        return route->length == 0 && route->move_count > 4 * (size_t)family->size;
    return leaves || route->length > (size_t)family->size + 1;
}

/* Every heading that the walker really arrives with has its sign, so these change nothing. The goal
 * gets one sign only, which may or may not be for the heading that enters it. */
static void add_unused_signs(draft *self) {
    const problem_case *current = self->current;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const grid_point at = {i / SIDE + 1, i % SIDE + 1};
        const bool all = self->family->flags & DMAZE_OPEN || is_listed(self, at) ||
                         grid_same(at, current->entrance);
        for (grid_heading facing = GRID_NORTH; facing <= GRID_WEST; facing++) {
            grid_sign *sign = &self->signs[at.row][at.col][facing];
            if (!*sign && (all || (grid_same(at, current->goal) && facing == current->heading)))
                *sign = random_sign(self, at, facing, 3);
        }
    }
}

/* The statement promises no order of intersections or signs, so neither do we; but a corner that
 * the route needs is listed last. */
static void print(draft *self, text_buffer *text) {
    const problem_case *current = self->current;
    const bool shuffled =
        !(self->family->flags & DMAZE_CORNER) && judge_random_between(&self->random, 0, 1);
    int points[SIDE * SIDE];
    judge_random_order(&self->random, points, SIDE * SIDE);
    text_print(text, "%s\n%d %d %c %d %d\n", self->family->name, current->entrance.row,
               current->entrance.col, DMAZE_HEADINGS[current->heading], current->goal.row,
               current->goal.col);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int point = shuffled ? points[i] : i;
        const grid_point at = {point / SIDE + 1, point % SIDE + 1};
        int headings[4];
        char arrows[4];
        if (!is_listed(self, at))
            continue;
        judge_random_order(&self->random, headings, 4);
        text_print(text, "%d %d", at.row, at.col);
        for (int j = 0; j < 4; j++)
            if (*dmaze_arrows(arrows, self->signs[at.row][at.col][headings[j]]))
                text_print(text, " %c%s", DMAZE_HEADINGS[headings[j]], arrows);
        text_print(text, " *\n");
    }
    text_print(text, "0\n");
}

void problem_generate(problem_case *current, uint64_t seed, uint64_t index, text_buffer *text) {
    const dmaze_family *family = &dmaze_families[index % PROBLEM_ROUND];
    draft self = {.family = family, .current = current};
    self.random = judge_random_stream(seed, index - (uint64_t)family->twin_of);
    for (bool fits = false; !fits;) {
        memset(self.signs, 0, sizeof self.signs);
        self.current->entrance = random_point(&self, SIDE);
        do
            self.current->heading = (grid_heading)judge_random_between(&self.random, 0, 3);
        while (family->heading && family->heading != DMAZE_HEADINGS[self.current->heading]);
        fits = family->method == DMAZE_PATTERN ? try_pattern(&self)
               : family->method == DMAZE_TRAIL ? try_trail(&self)
                                               : try_random(&self);
    }
    if (family->flags & DMAZE_UNUSED)
        add_unused_signs(&self);
    print(&self, text);
}
