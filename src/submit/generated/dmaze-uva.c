/* UVa 816, Abbott's Revenge. The search is grid_route_find.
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

typedef struct {
	unsigned *directory;
	grid_buffer tiles;
	unsigned tile_count;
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

/* Signs live in 16 x 16 tiles, made on demand. Think of a plain array. */

enum { SIDE = 16, TILE_AREA = SIDE * SIDE, ACROSS = GRID_MAZE_MAX / SIDE + 1 };

typedef struct {
	grid_sign signs[TILE_AREA][4];
	unsigned *entry; /* in the directory */
} grid_tile;

/* Numbers the points, tile after tile; 0 for a point with no tile. */
size_t grid_tile_place(const grid_maze *maze, grid_point at);

#define TILE_SIGNS(maze, place) \
	(((grid_tile *)(maze)->tiles.items)[(place) / TILE_AREA - 1].signs[(place) % TILE_AREA])

/* Breadth-first search. A route may need one point several times, in different headings, so we
 * visit moves, not points: a move is a point and the heading that leaves it. The queue holds moves
 * in order of distance, so the first to enter the goal ends a shortest route. */

/* To save memory, a state is row, column and heading in one number. */
enum { SPAN = 2 * GRID_MAZE_MAX };
typedef struct {
	uint32_t state, parent;
} queued_move;

static bool enqueue(grid_route *route, grid_point from, grid_heading heading, size_t parent) {
	const size_t tail = route->move_count;
	queued_move *queue = (queued_move *)grid_buffer_reserve(&route->queue, tail + 1, sizeof *queue);
	if (!queue)
		return false;
	queue[tail].state = (uint32_t)(from.row * SPAN + from.col) * 4 + heading;
	queue[tail].parent = (uint32_t)parent;
	route->move_count++;
	return true;
}

grid_move grid_route_move(const grid_route *route, size_t index) {
	const queued_move queued = ((const queued_move *)route->queue.items)[index];
	const grid_point from = {(int)(queued.state / 4 / SPAN), (int)(queued.state / 4 % SPAN)};
	return (grid_move){from, (grid_heading)(queued.state % 4), queued.parent};
}

/* Follows the parents back to the entrance: once to count, once to store the points. */
static bool trace_back(grid_route *route, size_t last, grid_point goal) {
	size_t i, length = 2;
	for (i = last; i > 0; i = grid_route_move(route, i).parent)
		length++;
	grid_point *points = (grid_point *)grid_buffer_reserve(&route->trail, length, sizeof *points);
	if (!points)
		return false;
	route->points = points;
	route->length = length;
	points[--length] = goal;
	for (i = last; length > 0; i = grid_route_move(route, i).parent)
		points[--length] = grid_route_move(route, i).from;
	return true;
}

bool grid_route_find(grid_route *route, const grid_maze *maze, grid_point entrance,
					 grid_heading heading, grid_point goal) {
	/* visited: a byte for each point, and in it a bit for each heading. */
	const size_t places = ((size_t)maze->tile_count + 1) * TILE_AREA;
	uint8_t *visited = (uint8_t *)grid_buffer_reserve(&route->visited, places, 1);
	size_t head;
	route->length = route->move_count = 0;

	/* The first move is given, and needs no sign. */
	if (!visited || !enqueue(route, entrance, heading, 0))
		return false;
	memset(visited, 0, places);
	visited[grid_tile_place(maze, entrance)] = (uint8_t)(1 << heading);

	for (head = 0; head < route->move_count; head++) {
		/* Make the move at the head of the queue. */
		const grid_move move = grid_route_move(route, head);
		const grid_point at = grid_step(move.from, move.heading);
		if (grid_same(at, goal))
			return trace_back(route, head, goal);

		/* The sign for our heading lists turns. Queue each new move; its order settles ties. */
		const size_t place = grid_tile_place(maze, at);
		const grid_sign sign = place ? TILE_SIGNS(maze, place)[move.heading] : 0;
		int i;
		for (i = 0; i < 3 && GRID_SIGN_TURN(sign, i) != GRID_NO_TURN; i++) {
			const grid_heading next = GRID_TURNED(move.heading, GRID_SIGN_TURN(sign, i));
			if (visited[place] & (1 << next))
				continue;
			visited[place] |= (uint8_t)(1 << next);
			if (!enqueue(route, at, next, head)) /* this move is its parent */
				return false;
		}
	}
	return true; /* no route; false is for no memory */
}

