/* The problem as the judge states it: the input, the question and the answer. */
#include "fugitive/fugitive.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const problem_facts problem = {
    .program = "fugitive",
    .summary = "Solves SWEA 1953: how many cells of a pipe map can be reached within L hours.",
    .noun = "case",
    .opening = "%" PRIu64 "\n",
    .closing = "",
    .label = "#%" PRIu64,
    .forgives_blank_end = true, /* many Java solutions for SWEA end so */
    .repeated_work = "entering a cell again at the same hour",
};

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

problem_case *problem_new(const char *judge, bool fast_paths) {
    problem_case *self = text_need(malloc(sizeof *self));
    (void)judge; /* there is only one */
    *self = (problem_case){.fast_paths = fast_paths, .count = -1};
    memcpy(self->pipes.openings, fugitive_openings, FUGITIVE_SHAPES);
    return self;
}

void problem_free(problem_case *self) {
    grid_buffer_free(&self->shapes);
    grid_spread_free(&self->spread);
    free(self);
}

static bool read_header(problem_case *self, text_reader *reader) {
    long rows = 0, cols = 0, row = 0, col = 0;
    text_skip_lines(reader);
    if (!text_number(reader, &rows, 1, FUGITIVE_SIDE_MAX, "the number of rows 1-%ld") ||
        !text_number(reader, &cols, 1, FUGITIVE_SIDE_MAX, "the number of columns 1-%ld") ||
        !text_number(reader, &row, 0, rows - 1, "the manhole's row 0-%ld") ||
        !text_number(reader, &col, 0, cols - 1, "the manhole's column 0-%ld") ||
        !text_number(reader, &self->hours, 1, FUGITIVE_COUNT_MAX, "the number of hours 1-%ld"))
        return false;
    self->pipes.rows = (int)rows;
    self->pipes.cols = (int)cols;
    self->manhole = (grid_point){(int)row, (int)col};
    return true;
}

static const text_mix_up answers_as_input = {"an input", PROBLEM_ADVICE_ON_ANSWERS};
static const text_mix_up no_count = {
    "T, the number of cases", "that is a case's N M R C L: put T before it, 1 for a single case"};

/* Whether the line is like "#1 5". */
static bool is_answer(text_reader line) {
    long label = 0, cells = 0;
    if (text_peek(&line) != '#' || !isdigit(text_take(&line)))
        return false;
    return text_number(&line, &label, 0, FUGITIVE_COUNT_MAX, "") &&
           text_number(&line, &cells, 0, FUGITIVE_COUNT_MAX, "") && text_line_end(&line, "");
}

/* Whether the line is a case's header, alone or with its whole map. */
static bool is_case(text_reader line) {
    problem_case found = {0};
    if (!read_header(&found, &line))
        return false;
    long shape = 0, cells = 0;
    for (; !text_ends_line(text_skip_blanks(&line)); cells++)
        if (!text_number(&line, &shape, 0, FUGITIVE_SHAPES - 1, ""))
            return false;
    return cells == 0 || cells == (long)found.pipes.rows * found.pipes.cols;
}

/* Skips to the next line that has text, notes if it is an answer, and peeks at it. */
static int skip_to_text(text_reader *reader) {
    const int first = text_skip_lines(reader);
    if (is_answer(text_look_ahead(reader)))
        text_suspect_line(reader, &answers_as_input);
    return first;
}

static bool read_count(problem_case *self, text_reader *reader) {
    static const char expected[] = "the number of cases 0-2147483647";
    const int first = skip_to_text(reader);
    if (first != TEXT_EOF && !isdigit(first) && first != '+' && first != '-') {
        /* A title, copied with the sample. */
        if (!text_line(reader, reader->title, TEXT_WORD_MAX, true, expected))
            return false;
        reader->title_line = reader->lines + 1;
        skip_to_text(reader);
    }
    if (isdigit(text_peek(reader)))
        reader->suspect.mix_up = NULL; /* no answer starts so, and the line above was a title */
    if (is_case(text_look_ahead(reader)))
        text_suspect_line(reader, &no_count);
    if (!text_number(reader, &self->count, 0, FUGITIVE_COUNT_MAX, expected))
        return false;
    self->mid_line = !text_ends_line(text_skip_blanks(reader));
    return true;
}

judge_status problem_next(problem_case *self, text_reader *reader) {
    if (self->count < 0 && !read_count(self, reader))
        return JUDGE_BAD_INPUT;
    if (self->number == self->count)
        return JUDGE_DONE;
    self->number++;
    return JUDGE_CASE;
}

const char *problem_name(const problem_case *self) {
    (void)self;
    return "";
}

