#include "fugitive/fugitive.h"

#include "counted.h"

size_t counted_rows(text_reader *reader, unsigned char *shapes, size_t rows, size_t cols);
size_t counted_count(const grid_pipes *pipes, grid_point manhole, long hours);

size_t counted_rows(text_reader *reader, unsigned char *shapes, size_t rows, size_t cols) {
    const size_t done = fugitive_fast_rows(reader, shapes, rows, cols);
    count("lines", done);
    return done;
}

size_t counted_count(const grid_pipes *pipes, grid_point manhole, long hours) {
    const size_t answer = fugitive_fast_count(pipes, manhole, hours);
    count("searches", answer > 0);
    return answer;
}
