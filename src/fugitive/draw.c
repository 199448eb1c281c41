#include "fugitive/fugitive.h"
#include "judge/canvas.h"

enum { SIDE_MAX = 64, HOUR_MAX = 99, HOURS_A_LINE = 15 };

const char problem_legend[] =
    "@ manhole (hour 1)   2 hour of arrival   o pipe not reached   . no pipe\n"
    "a line with a gap, or ' or , is a pipe open on one side only: no way through\n";

typedef struct {
    problem_case *current;
    judge_box box;
    judge_canvas canvas;
    long last_hour; /* the last one that adds a cell */
    size_t totals[HOUR_MAX + 1];
} picture;

/* Runs the search again an hour at a time, and calls `visit` for each cell as it is reached. */
static bool replay(picture *self, void (*visit)(picture *self, grid_point cell)) {
    grid_spread *spread = &self->current->spread;
    if (!grid_spread_start(spread, &self->current->pipes, self->current->manhole))
        return false;
    for (self->last_hour = 0; spread->frontier > 0 && self->last_hour < self->current->hours;) {
        if (++self->last_hour <= HOUR_MAX)
            self->totals[self->last_hour] = spread->reached;
        for (size_t i = 0; i < spread->frontier; i++)
            visit(self, grid_spread_frontier(spread, i));
        if (!grid_spread_advance(spread, 1))
            return false;
    }
    return true;
}

/* The neighbours are shown too, since they are why the search stopped. */
static void make_room(picture *self, grid_point cell) {
    const grid_pipes *pipes = &self->current->pipes;
    for (grid_heading side = GRID_NORTH; side <= GRID_WEST; side++) {
        const grid_point next = grid_step(cell, side);
        if (next.row >= 0 && next.row < pipes->rows && next.col >= 0 && next.col < pipes->cols)
            judge_box_add(&self->box, next);
    }
}

static grid_point on_canvas(const picture *self, grid_point cell) {
    return (grid_point){2 + 2 * (cell.row - self->box.first.row),
                        (self->box.last.row < 100 ? 5 : 7) + 4 * (cell.col - self->box.first.col)};
}

static void draw_pipe(picture *self, grid_point cell) {
    const grid_pipes *pipes = &self->current->pipes;
    const unsigned open = pipes->openings[pipes->shapes[cell.row * pipes->cols + cell.col]];
    const grid_point at = on_canvas(self, cell);
    judge_canvas *canvas = &self->canvas;
    judge_canvas_put(canvas, at.row, at.col - 2, "%2s%c%s", open & GRID_OPEN_WEST ? "--" : "",
                     open ? 'o' : '.', open & GRID_OPEN_EAST ? "-" : "");
    if (open & GRID_OPEN_NORTH)
        judge_canvas_put(canvas, at.row - 1, at.col, canvas->text[at.row - 1][at.col] ? "|" : ",");
    if (open & GRID_OPEN_SOUTH)
        judge_canvas_put(canvas, at.row + 1, at.col, "'");
    if (cell.col == self->box.first.col)
        judge_canvas_put(canvas, at.row, 0, "%*d", at.col - 3, cell.row);
    if (cell.row == self->box.first.row && (cell.col < 999 || cell.col % 2 == 0))
        judge_canvas_put(canvas, 0, at.col - 3, "%4d", cell.col); /* four digits would touch */
}

static void draw_hour(picture *self, grid_point cell) {
    const grid_point at = on_canvas(self, cell);
    if (self->last_hour == 1 || self->last_hour > HOUR_MAX)
        judge_canvas_put(&self->canvas, at.row, at.col, self->last_hour == 1 ? "@" : "*");
    else
        judge_canvas_put(&self->canvas, at.row, at.col - 1, "%2ld", self->last_hour);
}

/* What a student compares with the loop of their own search. */
static void print_totals(const picture *self, judge_text *text) {
    const long shown = self->last_hour < HOUR_MAX ? self->last_hour : HOUR_MAX;
    for (long first = 1; first <= shown; first += HOURS_A_LINE) {
        judge_print(text, "hour ");
        for (long hour = first; hour <= shown && hour < first + HOURS_A_LINE; hour++)
            judge_print(text, "%5ld", hour);
        judge_print(text, "\ntotal");
        for (long hour = first; hour <= shown && hour < first + HOURS_A_LINE; hour++)
            judge_print(text, "%5ld", (long)self->totals[hour]);
        judge_print(text, "\n");
    }
    if (self->last_hour > HOUR_MAX)
        judge_print(text, "* is reached after hour %d\n", HOUR_MAX);
    if (self->last_hour < self->current->hours)
        judge_print(text, "nothing new after hour %ld\n", self->last_hour);
    judge_print(text, "\n");
}

void problem_draw(problem_case *current, bool brief, judge_text *text) {
    picture self = {.current = current, .box = {current->manhole, current->manhole}};
    text->failed |= !replay(&self, make_room);
    const judge_box box = self.box;
    judge_print(text, "%d x %d, manhole (%d,%d), L = %ld; rows %d-%d, columns %d-%d\n",
                current->pipes.rows, current->pipes.cols, current->manhole.row,
                current->manhole.col, current->hours, box.first.row, box.last.row, box.first.col,
                box.last.col);
    if (text->failed || !judge_box_fits(&box, SIDE_MAX, text))
        return;
    for (int row = box.first.row; row <= box.last.row; row++)
        for (int col = box.first.col; col <= box.last.col; col++)
            draw_pipe(&self, (grid_point){row, col});
    text->failed |= !replay(&self, draw_hour);
    judge_canvas_print(&self.canvas, text);
    if (!brief)
        print_totals(&self, text);
}
