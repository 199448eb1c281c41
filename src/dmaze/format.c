/* The problem as the judges state it: the input, the question and the answer. */
#include "dmaze/dmaze.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const problem_facts problem = {
    .program = "dmaze",
    .summary = "Solves BOJ 6724 and UVa 816: the shortest route through a maze of signs.",
    .noun = "maze",
    .judges = (const char *const[]){"boj", "uva", NULL},
    .opening = "",
    .closing = "END\n",
    .line_rule = "write ten points to a line",
    .newline_judge = "uva",
    .newline_note = "the output has no final newline, which UVa's rules require",
    .plain_name = "Maze",
    .endless_loop = "parents that form a loop, which tracing the route back never leaves",
    .repeated_work = "entering a point again with the same heading",
};

problem_case *problem_new(const char *judge, bool fast_paths) {
    problem_case *self = text_need(malloc(sizeof *self));
    *self = (problem_case){.fast_paths = fast_paths};
    if (judge)
        self->no_route = strcmp(judge, "uva") == 0 ? DMAZE_UVA_NO_ROUTE : DMAZE_BOJ_NO_ROUTE;
    return self;
}

void problem_free(problem_case *self) {
    grid_maze_free(&self->maze);
    grid_route_free(&self->route);
    free(self);
}

static bool read_coordinate(text_reader *reader, int *value, int low, const char *expected) {
    long number = 0;
    text_skip_lines(reader);
    const bool read = text_number(reader, &number, low, GRID_MAZE_MAX, expected);
    *value = (int)number;
    return read;
}

static bool read_point(text_reader *reader, grid_point *point) {
    return read_coordinate(reader, &point->row, 1, "a row 1-%ld") &&
           read_coordinate(reader, &point->col, 1, "a column 1-%ld");
}

static bool read_heading(text_reader *reader, grid_heading *heading) {
    const int letter = dmaze_letter(DMAZE_HEADINGS, text_skip_lines(reader));
    *heading = (grid_heading)(letter & 3);
    return (letter >= 0 && text_ends_word(text_take(reader))) ||
           text_fail(reader, "a heading N, E, S or W");
}

/* Reads one intersection's signs, and the * after them. */
static bool read_signs(text_reader *reader, grid_sign *signs) {
    int byte = 0;
    do {
        byte = text_skip_lines(reader);
        const int heading = dmaze_letter(DMAZE_HEADINGS, byte);
        if (heading < 0)
            break;
        signs[heading] = 0;
        for (int turn; (turn = dmaze_letter(DMAZE_TURNS, byte = text_take(reader))) >= 0;)
            signs[heading] = grid_sign_add(signs[heading], (grid_turn)(GRID_LEFT + turn));
    } while (text_ends_word(byte));
    return (byte == '*' && text_ends_word(text_take(reader))) || text_fail(reader, "a sign or *");
}

static bool is_end(const char *name) {
    return strlen(name) == 3 && strchr("Ee", name[0]) && strchr("Nn", name[1]) &&
           strchr("Dd", name[2]);
}

static judge_status read_name(char *name, text_reader *reader) {
    if (!text_line(reader, name, DMAZE_NAME_MAX, false, "a maze's name of at most %ld bytes"))
        return JUDGE_BAD_INPUT;
    /* "end" and "End" are names, unless nothing follows. */
    if (is_end(name) && (!strcmp(name, "END") || text_skip_lines(reader) == TEXT_EOF))
        return JUDGE_DONE;
    return JUDGE_CASE;
}

/* A negative row is a slip in the maze, and no name. The reader has just peeked at a byte. */
static bool starts_with_number(const text_reader *reader) {
    const bool has_sign = *reader->next == '-' && reader->end - reader->next > 1;
    return isdigit(reader->next[has_sign]);
}

static const text_mix_up answers_as_input = {"an input", PROBLEM_ADVICE_ON_ANSWERS};

