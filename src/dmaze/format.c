#include "dmaze/format.h"

#include "judge/writer.h"

#include <ctype.h>
#include <string.h>

/* Where `byte` stands in `letters`, in either case, or -1. */
static int dmaze_letter(const char *letters, int byte) {
    const char *found = byte > 0 ? strchr(letters, toupper(byte)) : NULL;
    return found ? (int)(found - letters) : -1;
}

/* Reads a line that has text, and trims it. */
static bool dmaze_read_name(char *name, judge_reader *reader) {
    size_t length = 0;
    size_t trimmed = 0;
    int byte;
    for (byte = judge_peek(reader); !judge_ends_line(byte); byte = judge_take(reader)) {
        if (byte == '\0') {
            reader->length = 0; /* so that the NUL is what gets quoted */
            break;
        }
        if (length < DMAZE_NAME_MAX)
            name[length] = (char)byte;
        length++;
        if (!judge_is_blank(byte) && (trimmed = length) > DMAZE_NAME_MAX)
            return judge_fail(reader, "a name of at most 1024 bytes");
    }
    name[trimmed] = '\0';
    return (trimmed > 0 && byte != '\0') || judge_fail(reader, "a maze's name");
}

static bool dmaze_read_coordinate(judge_reader *reader, int *value, int low, const char *expected) {
    long number = 0;
    judge_skip_lines(reader);
    const bool read = judge_number(reader, &number, low, GRID_MAZE_MAX, expected);
    *value = (int)number;
    return read;
}

static bool dmaze_read_point(judge_reader *reader, grid_point *point) {
    return dmaze_read_coordinate(reader, &point->row, 1, "a row 1-%ld") &&
           dmaze_read_coordinate(reader, &point->col, 1, "a column 1-%ld");
}

static bool dmaze_read_heading(judge_reader *reader, grid_heading *heading) {
    const int letter = dmaze_letter(DMAZE_HEADINGS, judge_skip_lines(reader));
    *heading = (grid_heading)(letter & 3);
    return (letter >= 0 && judge_ends_word(judge_take(reader))) ||
           judge_fail(reader, "a heading N, E, S or W");
}

/* Reads one intersection's signs, and the * after them. */
static bool dmaze_read_signs(judge_reader *reader, grid_sign *signs) {
    int byte;
    int heading;
    do {
        int turn;
        byte = judge_skip_lines(reader);
        if ((heading = dmaze_letter(DMAZE_HEADINGS, byte)) < 0)
            break;
        signs[heading] = 0;
        while ((turn = dmaze_letter(DMAZE_TURNS, byte = judge_take(reader))) >= 0)
            signs[heading] = grid_sign_add(signs[heading], (grid_turn)(GRID_LEFT + turn));
    } while (judge_ends_word(byte));
    return (byte == '*' && judge_ends_word(judge_take(reader))) ||
           judge_fail(reader, "a sign or *");
}

static judge_status dmaze_read_intersections(dmaze_case *self, judge_reader *reader) {
    grid_maze_clear(&self->maze);
    for (;;) {
        grid_point at;
        judge_skip_lines(reader);
        if (self->fast_signs && !self->fast_signs(reader, &self->maze))
            return JUDGE_NO_MEMORY;
        if (!dmaze_read_coordinate(reader, &at.row, 0, "a row 1-%ld or the closing 0"))
            return JUDGE_BAD_INPUT;
        if (at.row == 0)
            return judge_line_end(reader, "nothing after the closing 0") ? JUDGE_CASE
                                                                         : JUDGE_BAD_INPUT;
        if (!dmaze_read_coordinate(reader, &at.col, 1, "a column 1-%ld"))
            return JUDGE_BAD_INPUT;
        grid_sign *signs = grid_maze_edit(&self->maze, at);
        if (!signs)
            return JUDGE_NO_MEMORY;
        if (!dmaze_read_signs(reader, signs))
            return JUDGE_BAD_INPUT;
    }
}

judge_status dmaze_read(dmaze_case *self, judge_reader *reader) {
    char *const name = self->name;
    if (judge_skip_lines(reader) == JUDGE_EOF && name[0])
        return JUDGE_NO_END;
    if (!dmaze_read_name(name, reader))
        return JUDGE_BAD_INPUT;
    /* "end" and "End" are names, unless nothing follows. */
    if (strlen(name) == 3 && strchr("Ee", name[0]) && strchr("Nn", name[1]) &&
        strchr("Dd", name[2]) && (!strcmp(name, "END") || judge_skip_lines(reader) == JUDGE_EOF))
        return JUDGE_DONE;
    if (!dmaze_read_point(reader, &self->entrance) || !dmaze_read_heading(reader, &self->heading) ||
        !dmaze_read_point(reader, &self->goal))
        return JUDGE_BAD_INPUT;
    return dmaze_read_intersections(self, reader);
}

bool dmaze_solve(dmaze_case *self) {
    return grid_route_find(&self->route, &self->maze, self->entrance, self->heading, self->goal);
}

bool dmaze_answer(const dmaze_case *self, size_t index, char *line) {
    const grid_route *route = &self->route;
    if (index == 0) {
        line = judge_put(line, self->name);
    } else if (index == 1 && route->length == 0) {
        line =
            judge_put(judge_put(line, "  "), self->no_route ? self->no_route : DMAZE_BOJ_NO_ROUTE);
    } else {
        size_t i = (index - 1) * DMAZE_POINTS_A_LINE;
        if (i >= route->length)
            return false;
        line = judge_put(line, " ");
        for (; i < route->length && i < index * DMAZE_POINTS_A_LINE; i++) {
            line = judge_put_number(judge_put(line, " ("), route->points[i].row);
            line = judge_put_number(judge_put(line, ","), route->points[i].col);
            line = judge_put(line, ")");
        }
    }
    judge_put(line, "\n");
    return true;
}
