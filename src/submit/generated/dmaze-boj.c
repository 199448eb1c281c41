/* BOJ 6724, Directed mazes. The search is grid_route_find.
 * From the grid project; MIT licence. */
#include <ctype.h>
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

enum { GRID_MAZE_MAX = 4096 };

typedef enum { GRID_NO_TURN, GRID_LEFT, GRID_FORWARD, GRID_RIGHT } grid_turn; /* turn by -1, 0, 1 */

typedef unsigned char grid_sign; /* up to three turns, two bits each, the first lowest */

#define GRID_SIGN_TURN(sign, index) ((grid_turn)(((sign) >> (2 * (index))) & 3))

#define GRID_TURNED(heading, turn) ((grid_heading)(((int)(heading) + (int)(turn) + 2) & 3))

enum { GRID_CORNER = 12 }; /* private */

typedef struct {
	unsigned corner[GRID_CORNER][GRID_CORNER]; /* each intersection's number, from 1 */
	unsigned **beyond; /* the same for all other points */
	grid_buffer list; /* the intersections, in that order */
	unsigned count;
} grid_maze;

typedef struct {
	grid_point from;
	grid_heading heading;
	size_t parent; /* the index of the move before it */
} grid_move;

typedef struct {
	const grid_point *points; /* from entrance to goal */
	size_t length; /* at least 2, or 0 if there is no route */
	size_t move_count; /* moves queued so far */

	grid_buffer trail, queue, visited;
} grid_route;

