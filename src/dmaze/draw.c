/* The picture numbers moves, not points, so that a route that crosses itself stays readable. */
#include "dmaze/dmaze.h"

#include <stdio.h>
#include <string.h>

enum { SIDE_MAX = 32, STEP_MAX = 99, SIGNS_A_LINE = 6 };

const char *const problem_legend[] = {
    "@ entrance", "G goal", "+ has signs", ". no signs", "arrows are steps, numbered up to 99",
    NULL};

/* For each entry of the legend, the characters that call for it. */
static const char *const legend_marks[] = {"@", "G", "+", ".", "<>^v", NULL};

typedef struct {
    const problem_case *current;
    judge_box box;
    judge_canvas canvas;
    /* When each exit is taken, or 0. There is a margin of one point around the box. */
    unsigned char steps[SIDE_MAX + 2][SIDE_MAX + 2][4];
} picture;

/* A picture shows the route's moves or, with no route, every possible move. */
static size_t move_count(const grid_route *route) {
    return route->length > 0 ? route->length - 1 : route->move_count;
}

static grid_move move_at(const grid_route *route, size_t index) {
    if (route->length == 0)
        return grid_route_move(route, index);
    grid_move move = {route->points[index], GRID_NORTH, index > 0 ? index - 1 : 0};
    dmaze_heading_between(move.from, route->points[index + 1], &move.heading);
    return move;
}

static bool has_signs(const grid_maze *maze, grid_point point) {
    return grid_maze_sign(maze, point, GRID_NORTH) || grid_maze_sign(maze, point, GRID_EAST) ||
           grid_maze_sign(maze, point, GRID_SOUTH) || grid_maze_sign(maze, point, GRID_WEST);
}

/* The moves and the goal; and all the signs, if the maze is a judge's. */
static judge_box frame(const problem_case *current) {
    judge_box box = {current->goal, current->goal};
    for (size_t i = 0; i < move_count(&current->route); i++) {
        const grid_move move = move_at(&current->route, i);
        judge_box_add(&box, move.from);
        if (dmaze_on_judge_grid(grid_step(move.from, move.heading)))
            judge_box_add(&box, grid_step(move.from, move.heading));
    }
    for (int row = 1; dmaze_on_judge_grid(box.last) && row <= DMAZE_JUDGE_SIDE; row++)
        for (int col = 1; col <= DMAZE_JUDGE_SIDE; col++)
            if (has_signs(&current->maze, (grid_point){row, col}))
                judge_box_add(&box, (grid_point){row, col});
    return box;
}

static unsigned char *step_of(picture *self, grid_point from, grid_heading heading) {
    return &self->steps[from.row - self->box.first.row + 1][from.col - self->box.first.col + 1]
                       [heading];
}

static void number_moves(picture *self) {
    const grid_route *route = &self->current->route;
    for (size_t i = 0; i < move_count(route); i++) {
        const grid_move move = move_at(route, i);
        const grid_move parent = move_at(route, move.parent);
        const unsigned char before = *step_of(self, parent.from, parent.heading);
        *step_of(self, move.from, move.heading) = (unsigned char)(before + (before <= STEP_MAX));
    }
}

static grid_point on_canvas(const picture *self, grid_point point) {
    return (grid_point){2 + 2 * (point.row - self->box.first.row),
                        (self->box.last.row < 100 ? 9 : 11) +
                            8 * (point.col - self->box.first.col)};
}

static void draw_move(picture *self, grid_move move) {
    judge_canvas *canvas = &self->canvas;
    const grid_point at = on_canvas(self, move.from);
    const unsigned step = *step_of(self, move.from, move.heading);
    const bool two_way =
        *step_of(self, grid_step(move.from, move.heading), grid_opposite(move.heading));
    char number[4] = "";
    const int digits = step <= STEP_MAX ? sprintf(number, "%u", step) : 0;
    const char *dashes = digits == 0 ? "---" : digits == 1 ? "--" : "-";
    if (move.heading == GRID_NORTH)
        judge_canvas_format(canvas, at.row - 1, at.col - 3, "%2s^", number);
    else if (move.heading == GRID_SOUTH)
        judge_canvas_format(canvas, at.row + 1, at.col + 1, "v%s", number);
    else if (move.heading == GRID_EAST && two_way)
        judge_canvas_format(canvas, at.row, at.col + 5, "%s>", digits ? number : "-");
    else if (move.heading == GRID_EAST)
        judge_canvas_format(canvas, at.row, at.col + 2, "%s%s->", dashes, number);
    else if (two_way)
        judge_canvas_format(canvas, at.row, at.col - (digits == 2 ? 7 : 6), "<%s",
                            digits ? number : "-");
    else
        judge_canvas_format(canvas, at.row, at.col - 6, "<-%s%s", number, dashes);
}

