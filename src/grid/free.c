/* Giving memory back has a file of its own, since a submission just exits and can leave it out. */
#include "grid/route.h"
#include "grid/spread.h"

#include <stdlib.h>

void grid_buffer_free(grid_buffer *buffer) {
    free(buffer->items);
    *buffer = (grid_buffer){0};
}

void grid_spread_free(grid_spread *spread) {
    grid_buffer_free(&spread->cells);
    grid_buffer_free(&spread->queue);
    *spread = (grid_spread){0};
}

void grid_maze_free(grid_maze *maze) {
    free(maze->directory);
    grid_buffer_free(&maze->tiles);
    *maze = (grid_maze){0};
}

void grid_route_free(grid_route *route) {
    grid_buffer_free(&route->trail);
    grid_buffer_free(&route->queue);
    grid_buffer_free(&route->visited);
    *route = (grid_route){0};
}
