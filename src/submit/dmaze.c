/* The judge's format. Bad input exits with status 1. */
#include "grid/route.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char name[1025];
static grid_maze maze;
static int ahead = ' '; /* the next character of the input */

static void require(bool ok) {
    if (!ok)
        exit(1);
}

static int skip_space(void) {
    while (isspace(ahead))
        ahead = getchar();
    return ahead;
}

static int read_number(int least) {
    int number = 0;
    require(isdigit(skip_space()));
    for (; isdigit(ahead) && number <= GRID_MAZE_MAX; ahead = getchar())
        number = number * 10 + (ahead - '0');
    require(number >= least && number <= GRID_MAZE_MAX);
    return number;
}

/* From 1 to 4 for N E S W, from 5 to 7 for L F R, and otherwise 0. main fills it in. */
static unsigned char letters[256];

static grid_heading read_heading(void) {
    const int letter = letters[(unsigned char)skip_space()];
    require(letter >= 1 && letter <= 4);
    ahead = getchar();
    return (grid_heading)(letter - 1);
}

static grid_point read_point(void) {
    const int row = read_number(1);
    return (grid_point){row, read_number(1)};
}

/* False at END, or at an "end" with nothing after it. */
static bool read_name(void) {
    int length = 0;
    for (; ahead != EOF && ahead != '\n'; ahead = getchar()) {
        require(length < 1024 || isspace(ahead));
        if (length < 1024)
            name[length++] = (char)ahead;
    }
    while (isspace((unsigned char)name[length - 1]))
        length--;
    name[length] = '\0';
    const bool is_end =
        length == 3 && strchr("Ee", name[0]) && strchr("Nn", name[1]) && strchr("Dd", name[2]);
    return !is_end || (strcmp(name, "END") != 0 && skip_space() != EOF);
}

/* Reads lines such as "1 2 NLF ER *", up to a line "0". */
static void read_signs(void) {
    grid_point at;
    grid_maze_clear(&maze);
    while ((at.row = read_number(0)) != 0) {
        at.col = read_number(1);
        grid_sign *signs = grid_maze_edit(&maze, at);
        require(signs != NULL);
        while (skip_space() != '*') {
            grid_sign *sign = &signs[read_heading()];
            for (*sign = 0; ahead != EOF && letters[ahead] > 4; ahead = getchar())
                *sign = grid_sign_add(*sign, (grid_turn)(letters[ahead] - 4));
        }
        ahead = getchar();
    }
    for (; ahead != EOF && ahead != '\n'; ahead = getchar())
        require(isspace(ahead));
}

int main(void) {
    static grid_route route;
    size_t i;
    for (i = 0; i < 7; i++)
        letters[(int)"NESWLFR"[i]] = letters[(int)"neswlfr"[i]] = (unsigned char)(i + 1);
    require(skip_space() != EOF);
    while (skip_space() != EOF && read_name()) {
        const grid_point entrance = read_point();
        const grid_heading heading = read_heading();
        const grid_point goal = read_point();
        read_signs();
        require(grid_route_find(&route, &maze, entrance, heading, goal));

        /* Ten points to a line. */
        printf("%s", name);
        for (i = 0; i < route.length; i++)
            printf("%s(%d,%d)", i % 10 ? " " : "\n  ", route.points[i].row, route.points[i].col);
        require(printf("%s\n", route.length ? "" : "\n  No solution possible") > 0);
    }
    return 0;
}
