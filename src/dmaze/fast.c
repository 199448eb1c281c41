/* A shortcut for clean input. It reports no errors: whatever it declines, format.c reads. */
#include "dmaze/dmaze.h"

enum { L = GRID_LEFT, F = GRID_FORWARD, R = GRID_RIGHT };

static const unsigned char heading_plus_one[256] = {
    ['N'] = GRID_NORTH + 1, ['E'] = GRID_EAST + 1, ['S'] = GRID_SOUTH + 1, ['W'] = GRID_WEST + 1};
static const unsigned char turn_of[256] = {['L'] = L, ['F'] = F, ['R'] = R};

/* How many arrows a packed sign has; 0 if it repeats one or has a gap. */
#define SIGN(first, second, third) ((first) | (second) << 2 | (third) << 4)
static const unsigned char arrows_of[64] = {
    [SIGN(L, 0, 0)] = 1, [SIGN(L, F, 0)] = 2, [SIGN(L, R, 0)] = 2, [SIGN(L, F, R)] = 3,
    [SIGN(L, R, F)] = 3, [SIGN(F, 0, 0)] = 1, [SIGN(F, L, 0)] = 2, [SIGN(F, R, 0)] = 2,
    [SIGN(F, L, R)] = 3, [SIGN(F, R, L)] = 3, [SIGN(R, 0, 0)] = 1, [SIGN(R, L, 0)] = 2,
    [SIGN(R, F, 0)] = 2, [SIGN(R, L, F)] = 3, [SIGN(R, F, L)] = 3};

/* Reads a coordinate and the space after it; 0 if they are not there. */
static int read_coordinate(const unsigned char **text) {
    const unsigned char *at = *text;
    int value = 0;
    if (at[1] == ' ' && at[0] >= '1' && at[0] <= '9') { /* as in every judge's maze */
        *text = at + 2;
        return at[0] - '0';
    }
    for (; *at >= '0' && *at <= '9' && value <= GRID_MAZE_MAX; at++)
        value = value * 10 + (*at - '0');
    *text = at + 1;
    return *at == ' ' && value <= GRID_MAZE_MAX ? value : 0;
}

/* Reads signs up to the * and returns the start of the next line, or NULL. */
static const unsigned char *read_signs(const unsigned char *at, grid_sign *signs) {
    for (unsigned heading; (heading = heading_plus_one[at[0]]) != 0;) {
        /* The number of arrows is hard to predict, so it is counted without a branch. After a
         * single arrow at[3] is the next heading or the *, and neither is a turn. */
        const size_t has_second = at[2] != ' ';
        const size_t arrows = 1 + has_second + (has_second & (at[3] != ' '));
        const int sign = SIGN(turn_of[at[1]], turn_of[at[2]], turn_of[at[3]]);
        if (arrows_of[sign] != arrows || at[1 + arrows] != ' ')
            return NULL;
        signs[heading - 1] = (grid_sign)sign;
        at += arrows + 2;
    }
    if (*at++ != '*')
        return NULL;
    while (*at == ' ')
        at++;
    return *at == '\n' ? at + 1 : NULL;
}

bool dmaze_fast_signs(text_reader *reader, grid_maze *maze) {
    /* With a line end last, no loop here needs to look out for the end of the buffer. */
    while (reader->next != reader->end && reader->end[-1] == '\n') {
        const unsigned char *text = reader->next;
        grid_point at;
        if (!(at.row = read_coordinate(&text)) || !(at.col = read_coordinate(&text)))
            break;
        grid_sign *signs = grid_maze_edit(maze, at);
        if (!signs)
            return false;
        if (!(text = read_signs(text, signs)))
            break;
        reader->next = text;
        reader->lines++;
    }
    return true;
}