/* Whether the line is part of a route, or says that there is none. */
static bool is_result(text_reader line) {
    const text_span text = text_trim((text_span){(const char *)line.next, (const char *)line.end});
    if (text_peek(&line) == '(')
        return text_skip(text, "(0123456789,) ") == text.end;
    return text_order(text, text_span_of(DMAZE_BOJ_NO_ROUTE)) == 0 ||
           text_order(text, text_span_of(DMAZE_UVA_NO_ROUTE)) == 0;
}

/* A file of answers has a result where the first maze's entrance should be. */
static void suspect_answers(text_reader *reader) {
    text_skip_lines(reader);
    if (is_result(text_look_ahead(reader)))
        text_suspect_line(reader, &answers_as_input);
}

/* What was read as the first name was a title, copied with the sample. Reads the real name. */
static judge_status read_name_after_title(char *name, uint64_t title_line, text_reader *reader) {
    (void)sprintf(reader->title, "%.*s", TEXT_WORD_MAX, name);
    reader->title_line = title_line;
    suspect_answers(reader);
    const judge_status status = read_name(name, reader);
    if (status == JUDGE_CASE)
        suspect_answers(reader); /* they may have a title too */
    if (status != JUDGE_DONE)
        return status;
    reader->length = (size_t)(text_put(reader->word, name) - reader->word); /* to quote END */
    name[0] = '\0';
    text_fail(reader, "a maze");
    return JUDGE_BAD_INPUT;
}

judge_status problem_next(problem_case *self, text_reader *reader) {
    const bool is_first = !self->name[0];
    if (text_skip_lines(reader) == TEXT_EOF && !is_first)
        return JUDGE_NO_END;
    const uint64_t line = reader->lines + 1;
    const judge_status status = read_name(self->name, reader);
    if (!is_first || status != JUDGE_CASE || text_skip_lines(reader) == TEXT_EOF ||
        starts_with_number(reader))
        return status;
    return read_name_after_title(self->name, line, reader); /* since no row follows */
}

const char *problem_name(const problem_case *self) {
    return self->name;
}

judge_status problem_read(problem_case *self, text_reader *reader) {
    if (!read_point(reader, &self->entrance) || !read_heading(reader, &self->heading) ||
        !read_point(reader, &self->goal))
        return JUDGE_BAD_INPUT;
    grid_maze_clear(&self->maze);
    for (;;) {
        grid_point at;
        text_skip_lines(reader);
        if (self->fast_paths && !dmaze_fast_signs(reader, &self->maze))
            return JUDGE_NO_MEMORY;
        if (!read_coordinate(reader, &at.row, 0, "a row 1-%ld or the closing 0"))
            return JUDGE_BAD_INPUT;
        if (at.row == 0)
            break;
        if (!read_coordinate(reader, &at.col, 1, "a column 1-%ld"))
            return JUDGE_BAD_INPUT;
        grid_sign *signs = grid_maze_edit(&self->maze, at);
        if (!signs)
            return JUDGE_NO_MEMORY;
        if (!read_signs(reader, signs))
            return JUDGE_BAD_INPUT;
    }
    return text_line_end(reader, "nothing after the closing 0") ? JUDGE_CASE : JUDGE_BAD_INPUT;
}

bool problem_solve(problem_case *self) {
    return grid_route_find(&self->route, &self->maze, self->entrance, self->heading, self->goal);
}

bool problem_answer(const problem_case *self, size_t index, char line[JUDGE_LINE_MAX]) {
    const grid_route *route = &self->route;
    const char *no_route = self->no_route ? self->no_route : DMAZE_BOJ_NO_ROUTE;
    if (index == 0) {
        line = text_put(line, self->name);
    } else if (index == 1 && route->length == 0) {
        line = text_put(text_put(line, "  "), no_route);
    } else {
        size_t i = (index - 1) * DMAZE_POINTS_A_LINE;
        if (i >= route->length)
            return false;
        line = text_put(line, " ");
        for (; i < route->length && i < index * DMAZE_POINTS_A_LINE; i++) {
            line = text_put_number(text_put(line, " ("), route->points[i].row);
            line = text_put_number(text_put(line, ","), route->points[i].col);
            line = text_put(line, ")");
        }
    }
    text_put(line, "\n");
    return true;
}
