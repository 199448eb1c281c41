#include "grid/compass.h"

grid_point grid_step(grid_point from, grid_heading heading) {
    static const grid_point steps[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    from.row += steps[heading].row;
    from.col += steps[heading].col;
    return from;
}

bool grid_same(grid_point a, grid_point b) {
    return ((a.row ^ b.row) | (a.col ^ b.col)) == 0; /* one branch for the caller, not two */
}
