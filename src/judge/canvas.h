/* A sheet of characters for --draw. Pictures are ASCII: box-drawing characters are two
 * columns wide in Korean and Chinese terminals, where many of these judges' users work. */
#ifndef JUDGE_CANVAS_H
#define JUDGE_CANVAS_H

#include "grid/compass.h"
#include "text/text.h"

enum { JUDGE_CANVAS_ROWS = 132, JUDGE_CANVAS_COLS = 280, JUDGE_SCREEN_COLS = 80 };

typedef struct {
    char text[JUDGE_CANVAS_ROWS][JUDGE_CANVAS_COLS]; /* 0 is blank */
    int rows;                                        /* in use */
} judge_canvas;

/* The part of a map that a picture shows, corners included. */
typedef struct {
    grid_point first, last;
} judge_box;

/* Grows the box to hold `point`. */
void judge_box_add(judge_box *box, grid_point point);

/* Whether the box is at most `side` each way. If not, writes that it is too large to draw. */
bool judge_box_fits(const judge_box *box, int side, text_buffer *text);

/* Writes a few characters from (row, col) on, which must fit. Spaces erase nothing. */
void judge_canvas_put(judge_canvas *canvas, int row, int col, const char *text);
void judge_canvas_format(judge_canvas *canvas, int row, int col, const char *format, ...)
    TEXT_PRINTF(4);

/* Writes the rows in use, between blank lines and without trailing spaces. */
void judge_canvas_print(const judge_canvas *canvas, text_buffer *text);

/* Sets bit i if the canvas holds any character of marks[i]. The list ends with NULL. */
unsigned judge_canvas_marks(const judge_canvas *canvas, const char *const *marks);

/* Writes the entries of `legend` whose bits are set in `used`, as many to a line as fit. */
void judge_write_legend(const char *const *legend, unsigned used, text_buffer *text);

#endif
