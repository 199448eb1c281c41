#include "fugitive/families.h"
#include "grid/nearby.h"

#include <string.h>

enum { SIDE = FUGITIVE_JUDGE_SIDE, ROOMY = 2 * FUGITIVE_QUARTER + 1 };
enum { CROSS = 1, NORTH_SOUTH, EAST_WEST };

typedef struct {
    const fugitive_family *family;
    int repeat; /* which of the family's cases this is */
    judge_random random;
    problem_case *current;
    unsigned char shapes[SIDE * SIDE];
} draft;

static int pick(draft *self, fugitive_range range) {
    return judge_random_between(&self->random, range.low, range.high);
}

static unsigned char pick_shape(draft *self, const char *shapes) {
    return (unsigned char)(shapes[pick(self, (fugitive_range){0, (int)strlen(shapes) - 1})] - '0');
}

/* On an edge if asked; otherwise inside, and where there is room, out of the edges' reach. */
static int pick_position(draft *self, int size, int low_edge, int high_edge) {
    const int edges = self->repeat < 4 ? self->family->edges[self->repeat] : 0;
    const int margin = size >= ROOMY ? FUGITIVE_QUARTER : 1;
    if (edges & (low_edge | high_edge))
        return edges & low_edge ? 0 : size - 1;
    return pick(self, (fugitive_range){margin, size - 1 - margin});
}

static unsigned char *cell(draft *self, grid_point at) {
    return &self->shapes[at.row * self->current->pipes.cols + at.col];
}

static void fill(draft *self) {
    const fugitive_family *family = self->family;
    problem_case *current = self->current;
    grid_pipes *pipes = &current->pipes;
    pipes->shapes = self->shapes;
    pipes->rows = pick(self, family->rows);
    pipes->cols = pick(self, family->cols);
    current->hours = pick(self, family->hours);
    current->manhole.row = pick_position(self, pipes->rows, GRID_OPEN_NORTH, GRID_OPEN_SOUTH);
    current->manhole.col = pick_position(self, pipes->cols, GRID_OPEN_WEST, GRID_OPEN_EAST);
    for (int i = 0; i < pipes->rows * pipes->cols; i++)
        self->shapes[i] = pick_shape(self, family->shapes);
    const char *manhole = family->manhole;
    *cell(self, current->manhole) =
        manhole ? (unsigned char)(manhole[self->repeat % (int)strlen(manhole)] - '0')
                : pick_shape(self, "1234567");
}

static bool is_cut_short(const problem_case *current) {
    const int steps = (int)current->hours - 1;
    return grid_nearby_count(&current->pipes, current->manhole, steps) <
           grid_nearby_count(&current->pipes, current->manhole, steps + 1);
}

/* A place on the comb below, which is turned so that its teeth are fed from the side `feed`. */
static grid_point comb_point(grid_heading feed, int down, int along) {
    if (feed == GRID_SOUTH || feed == GRID_EAST)
        down = 6 - down;
    return feed == GRID_NORTH || feed == GRID_SOUTH ? (grid_point){down, along}
                                                    : (grid_point){along, down};
}

/*  +-+---+---+---+    Eight teeth A hang from two spines. Each side of a tooth has a neighbour b
 *  |bAb bAb bAb bAb   that nothing else leads to, and over the eight, b is every shape. So each
 *  @ b   b   b   b    entry for A in a table of joins decides one cell of the answer. Each A gets
 *  |                  two combs, fed through different openings, to try all of its four sides.
 *  +-+---+---+---+
 *   bAb bAb bAb bAb
 *    b   b   b   b
 */
static void lay_comb(draft *self) {
    const unsigned char shape = (unsigned char)(1 + self->repeat / 2);
    grid_pipes *pipes = &self->current->pipes;
    grid_heading feed = GRID_NORTH;
    for (int skip = self->repeat % 2; !(fugitive_openings[shape] >> feed & 1) || skip-- > 0;)
        feed++;
    const bool upright = feed == GRID_EAST || feed == GRID_WEST;
    const unsigned char spine = upright ? NORTH_SOUTH : EAST_WEST;
    *cell(self, self->current->manhole) = 0;
    pipes->rows = upright ? 16 : 7;
    pipes->cols = upright ? 7 : 16;
    self->current->manhole = comb_point(feed, 2, 0);
    for (int down = 1; down < 4; down++)
        *cell(self, comb_point(feed, down, 0)) = upright ? EAST_WEST : NORTH_SOUTH;
    for (int down = 0; down <= 4; down += 4)
        for (int along = 0; along < 15; along++)
            *cell(self, comb_point(feed, down, along)) =
                along == 0 || along % 4 == 2 ? CROSS : spine;
    for (grid_heading side = GRID_NORTH; side <= GRID_WEST; side++) {
        int neighbours[FUGITIVE_SHAPES];
        judge_random_order(&self->random, neighbours, FUGITIVE_SHAPES);
        for (int i = 0; side != feed && i < FUGITIVE_SHAPES; i++) {
            const grid_point tooth = comb_point(feed, 1 + i / 4 * 4, 2 + i % 4 * 4);
            *cell(self, tooth) = shape;
            *cell(self, grid_step(tooth, side)) = (unsigned char)neighbours[i];
        }
    }
}

static void lay_quarters(draft *self) {
    static const unsigned char turned_right[FUGITIVE_SHAPES] = {0, 1, 3, 2, 5, 6, 7, 4};
    const grid_point centre = self->current->manhole;
    for (int row = 0; row < FUGITIVE_QUARTER; row++) {
        for (int col = 0; fugitive_quarter[row][col]; col++) {
            unsigned char shape = (unsigned char)(fugitive_quarter[row][col] - '0');
            grid_point offset = {-row, col + 1};
            for (int quarter = 0; quarter < 4; quarter++) {
                *cell(self, (grid_point){centre.row + offset.row, centre.col + offset.col}) = shape;
                offset = (grid_point){offset.col, -offset.row};
                shape = turned_right[shape];
            }
        }
    }
}

void problem_generate(problem_case *current, uint64_t seed, uint64_t index, text_buffer *text) {
    draft self = {.family = fugitive_families, .current = current};
    self.random = judge_random_stream(seed, index);
    self.repeat = (int)(index % PROBLEM_ROUND);
    for (; self.repeat >= self.family->repeat; self.family++)
        self.repeat -= self.family->repeat;
    const fugitive_method method = self.family->method;
    do
        fill(&self);
    while (method == FUGITIVE_CUT_SHORT && !is_cut_short(current));
    if (method == FUGITIVE_JOINS)
        lay_comb(&self);
    if (method == FUGITIVE_WIDE)
        lay_quarters(&self);
    fugitive_write(&current->pipes, current->manhole, current->hours, text);
}

/* All crosses, with the manhole in the middle. One such map is too few to show a slow search. */
bool problem_generate_hardest(size_t index, text_buffer *text) {
    unsigned char shapes[SIDE * SIDE];
    const grid_pipes pipes = {SIDE, SIDE, shapes, {0}};
    if (index >= PROBLEM_ROUND)
        return false;
    memset(shapes, CROSS, sizeof shapes);
    fugitive_write(&pipes, (grid_point){SIDE / 2, SIDE / 2}, FUGITIVE_JUDGE_HOURS, text);
    return true;
}
