/* Smaller versions of a case: fewer hours, a smaller map, a nearer manhole, fewer pipes. */
#include "fugitive/fugitive.h"

#include <stdlib.h>
#include <string.h>

enum { JUDGE_SIDE_MIN = 5 };

typedef struct {
    const grid_pipes *map;
    const judge_trial *trial;
    grid_point first, last; /* the corners of the part that stays */
    grid_point manhole;
    int hours;
    unsigned char *kept;   /* for each cell of the map */
    unsigned char *shapes; /* room for the version to try */
} draft;

static int least(int a, int b) {
    return a < b ? a : b;
}

static bool is_pipe(const draft *self, grid_point at) {
    return at.row >= self->first.row && at.row <= self->last.row && at.col >= self->first.col &&
           at.col <= self->last.col && self->map->shapes[at.row * self->map->cols + at.col] != 0;
}

static bool test(void *context) {
    const draft *self = context;
    const grid_point first = self->first;
    const grid_pipes part = {
        self->last.row - first.row + 1, self->last.col - first.col + 1, self->shapes, {0}};
    for (int i = 0; i < part.rows * part.cols; i++) {
        const grid_point at = {first.row + i / part.cols, first.col + i % part.cols};
        const int cell = at.row * self->map->cols + at.col;
        const bool stays = self->kept[cell] == JUDGE_KEPT || grid_same(at, self->manhole);
        self->shapes[i] = stays ? self->map->shapes[cell] : 0;
    }
    const grid_point manhole = {self->manhole.row - first.row, self->manhole.col - first.col};
    text_buffer text = {0};
    fugitive_write(&part, manhole, self->hours, &text);
    return judge_offer(self->trial, &text);
}

/* Cuts rows or columns off both ends, keeping the manhole and the judge's least size. */
static void crop(const judge_shrinker *shrinker, int *first, int *last, int manhole) {
    const int span = least(*last - *first, JUDGE_SIDE_MIN - 1);
    judge_move_toward(shrinker, last, manhole > *first + span ? manhole : *first + span);
    judge_move_toward(shrinker, first, least(manhole, *last - span));
}

/* Starts an hour later, on a neighbouring pipe. */
static bool move_manhole(draft *self) {
    const draft before = *self;
    for (grid_heading side = GRID_NORTH; side <= GRID_WEST; side++) {
        self->manhole = grid_step(before.manhole, side);
        self->hours = before.hours - 1;
        if (self->hours > 0 && is_pipe(self, self->manhole) && test(self))
            return true;
    }
    *self = before;
    return false;
}

void problem_shrink(const problem_case *current, const char *text, const judge_trial *trial) {
    const grid_pipes *map = &current->pipes;
    const size_t area = (size_t)map->rows * (size_t)map->cols;
    (void)text; /* the map says it all */
    draft self = {map, trial, .manhole = current->manhole, .hours = (int)current->hours};
    const judge_shrinker shrinker = {trial, test, &self};
    self.last = (grid_point){map->rows - 1, map->cols - 1};
    self.kept = memset(text_need(malloc(area)), JUDGE_KEPT, area);
    self.shapes = text_need(malloc(area));
    judge_move_toward(&shrinker, &self.hours, 1);
    while (move_manhole(&self))
        continue;
    crop(&shrinker, &self.first.row, &self.last.row, self.manhole.row);
    crop(&shrinker, &self.first.col, &self.last.col, self.manhole.col);
    for (int i = 0; i < (int)area; i++) {
        const grid_point at = {i / map->cols, i % map->cols};
        self.kept[i] = is_pipe(&self, at) && !grid_same(at, self.manhole) ? JUDGE_KEPT : JUDGE_GONE;
    }
    judge_leave_out(&shrinker, self.kept, area);
    free(self.kept);
    free(self.shapes);
}