grid_sign grid_sign_add(grid_sign sign, grid_turn turn) {
	int i = 0;
	while (GRID_SIGN_TURN(sign, i) && GRID_SIGN_TURN(sign, i) != turn)
		i++;
	return (grid_sign)(sign | turn << 2 * i);
}

size_t grid_tile_place(const grid_maze *maze, grid_point at) {
	const unsigned row = (unsigned)at.row, col = (unsigned)at.col;
	if (!maze->directory || row > GRID_MAZE_MAX || col > GRID_MAZE_MAX)
		return 0;
	const unsigned tile = maze->directory[row / SIDE * ACROSS + col / SIDE];
	return tile ? tile * TILE_AREA + row % SIDE * SIDE + col % SIDE : 0;
}

grid_sign *grid_maze_edit(grid_maze *maze, grid_point at) {
	size_t place;
	while ((place = grid_tile_place(maze, at)) == 0) { /* add its tile */
		const unsigned count = maze->tile_count;
		grid_tile *tiles = (grid_tile *)grid_buffer_reserve(&maze->tiles, count + 1, sizeof *tiles);
		if (!maze->directory)
			maze->directory = (unsigned *)calloc(ACROSS, ACROSS * sizeof count);
		if (!tiles || !maze->directory)
			return NULL;
		memset(&tiles[count], 0, sizeof *tiles);
		tiles[count].entry = &maze->directory[at.row / SIDE * ACROSS + at.col / SIDE];
		*tiles[count].entry = ++maze->tile_count;
	}
	return TILE_SIGNS(maze, place);
}

void grid_maze_clear(grid_maze *maze) {
	while (maze->tile_count > 0)
		*((grid_tile *)maze->tiles.items)[--maze->tile_count].entry = 0;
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

/* The next character's index in `letters`, or -1. */
static int read_letter(const char *letters) {
	const char *found = ahead > ' ' ? strchr(letters, toupper(ahead)) : NULL;
	if (!found)
		return -1;
	ahead = getchar();
	return (int)(found - letters);
}

static grid_heading read_heading(void) {
	skip_space();
	const int heading = read_letter("NESW");
	require(heading >= 0);
	return (grid_heading)heading;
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
	int turn;
	grid_maze_clear(&maze);
	while ((at.row = read_number(0)) != 0) {
		at.col = read_number(1);
		grid_sign *signs = grid_maze_edit(&maze, at);
		require(signs != NULL);
		while (skip_space() != '*') {
			grid_sign *sign = &signs[read_heading()];
			for (*sign = 0; (turn = read_letter("LFR")) >= 0;)
				*sign = grid_sign_add(*sign, (grid_turn)(GRID_LEFT + turn));
		}
		ahead = getchar();
	}
	for (; ahead != EOF && ahead != '\n'; ahead = getchar())
		require(isspace(ahead));
}

int main(void) {
	static grid_route route;
	require(skip_space() != EOF);
	while (skip_space() != EOF && read_name()) {
		const grid_point entrance = read_point();
		const grid_heading heading = read_heading();
		const grid_point goal = read_point();
		size_t i;
		read_signs();
		require(grid_route_find(&route, &maze, entrance, heading, goal));

		/* Ten points to a line. */
		printf("%s", name);
		for (i = 0; i < route.length; i++)
			printf("%s(%d,%d)", i % 10 ? " " : "\n  ", route.points[i].row, route.points[i].col);
		require(printf("%s\n", route.length ? "" : "\n  No Solution Possible") > 0);
	}
	return 0;
}
