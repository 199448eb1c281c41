/* Smaller versions of a maze: a shorter part of its route, fewer arrows, a plain name, lines in
 * order. They are made from its text, as the order of the lines may be what trips a solution. */
#include "dmaze/dmaze.h"

#include <stdlib.h>
#include <string.h>

/* One intersection's line: its point, and the signs that follow, up to the *. */
typedef struct {
    grid_point at;
    const char *signs;
} listing;

typedef struct {
    const problem_case *maze;
    const judge_trial *trial;
    const char *name;
    int first, last; /* the points of the route that serve as entrance and goal */
    listing *lines;
    size_t count;
    const char *text;
    unsigned char *kept; /* for each byte of the text; only arrows are ever kept */
    bool stays_on_grid;  /* leave out the arrows that lead off the judge's grid */
} draft;

static size_t list_lines(const char *text, grid_buffer *lines) {
    char *next = strchr(text, '\n');
    size_t count = 0;
    for (int word = 0; word < 5; word++) /* past the entrance and the goal */
        next = strpbrk(next + 1, " \n");
    for (int row; (row = (int)strtol(next, &next, 10)) != 0; next = strchr(next, '*') + 1) {
        listing *list = text_need(grid_buffer_reserve(lines, count + 1, sizeof *list));
        list[count].at = (grid_point){row, (int)strtol(next, &next, 10)};
        list[count++].signs = next;
    }
    return count;
}

static bool is_kept(const draft *self, grid_point at, char heading, const char *arrow) {
    if (self->kept[arrow - self->text] != JUDGE_KEPT)
        return false;
    const int way = dmaze_letter(DMAZE_HEADINGS, heading);
    const int turn = GRID_LEFT + dmaze_letter(DMAZE_TURNS, *arrow);
    return !self->stays_on_grid || dmaze_on_judge_grid(grid_step(at, GRID_TURNED(way, turn)));
}

/* Leaves out each sign that has lost its arrows, and the line if it has lost its signs. */
static void write_line(const draft *self, listing line, text_buffer *text) {
    const char *written = NULL;
    for (const char *at = line.signs, *heading = at; *at != '*'; at++) {
        if (dmaze_letter(DMAZE_HEADINGS, *at) >= 0) {
            heading = at;
        } else if (is_kept(self, line.at, *heading, at)) {
            if (!written)
                text_print(text, "%d %d", line.at.row, line.at.col);
            if (written != heading)
                text_print(text, " %c", *heading);
            text_print(text, "%c", *at);
            written = heading;
        }
    }
    if (written)
        text_print(text, " *\n");
}

static bool test(void *context) {
    const draft *self = context;
    const problem_case *maze = self->maze;
    grid_point entrance = maze->entrance, goal = maze->goal;
    grid_heading heading = maze->heading;
    text_buffer text = {0};
    if (maze->route.length > 0) {
        entrance = maze->route.points[self->first];
        goal = maze->route.points[self->last];
        dmaze_heading_between(entrance, maze->route.points[self->first + 1], &heading);
    }
    if (grid_same(entrance, goal) && !grid_same(maze->entrance, maze->goal))
        return false; /* a loop is a trap of its own, and might hide the one that we have */
    text_print(&text, "%s\n%d %d %c %d %d\n", self->name, entrance.row, entrance.col,
               DMAZE_HEADINGS[heading], goal.row, goal.col);
    for (size_t i = 0; i < self->count; i++)
        write_line(self, self->lines[i], &text);
    text_print(&text, "0\n");
    return judge_offer(self->trial, &text);
}

static int as_listed(const void *a, const void *b) {
    const listing *first = a, *second = b;
    return (first->signs > second->signs) - (first->signs < second->signs);
}

static int by_place(const void *a, const void *b) {
    const grid_point first = ((const listing *)a)->at, second = ((const listing *)b)->at;
    return first.row != second.row   ? first.row - second.row
           : first.col != second.col ? first.col - second.col
                                     : as_listed(a, b);
}

void problem_shrink(const problem_case *current, const char *text, const judge_trial *trial) {
    const size_t length = strlen(text);
    grid_buffer lines = {0};
    draft self = {current, trial, current->name, 0, (int)current->route.length - 1, .text = text};
    const judge_shrinker shrinker = {trial, test, &self};
    self.count = list_lines(text, &lines);
    self.lines = lines.items;
    self.kept = memset(text_need(malloc(length)), JUDGE_GONE, length);
    for (size_t i = strlen(current->name); i < length; i++)
        if (dmaze_letter(DMAZE_TURNS, text[i]) >= 0)
            self.kept[i] = JUDGE_KEPT;

    /* A failure that remains without those arrows is one that the judge may meet. */
    self.stays_on_grid = dmaze_has_arrow_off_grid(&current->maze);
    self.stays_on_grid = self.stays_on_grid && test(&self);
    self.name = problem.plain_name;
    if (!test(&self))
        self.name = current->name;
    if (self.count > 1) {
        qsort(self.lines, self.count, sizeof *self.lines, by_place);
        if (!test(&self))
            qsort(self.lines, self.count, sizeof *self.lines, as_listed);
    }
    if (current->route.length > 0) {
        judge_move_toward(&shrinker, &self.last, 1);
        judge_move_toward(&shrinker, &self.first, self.last - 1);
    }
    judge_leave_out(&shrinker, self.kept, length);
    free(self.kept);
    grid_buffer_free(&lines);
}