/* Reads `count` cells from the current line. */
static bool read_cells(text_reader *reader, unsigned char *shapes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const int digit = text_skip_blanks(reader);
        if (digit < '0' || digit > '7' || !text_ends_word(text_take(reader)))
            return text_fail(reader, "a pipe shape 0-7");
        shapes[i] = (unsigned char)(digit - '0');
    }
    return true;
}

/* Reads a map that follows its header on the same line. */
static bool read_flat_map(problem_case *self, text_reader *reader, unsigned char *shapes,
                          size_t area) {
    const int sixth = text_skip_blanks(reader);
    const bool has_first = read_cells(reader, shapes, 1);
    if (has_first && read_cells(reader, shapes + 1, area - 1)) {
        self->mid_line = self->mid_line && self->number < self->count &&
                         !text_ends_line(text_skip_blanks(reader));
        return self->mid_line || text_line_end(reader, "the end of the map");
    }
    if (self->mid_line || (has_first && (reader->length > 0 || !text_ends_line(text_peek(reader)))))
        return false;
    /* Too few cells for a map, so more likely the header has a number too many. Quote that. */
    if (has_first)
        reader->word[reader->length++] = (char)sixth;
    return text_fail(reader, "the line to end after N M R C L, or to hold the whole map");
}

static bool read_map(problem_case *self, text_reader *reader, unsigned char *shapes) {
    const size_t rows = (size_t)self->pipes.rows;
    const size_t cols = (size_t)self->pipes.cols;
    if (self->mid_line || !text_ends_line(text_skip_blanks(reader)))
        return read_flat_map(self, reader, shapes, rows * cols);
    size_t row = 0;
    for (size_t done = 1; self->fast_paths && done > 0 && row < rows; row += done) {
        text_skip_lines(reader);
        done = fugitive_fast_rows(reader, shapes + row * cols, rows - row, cols);
    }
    for (; row < rows; row++) {
        text_skip_lines(reader);
        if (!read_cells(reader, shapes + row * cols, cols) ||
            !text_line_end(reader, "the end of the row"))
            return false;
    }
    return true;
}

judge_status problem_read(problem_case *self, text_reader *reader) {
    if (!read_header(self, reader))
        return JUDGE_BAD_INPUT;
    const size_t area = (size_t)self->pipes.rows * (size_t)self->pipes.cols;
    unsigned char *shapes = (unsigned char *)grid_buffer_reserve(&self->shapes, area, 1);
    if (!shapes)
        return JUDGE_NO_MEMORY;
    self->pipes.shapes = shapes;
    return read_map(self, reader, shapes) ? JUDGE_CASE : JUDGE_BAD_INPUT;
}

bool problem_solve(problem_case *self) {
    self->answer =
        self->fast_paths ? fugitive_fast_count(&self->pipes, self->manhole, self->hours) : 0;
    if (self->answer > 0)
        return true;
    /* Hour 1 is spent on the manhole. He may also wait, so every cell reached so far counts. */
    const bool done = grid_spread_start(&self->spread, &self->pipes, self->manhole) &&
                      grid_spread_advance(&self->spread, (size_t)self->hours - 1);
    self->answer = self->spread.reached;
    return done;
}

bool problem_answer(const problem_case *self, size_t index, char line[JUDGE_LINE_MAX]) {
    if (index > 0)
        return false;
    line = text_put_number(text_put(line, "#"), self->number);
    line = text_put_number(text_put(line, " "), (long)self->answer);
    text_put(line, "\n");
    return true;
}

bool problem_is_oversize(const problem_case *self) {
    return self->pipes.rows > FUGITIVE_JUDGE_SIDE || self->pipes.cols > FUGITIVE_JUDGE_SIDE ||
           self->hours > FUGITIVE_JUDGE_HOURS;
}

const char *problem_caveat(const problem_case *self) {
    const bool has_pipe =
        self->pipes.shapes[self->manhole.row * self->pipes.cols + self->manhole.col];
    return has_pipe ? NULL : "the manhole is on no pipe, and the judge has no such case";
}

void fugitive_write(const grid_pipes *pipes, grid_point manhole, long hours, text_buffer *text) {
    text_print(text, "%d %d %d %d %ld\n", pipes->rows, pipes->cols, manhole.row, manhole.col,
               hours);
    for (int i = 0; i < pipes->rows * pipes->cols; i++) {
        const char cell[2] = {(char)('0' + pipes->shapes[i]), (i + 1) % pipes->cols ? ' ' : '\n'};
        text_append(text, (text_span){cell, cell + sizeof cell});
    }
}
