#include "dmaze/dmaze.h"

#include "counted.h"

bool counted_signs(text_reader *reader, grid_maze *maze);

bool counted_signs(text_reader *reader, grid_maze *maze) {
    const uint64_t before = reader->lines;
    const bool done = dmaze_fast_signs(reader, maze);
    count("lines", (size_t)(reader->lines - before));
    return done;
}
