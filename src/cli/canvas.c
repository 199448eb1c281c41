#include "cli/canvas.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void cli_box_add(cli_box *box, grid_point point) {
    box->first.row = point.row < box->first.row ? point.row : box->first.row;
    box->first.col = point.col < box->first.col ? point.col : box->first.col;
    box->last.row = point.row > box->last.row ? point.row : box->last.row;
    box->last.col = point.col > box->last.col ? point.col : box->last.col;
}

bool cli_box_fits(const cli_box *box, int side) {
    const int rows = box->last.row - box->first.row + 1;
    const int cols = box->last.col - box->first.col + 1;
    if (rows <= side && cols <= side)
        return true;
    printf("too large to draw: %d x %d, and a picture holds %d x %d\n\n", rows, cols, side, side);
    return false;
}

void cli_canvas_clear(cli_canvas *canvas) {
    memset(canvas->text, ' ', sizeof canvas->text);
    canvas->rows = 0;
}

void cli_canvas_put(cli_canvas *canvas, int row, int col, const char *format, ...) {
    char text[16] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *at = text; *at; at++, col++) {
        assert(row >= 0 && row < CLI_CANVAS_ROWS && col >= 0 && col < CLI_CANVAS_COLS);
        if (*at != ' ')
            canvas->text[row][col] = *at;
    }
    canvas->rows = row < canvas->rows ? canvas->rows : row + 1;
}

void cli_canvas_print(const cli_canvas *canvas) {
    putchar('\n');
    for (int row = 0; row < canvas->rows; row++) {
        int length = CLI_CANVAS_COLS;
        while (length > 0 && canvas->text[row][length - 1] == ' ')
            length--;
        printf("%.*s\n", length, canvas->text[row]);
    }
    putchar('\n');
}