static void draw_point(picture *self, grid_point point) {
    const grid_point at = on_canvas(self, point);
    judge_canvas_put(&self->canvas, at.row, at.col,
                     grid_same(point, self->current->entrance) ? "@"
                     : grid_same(point, self->current->goal)   ? "G"
                     : has_signs(&self->current->maze, point)  ? "+"
                                                               : ".");
    if (point.col == self->box.first.col)
        judge_canvas_format(&self->canvas, at.row, 0, "%d", point.row);
    if (point.row == self->box.first.row)
        judge_canvas_format(&self->canvas, 0, at.col, "%d", point.col);
}

/* Four signs do not fit beside a point, so the ones that the route obeys go in a table. */
static void print_steps(const problem_case *current, text_buffer *text) {
    const grid_route *route = &current->route;
    grid_heading facing = current->heading;
    text_print(text, "step  at       heading  sign  turn\n");
    for (size_t i = 0; i < route->length; i++) {
        const grid_point at = route->points[i];
        char word[32];
        (void)sprintf(word, "(%d,%d)", at.row, at.col);
        text_print(text, "%4ld  %-8s %c        ", (long)i, word, DMAZE_HEADINGS[facing]);
        if (i == 0 || i + 1 == route->length) {
            text_print(text, "-     %s\n", i == 0 ? "entrance" : "goal");
            continue;
        }
        const grid_heading heading = move_at(route, i).heading;
        dmaze_arrows(word, grid_maze_sign(&current->maze, at, facing));
        text_print(text, "%c%-4s %c\n", DMAZE_HEADINGS[facing], word,
                   dmaze_arrow_between(facing, heading));
        facing = heading;
    }
    text_print(text, "\n");
}

/* With no route, the signs are what explains it. */
static void print_signs_met(const problem_case *current, text_buffer *text) {
    const grid_route *route = &current->route;
    text_print(text,
               "This is every possible move, at its earliest step. None enters (%d,%d).\n"
               "The signs met, nearest first; a heading alone is a dead end:",
               current->goal.row, current->goal.col);
    for (size_t i = 0, width = 0; i < route->move_count; i++) {
        const grid_move move = grid_route_move(route, i);
        const grid_point at = grid_step(move.from, move.heading);
        const bool starts_line = i % SIGNS_A_LINE == 0;
        char arrows[4];
        dmaze_arrows(arrows, grid_maze_sign(&current->maze, at, move.heading));
        text_print(text, "%s%*s(%d,%d) %c%s", starts_line ? "\n" : "",
                   starts_line ? 2 : 5 - (int)width, "", at.row, at.col,
                   DMAZE_HEADINGS[move.heading], arrows);
        width = strlen(arrows);
    }
    text_print(text, "\n\n");
}

unsigned problem_draw(problem_case *current, bool brief, text_buffer *text) {
    const grid_route *route = &current->route;
    picture self = {.current = current, .box = frame(current)};
    if (brief && self.box.last.col - self.box.first.col >= DMAZE_JUDGE_SIDE)
        return 0;
    text_print(text, "from (%d,%d) heading %c to (%d,%d): ", current->entrance.row,
               current->entrance.col, DMAZE_HEADINGS[current->heading], current->goal.row,
               current->goal.col);
    if (route->length > 0)
        text_print(text, "%ld step%s\n", (long)route->length - 1, route->length == 2 ? "" : "s");
    else
        text_print(text, "no route\n");
    if (!judge_box_fits(&self.box, SIDE_MAX, text))
        return 0;

    for (int row = self.box.first.row; row <= self.box.last.row; row++)
        for (int col = self.box.first.col; col <= self.box.last.col; col++)
            draw_point(&self, (grid_point){row, col});
    number_moves(&self);
    for (size_t i = 0; i < move_count(route); i++)
        draw_move(&self, move_at(route, i));
    judge_canvas_print(&self.canvas, text);
    if (!brief)
        (route->length > 0 ? print_steps : print_signs_met)(current, text);
    return judge_canvas_marks(&self.canvas, legend_marks);
}

void problem_show(const problem_case *current, const char *text, text_buffer *shown) {
    (void)current; /* a maze is a list already */
    text_append(shown, text_span_of(text));
}