grid_point grid_step(grid_point from, grid_heading heading) {
	static const grid_point steps[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
	from.row += steps[heading].row;
	from.col += steps[heading].col;
	return from;
}

bool grid_same(grid_point a, grid_point b) {
	return a.row == b.row && a.col == b.col;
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

enum { SIDE = GRID_MAZE_MAX + 1 };

typedef struct {
	grid_point at;
	grid_sign signs[4];
} intersection;

grid_sign grid_sign_add(grid_sign sign, grid_turn turn) {
	int i = 0;
	while (GRID_SIGN_TURN(sign, i) && GRID_SIGN_TURN(sign, i) != turn)
		i++;
	return (grid_sign)(sign | turn << 2 * i);
}

static bool is_within(grid_point at, size_t side) {
	return (size_t)at.row < side && (size_t)at.col < side;
}

unsigned grid_maze_number(const grid_maze *maze, grid_point at) {
	if (is_within(at, GRID_CORNER))
		return maze->corner[at.row][at.col];
	if (!is_within(at, SIDE) || !maze->beyond || !maze->beyond[at.row])
		return 0;
	return maze->beyond[at.row][at.col];
}

grid_sign grid_maze_sign(const grid_maze *maze, grid_point at, grid_heading heading) {
	const unsigned number = grid_maze_number(maze, at);
	return number ? ((const intersection *)maze->list.items)[number - 1].signs[heading] : 0;
}

/* A maze declares no size, so past the corner a row of numbers is made when first needed. */
static unsigned *place_of_number(grid_maze *maze, grid_point at) {
	if (is_within(at, GRID_CORNER))
		return &maze->corner[at.row][at.col];
	if (!maze->beyond && !(maze->beyond = (unsigned **)calloc(SIDE, sizeof(unsigned *))))
		return NULL;
	unsigned **row = &maze->beyond[at.row];
	if (!*row && !(*row = (unsigned *)calloc(SIDE, sizeof(unsigned))))
		return NULL;
	return &(*row)[at.col];
}

grid_sign *grid_maze_edit(grid_maze *maze, grid_point at) {
	unsigned *number = place_of_number(maze, at);
	if (!number)
		return NULL;
	if (*number != 0)
		return ((intersection *)maze->list.items)[*number - 1].signs;
	intersection *list =
		(intersection *)grid_buffer_reserve(&maze->list, maze->count + 1, sizeof *list);
	if (!list)
		return NULL;
	intersection *added = &list[maze->count];
	*number = ++maze->count;
	*added = (intersection){at, {0}};
	return added->signs;
}

void grid_maze_clear(grid_maze *maze) {
	while (maze->count > 0) {
		const grid_point at = ((const intersection *)maze->list.items)[--maze->count].at;
		*place_of_number(maze, at) = 0;
	}
}

/* Breadth-first search. A route may need one point several times, in different headings, so we
 * visit moves, not points: a move is a point and the heading that leaves it. The queue holds moves
 * in order of distance, so the first to enter the goal ends a shortest route. */

/* Follows the parents back to the entrance: once to count, once to store the points. */
static bool trace_back(grid_route *route, const grid_move *queue, size_t last, grid_point goal) {
	size_t i, length = 2;
	for (i = last; i > 0; i = queue[i].parent)
		length++;
	grid_point *points = (grid_point *)grid_buffer_reserve(&route->trail, length, sizeof *points);
	if (!points)
		return false;
	route->points = points;
	route->length = length;
	points[--length] = goal;
	for (i = last; length > 0; i = queue[i].parent)
		points[--length] = queue[i].from;
	return true;
}

bool grid_route_find(grid_route *route, const grid_maze *maze, grid_point entrance,
					 grid_heading heading, grid_point goal) {
	/* Four moves leave each intersection, and none is queued twice. */
	const size_t numbers = (size_t)maze->count + 1;
	grid_move *queue = (grid_move *)grid_buffer_reserve(&route->queue, 4 * numbers, sizeof *queue);
	bool(*visited)[4] = (bool(*)[4])grid_buffer_reserve(&route->visited, numbers, sizeof *visited);
	size_t head, tail = 0;
	route->length = route->move_count = 0;
	if (!queue || !visited)
		return false;
	memset(visited, 0, numbers * sizeof *visited);

	/* The first move is given, and needs no sign. */
	visited[grid_maze_number(maze, entrance)][heading] = true;
	queue[tail++] = (grid_move){entrance, heading, 0};

	for (head = 0; head < tail; head++) {
		/* Make the move at the head of the queue. */
		const grid_move move = queue[head];
		const grid_point at = grid_step(move.from, move.heading);
		if (grid_same(at, goal))
			break;

		/* The sign for our heading lists turns. Queue each new move; its order settles ties. */
		const unsigned number = grid_maze_number(maze, at);
		const grid_sign sign = grid_maze_sign(maze, at, move.heading);
		int i;
		for (i = 0; i < 3 && GRID_SIGN_TURN(sign, i) != GRID_NO_TURN; i++) {
			const grid_heading next = GRID_TURNED(move.heading, GRID_SIGN_TURN(sign, i));
			if (visited[number][next])
				continue;
			visited[number][next] = true;
			queue[tail++] = (grid_move){at, next, head}; /* this move is its parent */
		}
	}
	route->move_count = tail;
	/* If the queue ran out, there is no route. False is only for no memory. */
	return head == tail || trace_back(route, queue, head, goal);
}

/* The judge's format. Bad input exits with status 1. */

static char name[1025];
static grid_maze maze;
static int ahead = ' '; /* the next character of the input */

static void require(bool ok) {
	if (!ok)
		exit(1);
}

static int skip_space(void) {
	while (isspace(ahead))
		ahead = getchar();
	return ahead;
}

static int read_number(int least) {
	int number = 0;
	require(isdigit(skip_space()));
	for (; isdigit(ahead) && number <= GRID_MAZE_MAX; ahead = getchar())
		number = number * 10 + (ahead - '0');
	require(number >= least && number <= GRID_MAZE_MAX);
	return number;
}

/* From 1 to 4 for N E S W, from 5 to 7 for L F R, and otherwise 0. main fills it in. */
static unsigned char letters[256];

static grid_heading read_heading(void) {
	const int letter = letters[(unsigned char)skip_space()];
	require(letter >= 1 && letter <= 4);
	ahead = getchar();
	return (grid_heading)(letter - 1);
}

static grid_point read_point(void) {
	const int row = read_number(1);
	return (grid_point){row, read_number(1)};
}

/* False at END, or at an "end" with nothing after it. */
static bool read_name(void) {
	int length = 0;
	for (; ahead != EOF && ahead != '\n'; ahead = getchar()) {
		require(length < 1024 || isspace(ahead));
		if (length < 1024)
			name[length++] = (char)ahead;
	}
	while (isspace((unsigned char)name[length - 1]))
		length--;
	name[length] = '\0';
	const bool is_end =
		length == 3 && strchr("Ee", name[0]) && strchr("Nn", name[1]) && strchr("Dd", name[2]);
	return !is_end || (strcmp(name, "END") != 0 && skip_space() != EOF);
}

/* Reads lines such as "1 2 NLF ER *", up to a line "0". */
static void read_signs(void) {
	grid_point at;
	grid_maze_clear(&maze);
	while ((at.row = read_number(0)) != 0) {
		at.col = read_number(1);
		grid_sign *signs = grid_maze_edit(&maze, at);
		require(signs != NULL);
		while (skip_space() != '*') {
			grid_sign *sign = &signs[read_heading()];
			for (*sign = 0; ahead != EOF && letters[ahead] > 4; ahead = getchar())
				*sign = grid_sign_add(*sign, (grid_turn)(letters[ahead] - 4));
		}
		ahead = getchar();
	}
	for (; ahead != EOF && ahead != '\n'; ahead = getchar())
		require(isspace(ahead));
}

int main(void) {
	static grid_route route;
	size_t i;
	for (i = 0; i < 7; i++)
		letters[(int)"NESWLFR"[i]] = letters[(int)"neswlfr"[i]] = (unsigned char)(i + 1);
	require(skip_space() != EOF);
	while (skip_space() != EOF && read_name()) {
		const grid_point entrance = read_point();
		const grid_heading heading = read_heading();
		const grid_point goal = read_point();
		read_signs();
		require(grid_route_find(&route, &maze, entrance, heading, goal));

		/* Ten points to a line. */
		printf("%s", name);
		for (i = 0; i < route.length; i++)
			printf("%s(%d,%d)", i % 10 ? " " : "\n  ", route.points[i].row, route.points[i].col);
		require(printf("%s\n", route.length ? "" : "\n  No solution possible") > 0);
	}
	return 0;
}
