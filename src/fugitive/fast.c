/* Shortcuts for judge-like input. They report no errors: whatever they decline, format.c does. */
#include "fugitive/fugitive.h"

#include "grid/nearby.h"

/* Clean rows are one long run of pairs: a digit, then a space or a line end. Stores the digits, and
 * checks that they are shapes and that all but `line_ends` of the other bytes are spaces.
 * With narrow sums and no branch, compilers do this sixteen pairs at a time. */
static bool read_pairs(const unsigned char *text, unsigned char *shapes, uint16_t pairs,
                       size_t line_ends) {
    unsigned char bits = 0;
    uint16_t others = 0;
    for (size_t i = 0; i < pairs; i++) {
        shapes[i] = (unsigned char)(text[2 * i] - '0');
        bits |= shapes[i];
        others = (uint16_t)(others + (text[2 * i + 1] != ' '));
    }
    return bits <= 7 && others == line_ends;
}

size_t fugitive_fast_rows(text_reader *reader, unsigned char *shapes, size_t rows, size_t cols) {
    const size_t width = 2 * cols;
    const unsigned char *line = reader->next;
    size_t run = 0;
    while (run < rows && (run + 1) * cols <= UINT16_MAX && (size_t)(reader->end - line) >= width &&
           line[width - 1] == '\n') {
        line += width;
        run++;
    }
    const size_t line_ends = run;
    if (run == 0 && (size_t)(reader->end - line) > width) { /* trailing spaces: one row alone */
        for (line += width; *line == ' ' && line + 1 < reader->end;)
            line++;
        run = *line++ == '\n';
    }
    if (run == 0 || !read_pairs(reader->next, shapes, (uint16_t)(run * cols), line_ends))
        return 0;
    reader->next = line;
    reader->lines += run;
    return run;
}

size_t fugitive_fast_count(const grid_pipes *pipes, grid_point manhole, long hours) {
    return hours - 1 <= GRID_NEARBY_STEPS ? grid_nearby_count(pipes, manhole, (int)hours - 1) : 0;
}
