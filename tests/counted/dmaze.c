#include "dmaze/dmaze.h"

#include "counted.h"
#include "grid/quick.h"

bool counted_signs(text_reader *reader, grid_maze *maze);
bool counted_route(grid_route *route, const grid_maze *maze, grid_point entrance,
                   grid_heading heading, grid_point goal);

bool counted_signs(text_reader *reader, grid_maze *maze) {
    const uint64_t before = reader->lines;
    const bool done = dmaze_fast_signs(reader, maze);
    count("lines", (size_t)(reader->lines - before));
    return done;
}

bool counted_route(grid_route *route, const grid_maze *maze, grid_point entrance,
                   grid_heading heading, grid_point goal) {
    count("searches", 1);
    return grid_quick_route(route, maze, entrance, heading, goal);
}
