#include "judge/canvas.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void judge_box_add(judge_box *box, grid_point point) {
    box->first.row = point.row < box->first.row ? point.row : box->first.row;
    box->first.col = point.col < box->first.col ? point.col : box->first.col;
    box->last.row = point.row > box->last.row ? point.row : box->last.row;
    box->last.col = point.col > box->last.col ? point.col : box->last.col;
}

bool judge_box_fits(const judge_box *box, int side, text_buffer *text) {
    const int rows = box->last.row - box->first.row + 1;
    const int cols = box->last.col - box->first.col + 1;
    if (rows <= side && cols <= side)
        return true;
    text_print(text, "too large to draw: %d x %d, and a picture holds %d x %d\n\n", rows, cols,
               side, side);
    return false;
}

void judge_canvas_put(judge_canvas *canvas, int row, int col, const char *text) {
    for (const char *at = text; *at; at++, col++) {
        assert(row >= 0 && row < JUDGE_CANVAS_ROWS && col >= 0 && col < JUDGE_CANVAS_COLS);
        if (*at != ' ')
            canvas->text[row][col] = *at;
    }
    canvas->rows = row < canvas->rows ? canvas->rows : row + 1;
}

void judge_canvas_format(judge_canvas *canvas, int row, int col, const char *format, ...) {
    char text[16] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    judge_canvas_put(canvas, row, col, text);
}

void judge_canvas_print(const judge_canvas *canvas, text_buffer *text) {
    text_print(text, "\n");
    for (int row = 0; row < canvas->rows; row++) {
        char line[JUDGE_CANVAS_COLS + 1];
        int length = JUDGE_CANVAS_COLS;
        while (length > 0 && !canvas->text[row][length - 1])
            length--;
        for (int col = 0; col < length; col++)
            line[col] = (char)(canvas->text[row][col] ? canvas->text[row][col] : ' ');
        line[length] = '\n';
        text_append(text, (text_span){line, line + length + 1});
    }
    text_print(text, "\n");
}

unsigned judge_canvas_marks(const judge_canvas *canvas, const char *const *marks) {
    unsigned found = 0;
    for (unsigned i = 0; marks[i]; i++)
        for (const char *mark = marks[i]; *mark; mark++)
            if (memchr(canvas->text, *mark, (size_t)canvas->rows * JUDGE_CANVAS_COLS))
                found |= 1U << i;
    return found;
}

void judge_write_legend(const char *const *legend, unsigned used, text_buffer *text) {
    size_t width = 0;
    for (; *legend; legend++, used >>= 1) {
        if (!(used & 1))
            continue;
        const bool fits = width + 3 + strlen(*legend) <= JUDGE_SCREEN_COLS;
        text_print(text, "%s%s", width == 0 ? "" : fits ? "   " : "\n", *legend);
        width = (width > 0 && fits ? width + 3 : 0) + strlen(*legend);
    }
    if (width > 0)
        text_print(text, "\n");
}
