#include "fugitive/format.h"

#include "judge/writer.h"

#include <string.h>

const unsigned char fugitive_openings[FUGITIVE_SHAPES] = {
    0,
    GRID_OPEN_NORTH | GRID_OPEN_EAST | GRID_OPEN_SOUTH | GRID_OPEN_WEST,
    GRID_OPEN_NORTH | GRID_OPEN_SOUTH,
    GRID_OPEN_EAST | GRID_OPEN_WEST,
    GRID_OPEN_NORTH | GRID_OPEN_EAST,
    GRID_OPEN_EAST | GRID_OPEN_SOUTH,
    GRID_OPEN_SOUTH | GRID_OPEN_WEST,
    GRID_OPEN_NORTH | GRID_OPEN_WEST,
};

bool fugitive_read_count(fugitive_case *self, judge_reader *reader) {
    judge_skip_lines(reader);
    if (!judge_number(reader, &self->count, 0, FUGITIVE_COUNT_MAX, "the number of cases 0-%ld"))
        return false;
    self->mid_line = !judge_ends_line(judge_skip_blanks(reader));
    return true;
}

static bool fugitive_read_header(fugitive_case *self, judge_reader *reader) {
    long rows = 0;
    long cols = 0;
    long row = 0;
    long col = 0;
    judge_skip_lines(reader);
    if (!judge_number(reader, &rows, 1, FUGITIVE_SIDE_MAX, "the number of rows 1-%ld") ||
        !judge_number(reader, &cols, 1, FUGITIVE_SIDE_MAX, "the number of columns 1-%ld") ||
        !judge_number(reader, &row, 0, rows - 1, "the manhole's row 0-%ld") ||
        !judge_number(reader, &col, 0, cols - 1, "the manhole's column 0-%ld") ||
        !judge_number(reader, &self->hours, 1, FUGITIVE_COUNT_MAX, "the number of hours 1-%ld"))
        return false;
    self->pipes.rows = (int)rows;
    self->pipes.cols = (int)cols;
    self->manhole.row = (int)row;
    self->manhole.col = (int)col;
    return true;
}

/* Reads `count` cells from the current line. */
static bool fugitive_read_cells(judge_reader *reader, unsigned char *shapes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const int digit = judge_skip_blanks(reader);
        if (digit < '0' || digit > '7' || !judge_ends_word(judge_take(reader)))
            return judge_fail(reader, "a pipe shape 0-7");
        shapes[i] = (unsigned char)(digit - '0');
    }
    return true;
}

static bool fugitive_read_map(fugitive_case *self, judge_reader *reader, unsigned char *shapes) {
    const size_t rows = (size_t)self->pipes.rows;
    const size_t cols = (size_t)self->pipes.cols;
    if (self->mid_line || !judge_ends_line(judge_skip_blanks(reader))) { /* all on one line */
        if (!fugitive_read_cells(reader, shapes, rows * cols))
            return false;
        self->mid_line = self->mid_line && self->number < self->count &&
                         !judge_ends_line(judge_skip_blanks(reader));
        return self->mid_line || judge_line_end(reader, "the end of the map");
    }
    size_t row = 0;
    for (size_t done = 1; self->fast_rows && done > 0 && row < rows; row += done) {
        judge_skip_lines(reader);
        done = self->fast_rows(reader, shapes + row * cols, rows - row, cols);
    }
    for (; row < rows; row++) {
        judge_skip_lines(reader);
        if (!fugitive_read_cells(reader, shapes + row * cols, cols) ||
            !judge_line_end(reader, "the end of the row"))
            return false;
    }
    return true;
}

judge_status fugitive_read(fugitive_case *self, judge_reader *reader) {
    if (self->number == self->count)
        return JUDGE_DONE;
    self->number++;
    if (!fugitive_read_header(self, reader))
        return JUDGE_BAD_INPUT;
    const size_t area = (size_t)self->pipes.rows * (size_t)self->pipes.cols;
    unsigned char *shapes = (unsigned char *)grid_buffer_reserve(&self->shapes, area, 1);
    if (!shapes)
        return JUDGE_NO_MEMORY;
    self->pipes.shapes = shapes;
    memcpy(self->pipes.openings, fugitive_openings, FUGITIVE_SHAPES);
    return fugitive_read_map(self, reader, shapes) ? JUDGE_CASE : JUDGE_BAD_INPUT;
}

bool fugitive_solve(fugitive_case *self) {
    self->answer =
        self->fast_count ? self->fast_count(&self->pipes, self->manhole, self->hours) : 0;
    if (self->answer > 0)
        return true;
    /* Hour 1 is spent on the manhole. He may also wait, so every cell reached so far counts. */
    if (!grid_spread_start(&self->spread, &self->pipes, self->manhole) ||
        !grid_spread_advance(&self->spread, (size_t)self->hours - 1))
        return false;
    self->answer = self->spread.reached;
    return true;
}

bool fugitive_answer(const fugitive_case *self, size_t index, char *line) {
    if (index > 0)
        return false;
    line = judge_put_number(judge_put(line, "#"), self->number);
    line = judge_put_number(judge_put(line, " "), (long)self->answer);
    judge_put(line, "\n");
    return true;
}
