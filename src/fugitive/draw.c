#include "fugitive/fugitive.h"

enum { SIDE_MAX = 64, HOUR_MAX = 99, HOURS_A_LINE = 15 };

/* What fits a screen: columns of a picture, rows and columns of input, and pipes in a list. */
enum { BRIEF_SIDE = 19, SHOWN_ROWS = 16, SHOWN_COLS = 39, PIPES_A_LINE = 7, PIPES_MAX = 70 };

const char *const problem_legend[] = {"@ manhole (hour 1)",
                                      "2 hour of arrival",
                                      "o pipe not reached",
                                      ". no pipe",
                                      "' and , are the two halves of a |",
                                      "two pipes join only where the line between them is whole",
                                      NULL};

/* For each entry of the legend, the characters that call for it. Two are also told another way. */
static const char *const legend_marks[] = {"@", "", "o", ".", "',", "',", NULL};
enum { LEGEND_HOURS = 1 << 1, LEGEND_GAP = 1 << 5 };

typedef struct {
    problem_case *current;
    judge_box box;
    judge_canvas canvas;
    long last_hour; /* the last one that adds a cell */
    size_t totals[HOUR_MAX + 1];
    bool has_gap; /* two cells of a row face each other with only one opening */
} picture;

/* Runs the search again an hour at a time, and calls `visit` for each cell as it is reached. */
static void replay(picture *self, void (*visit)(picture *self, grid_point cell)) {
    grid_spread *spread = &self->current->spread;
    if (!grid_spread_start(spread, &self->current->pipes, self->current->manhole))
        text_no_memory();
    for (self->last_hour = 0; spread->frontier > 0 && self->last_hour < self->current->hours;) {
        if (++self->last_hour <= HOUR_MAX)
            self->totals[self->last_hour] = spread->reached;
        for (size_t i = 0; i < spread->frontier; i++)
            visit(self, grid_spread_frontier(spread, i));
        if (!grid_spread_advance(spread, 1))
            text_no_memory();
    }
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
    judge_canvas_put(canvas, at.row, at.col, open ? "o" : ".");
    if (open & GRID_OPEN_WEST)
        judge_canvas_put(canvas, at.row, at.col - 2, "--");
    if (open & GRID_OPEN_EAST)
        judge_canvas_put(canvas, at.row, at.col + 1, "-");
    if (open & GRID_OPEN_NORTH)
        judge_canvas_put(canvas, at.row - 1, at.col, canvas->text[at.row - 1][at.col] ? "|" : ",");
    if (open & GRID_OPEN_SOUTH)
        judge_canvas_put(canvas, at.row + 1, at.col, "'");
    if (cell.col > self->box.first.col) /* the pipe to the west has been drawn */
        self->has_gap |= !canvas->text[at.row][at.col - 3] != !(open & GRID_OPEN_WEST);
    if (cell.col == self->box.first.col)
        judge_canvas_format(canvas, at.row, 0, "%*d", at.col - 3, cell.row);
    if (cell.row == self->box.first.row && (cell.col < 999 || cell.col % 2 == 0))
        judge_canvas_format(canvas, 0, at.col - 3, "%4d", cell.col); /* four digits would touch */
}

static void draw_hour(picture *self, grid_point cell) {
    const grid_point at = on_canvas(self, cell);
    if (self->last_hour == 1 || self->last_hour > HOUR_MAX)
        judge_canvas_put(&self->canvas, at.row, at.col, self->last_hour == 1 ? "@" : "*");
    else
        judge_canvas_format(&self->canvas, at.row, at.col - 1, "%2ld", self->last_hour);
}

/* What a student compares with the loop of their own search. */
static void print_totals(const picture *self, text_buffer *text) {
    const long shown = self->last_hour < HOUR_MAX ? self->last_hour : HOUR_MAX;
    for (long first = 1; first <= shown; first += HOURS_A_LINE) {
        text_print(text, "hour ");
        for (long hour = first; hour <= shown && hour < first + HOURS_A_LINE; hour++)
            text_print(text, "%5ld", hour);
        text_print(text, "\ntotal");
        for (long hour = first; hour <= shown && hour < first + HOURS_A_LINE; hour++)
            text_print(text, "%5ld", (long)self->totals[hour]);
        text_print(text, "\n");
    }
    if (self->last_hour > HOUR_MAX)
        text_print(text, "* is reached after hour %d\n", HOUR_MAX);
    if (self->last_hour < self->current->hours)
        text_print(text, "nothing new after hour %ld\n", self->last_hour);
    text_print(text, "\n");
}

unsigned problem_draw(problem_case *current, bool brief, text_buffer *text) {
    const grid_pipes *pipes = &current->pipes;
    picture self = {.current = current, .box = {current->manhole, current->manhole}};
    replay(&self, make_room);
    for (int i = 0; brief && i < pipes->rows * pipes->cols; i++)
        if (pipes->shapes[i])
            judge_box_add(&self.box, (grid_point){i / pipes->cols, i % pipes->cols});
    const judge_box box = self.box;
    if (brief &&
        (box.last.row - box.first.row >= BRIEF_SIDE || box.last.col - box.first.col >= BRIEF_SIDE))
        return 0;
    text_print(text, "%d x %d, manhole (%d,%d), L = %ld; rows %d-%d, columns %d-%d\n", pipes->rows,
               pipes->cols, current->manhole.row, current->manhole.col, current->hours,
               box.first.row, box.last.row, box.first.col, box.last.col);
    if (!judge_box_fits(&box, SIDE_MAX, text))
        return 0;
    for (int row = box.first.row; row <= box.last.row; row++)
        for (int col = box.first.col; col <= box.last.col; col++)
            draw_pipe(&self, (grid_point){row, col});
    replay(&self, draw_hour);
    judge_canvas_print(&self.canvas, text);
    if (!brief)
        print_totals(&self, text);
    return judge_canvas_marks(&self.canvas, legend_marks) |
           (self.last_hour > 1 ? LEGEND_HOURS : 0U) | (self.has_gap ? LEGEND_GAP : 0U);
}

void problem_show(const problem_case *current, const char *text, text_buffer *shown) {
    const grid_pipes *pipes = &current->pipes;
    if (pipes->rows <= SHOWN_ROWS && pipes->cols <= SHOWN_COLS) {
        fugitive_write(pipes, current->manhole, current->hours, shown);
        return;
    }
    (void)text; /* it may have the whole map on one line */
    int count = 0;
    for (int i = 0; i < pipes->rows * pipes->cols; i++)
        count += pipes->shapes[i] != 0;
    text_print(shown, "%d %d %d %d %ld\n", pipes->rows, pipes->cols, current->manhole.row,
               current->manhole.col, current->hours);
    text_print(shown,
               count > PIPES_MAX ? "a map of %d pipes, which the saved file holds"
                                 : "all 0, but for these %d, as (row,column)=shape:",
               count);
    for (int i = 0, listed = 0; count <= PIPES_MAX && i < pipes->rows * pipes->cols; i++)
        if (pipes->shapes[i])
            text_print(shown, "%c(%d,%d)=%d", listed++ % PIPES_A_LINE ? ' ' : '\n', i / pipes->cols,
                       i % pipes->cols, pipes->shapes[i]);
    text_print(shown, "\n");
}
