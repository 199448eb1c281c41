/* A sheet of characters for --draw. Pictures are ASCII: box-drawing characters are two columns wide
 * in Korean and Chinese terminals, where many of these judges' users work. */
#ifndef CLI_CANVAS_H
#define CLI_CANVAS_H

#include "cli/message.h"
#include "grid/compass.h"

enum { CLI_CANVAS_ROWS = 132, CLI_CANVAS_COLS = 280 };

typedef struct {
    char text[CLI_CANVAS_ROWS][CLI_CANVAS_COLS];
    int rows; /* in use */
} cli_canvas;

/* The part of a map that a picture shows, corners included. */
typedef struct {
    grid_point first, last;
} cli_box;

/* Grows the box to hold `point`. */
void cli_box_add(cli_box *box, grid_point point);

/* Whether the box is at most `side` each way. If not, prints that it is too large to draw. */
bool cli_box_fits(const cli_box *box, int side);

void cli_canvas_clear(cli_canvas *canvas);

/* Writes a few characters from (row, col) on, which must fit. Spaces erase nothing. */
void cli_canvas_put(cli_canvas *canvas, int row, int col, const char *format, ...) CLI_PRINTF(4);

/* Prints the rows in use, between blank lines and without trailing spaces. */
void cli_canvas_print(const cli_canvas *canvas);

#endif
