/* Smaller versions of a maze: a shorter part of its route, fewer arrows, a plain name. They are
 * made from its text, as the order of the lines may be what trips a solution. */
#include "dmaze/dmaze.h"

#include <stdlib.h>
#include <string.h>

static const char plain_name[] = "Maze";

typedef struct {
    const problem_case *maze;
    judge_trial *trial;
    const char *name;
    int first, last;     /* the points of the route that serve as entrance and goal */
    const char *signs;   /* the text of the intersections */
    unsigned char *kept; /* for each byte of that text; only arrows are ever kept */
    bool stays_on_grid;  /* leave out the arrows that lead off the judge's grid */
} draft;

static bool is_kept(const draft *self, grid_point at, char heading, const char *arrow) {
    if (self->kept[arrow - self->signs] != JUDGE_KEPT)
        return false;
    const int way = dmaze_letter(DMAZE_HEADINGS, heading);
    const int turn = GRID_LEFT + dmaze_letter(DMAZE_TURNS, *arrow);
    return !self->stays_on_grid || dmaze_on_judge_grid(grid_step(at, GRID_TURNED(way, turn)));
}

/* Leaves out each sign that has lost its arrows, and each intersection that has lost its signs. */
static void write_signs(const draft *self, judge_text *text) {
    char *next = NULL;
    for (long row = strtol(self->signs, &next, 10); row != 0; row = strtol(next + 1, &next, 10)) {
        const grid_point at = {(int)row, (int)strtol(next, &next, 10)};
        const size_t before = text->length;
        bool has_arrows = false;
        judge_print(text, "%d %d", at.row, at.col);
        for (const char *heading = next, *written = NULL; *next != '*'; next++) {
            if (dmaze_letter(DMAZE_HEADINGS, *next) >= 0) {
                heading = next;
            } else if (is_kept(self, at, *heading, next)) {
                if (written != heading)
                    judge_print(text, " %c", *heading);
                judge_append(text, next, 1);
                written = heading;
                has_arrows = true;
            }
        }
        if (has_arrows)
            judge_print(text, " *\n");
        else
            text->length = before;
    }
    judge_print(text, "0\n");
}

static bool test(void *context) {
    const draft *self = context;
    const problem_case *maze = self->maze;
    grid_point entrance = maze->entrance, goal = maze->goal;
    grid_heading heading = maze->heading;
    if (maze->route.length > 0) {
        entrance = maze->route.points[self->first];
        goal = maze->route.points[self->last];
        dmaze_heading_between(entrance, maze->route.points[self->first + 1], &heading);
    }
    if (grid_same(entrance, goal) && !grid_same(maze->entrance, maze->goal))
        return false; /* a loop is a trap of its own, and might hide the one that we have */
    judge_print(&self->trial->text, "%s\n%d %d %c %d %d\n", self->name, entrance.row, entrance.col,
                DMAZE_HEADINGS[heading], goal.row, goal.col);
    write_signs(self, &self->trial->text);
    return self->trial->still_fails(self->trial);
}

void problem_shrink(const problem_case *current, const char *text, judge_trial *trial) {
    const char *signs = strchr(text, '\n');
    for (int word = 0; word < 5; word++) /* past the entrance and the goal */
        signs = strpbrk(signs + 1, " \n");
    const size_t length = strlen(signs);
    draft self = {current, trial,          current->name, 0, (int)current->route.length - 1,
                  signs,   malloc(length), false};
    const judge_shrinker shrinker = {trial, test, &self};
    trial->text.failed |= !self.kept;
    if (!self.kept)
        return;
    for (size_t i = 0; i < length; i++)
        self.kept[i] = dmaze_letter(DMAZE_TURNS, signs[i]) >= 0 ? JUDGE_KEPT : JUDGE_GONE;
    /* A failure that remains without those arrows is one that the judge may meet. */
    self.stays_on_grid = dmaze_has_arrow_off_grid(&current->maze);
    self.stays_on_grid = self.stays_on_grid && test(&self);
    self.name = plain_name;
    if (strcmp(current->name, plain_name) != 0 && !test(&self))
        self.name = current->name;
    if (current->route.length > 0) {
        judge_move_toward(&shrinker, &self.last, 1);
        judge_move_toward(&shrinker, &self.first, self.last - 1);
    }
    judge_leave_out(&shrinker, self.kept, length);
    free(self.kept);
}
