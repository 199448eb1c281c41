#include "grid/compass.h"

grid_point grid_step(grid_point from, grid_heading heading) {
    static const grid_point steps[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    from.row += steps[heading].row;
    from.col += steps[heading].col;
    return from;
}

grid_heading grid_opposite(grid_heading heading) {
    return (grid_heading)((heading + 2) % 4);
}

bool grid_same(grid_point a, grid_point b) {
    return a.row == b.row && a.col == b.col;
}
