/* SWEA 1953: the cells of a pipe map within reach. The search is grid_spread_advance.
 * From the grid project; MIT licence. */
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { GRID_NORTH, GRID_EAST, GRID_SOUTH, GRID_WEST } grid_heading; /* clockwise */

typedef struct {
	int row, col;
} grid_point;

typedef struct {
	void *items;
	size_t capacity;
} grid_buffer;

enum { GRID_SHAPES = 16, GRID_PIPES_MAX = 32767 };

enum {
	GRID_OPEN_NORTH = 1 << GRID_NORTH,
	GRID_OPEN_EAST = 1 << GRID_EAST,
	GRID_OPEN_SOUTH = 1 << GRID_SOUTH,
	GRID_OPEN_WEST = 1 << GRID_WEST
};

typedef struct {
	int rows, cols; /* each from 1 to GRID_PIPES_MAX */
	const unsigned char *shapes; /* rows * cols numbers below GRID_SHAPES, row by row */
	unsigned char openings[GRID_SHAPES]; /* each shape's GRID_OPEN_ bits; others are ignored */
} grid_pipes;

typedef struct {
	size_t reached; /* cells reached so far, the origin included */
	size_t frontier; /* how many of them the latest step added; after a 0, no step adds any */

	int rows, cols;
	grid_buffer cells, queue;
} grid_spread;

grid_point grid_step(grid_point from, grid_heading heading) {
	static const grid_point steps[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
	from.row += steps[heading].row;
	from.col += steps[heading].col;
	return from;
}

grid_heading grid_opposite(grid_heading heading) {
	return (grid_heading)((heading + 2) % 4);
}

void *grid_buffer_reserve(grid_buffer *buffer, size_t count, size_t size) {
	if (count > buffer->capacity) {
		const size_t capacity = count + buffer->capacity / 2;
		void *items = count > SIZE_MAX / 2 / size ? NULL : realloc(buffer->items, capacity * size);
		if (!items)
			return NULL;
		buffer->items = items;
		buffer->capacity = capacity;
	}
	return buffer->items;
}

/* Breadth-first search, one level at a time. Level n is the cells that take n steps to reach.
 * The queue holds one level; visiting its neighbours queues the next level behind it. */

/* Each cell is one byte: a bit for each side that it opens to, and one for visited. */
enum { CELL_SIDES = 15, CELL_VISITED = 16 };

static unsigned char *cell_at(const grid_spread *spread, grid_point at) {
	return (unsigned char *)spread->cells.items + (at.row * spread->cols + at.col);
}

static bool is_on_map(const grid_spread *spread, grid_point at) {
	return at.row >= 0 && at.row < spread->rows && at.col >= 0 && at.col < spread->cols;
}

static bool opens_to(unsigned char cell, grid_heading side) {
	return (cell & (1 << side)) != 0;
}

bool grid_spread_start(grid_spread *spread, const grid_pipes *pipes, grid_point origin) {
	const size_t area = (size_t)pipes->rows * (size_t)pipes->cols;
	unsigned char *cells = (unsigned char *)grid_buffer_reserve(&spread->cells, area, 1);
	grid_point *queue = (grid_point *)grid_buffer_reserve(&spread->queue, 1, sizeof *queue);
	if (!cells || !queue)
		return false;
	spread->rows = pipes->rows;
	spread->cols = pipes->cols;
	for (size_t i = 0; i < area; i++)
		cells[i] = pipes->openings[pipes->shapes[i]] & CELL_SIDES;

	/* Level 0 is the origin alone. */
	*cell_at(spread, origin) |= CELL_VISITED;
	queue[0] = origin;
	spread->reached = spread->frontier = 1;
	return true;
}

/* The queue starts with the `count` cells of one level. Returns how many it adds behind them. */
static size_t queue_next_level(const grid_spread *spread, grid_point *queue, size_t count) {
	size_t tail = count;
	for (size_t head = 0; head < count; head++) {
		const grid_point at = queue[head];
		const unsigned char here = *cell_at(spread, at);
		for (int i = 0; i < 4; i++) {
			const grid_heading side = (grid_heading)i;
			const grid_point next = grid_step(at, side);
			if (!opens_to(here, side) || !is_on_map(spread, next))
				continue;
			unsigned char *there = cell_at(spread, next);
			if (!opens_to(*there, grid_opposite(side))) /* both pipes must face each other */
				continue;
			if (*there & CELL_VISITED)
				continue;
			/* Mark it now, not when it leaves the queue, or it could be queued twice. */
			*there |= CELL_VISITED;
			queue[tail++] = next;
		}
	}
	return tail - count;
}

bool grid_spread_advance(grid_spread *spread, size_t steps) {
	for (; steps > 0 && spread->frontier > 0; steps--) {
		/* Make room for this level, and for four neighbours of each of its cells. */
		const size_t count = spread->frontier;
		grid_point *queue =
			(grid_point *)grid_buffer_reserve(&spread->queue, 5 * count, sizeof *queue);
		if (!queue)
			return false;
		spread->frontier = queue_next_level(spread, queue, count);
		spread->reached += spread->frontier;
		/* The old level is done with, so the new one moves to the front. */
		memmove(queue, queue + count, spread->frontier * sizeof *queue);
	}
	return true;
}

/* The judge's format. Bad input exits with status 1. */

enum { SIDE_MAX = 4096 };

static void require(bool ok) {
	if (!ok)
		exit(1);
}

/* Like scanf("%d"), but faster, and it checks the range. */
static int next_number(int least, int most) {
	long long number = 0;
	int c = getchar();
	while (c != EOF && c <= ' ')
		c = getchar();
	require(c != EOF);
	for (; c > ' '; c = getchar()) {
		number = number * 10 + (c - '0');
		require(c >= '0' && c <= '9' && number <= most);
	}
	require(number >= least);
	return (int)number;
}

int main(void) {
	enum { N = GRID_OPEN_NORTH, E = GRID_OPEN_EAST, S = GRID_OPEN_SOUTH, W = GRID_OPEN_WEST };
	/* The sides to which the judge's shapes 0 to 7 lead. */
	grid_pipes pipes = {0, 0, NULL, {0, N | E | S | W, N | S, E | W, N | E, E | S, S | W, N | W}};
	static grid_buffer map;
	static grid_spread spread;

	const int cases = next_number(0, INT_MAX);
	for (int done = 0; done < cases; done++) {
		grid_point manhole;
		pipes.rows = next_number(1, SIDE_MAX);
		pipes.cols = next_number(1, SIDE_MAX);
		manhole.row = next_number(0, pipes.rows - 1);
		manhole.col = next_number(0, pipes.cols - 1);
		const int hours = next_number(1, INT_MAX);

		const size_t area = (size_t)pipes.rows * (size_t)pipes.cols;
		unsigned char *shapes = (unsigned char *)grid_buffer_reserve(&map, area, 1);
		require(shapes != NULL);
		for (size_t i = 0; i < area; i++)
			shapes[i] = (unsigned char)next_number(0, 7);
		pipes.shapes = shapes;

		/* Hour 1 is spent on the manhole. He may also wait, so every cell reached counts. */
		require(grid_spread_start(&spread, &pipes, manhole));
		require(grid_spread_advance(&spread, (size_t)hours - 1));
		require(printf("#%d %d\n", done + 1, (int)spread.reached) > 0);
	}
	return 0;
}
