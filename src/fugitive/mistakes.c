/* How people get this problem wrong. Each mistake is a small change to one plain search. It is
 * named if that search gives every answer that a solution gave, and no other mistake does. */
#include "fugitive/fugitive.h"

#include <stdio.h>
#include <string.h>

enum { SIDE = FUGITIVE_JUDGE_SIDE, CELLS = SIDE * SIDE, WORDS_SIZE = 256 };

/* All zeros is the right search. */
typedef struct {
    bool enters_any_pipe;
    enum { ON_TIME, HOUR_TOO_FAR, HOUR_SHORT, ENDLESS_IF_L_IS_1, NEVER_MOVES } hours;
    enum { COUNTED, LEFT_OUT, COUNTED_ON_RETURN } manhole;

    int odd_shape;                  /* 0, or the one that has other openings: */
    unsigned leaves_by, entered_by; /* GRID_OPEN_ bits */

    /* A stack that marks cells as it pops them visits them in the same order as recursion. */
    enum { QUEUE, STACK, RECURSION } method;
    grid_heading sides[4];    /* the order in which a stack or recursion tries them */
    unsigned backward_shapes; /* bit s: shape s tries its sides in the opposite order */
} rules;

#define ANY_PIPE "never checks that the next pipe opens back"
#define TOO_FAR "goes one hour too far"
#define TOO_SHORT "stops one hour short"
#define NO_MANHOLE "leaves the manhole out of the count"
#define HOUR_1 ". The manhole is hour 1."

/* `words` go on from "a search that". More are made in try_odd_shapes and try_depth_first. */
static const struct {
    rules search;
    const char *words;
} mistakes[] = {
    {{.enters_any_pipe = true}, ANY_PIPE "."},
    {{.hours = HOUR_TOO_FAR}, TOO_FAR HOUR_1},
    {{.hours = HOUR_SHORT}, TOO_SHORT HOUR_1},
    {{.manhole = LEFT_OUT}, NO_MANHOLE "."},
    {{.manhole = COUNTED_ON_RETURN},
     "counts the manhole only on coming back to it. Mark it and count it before the first step."},
    {{.hours = ENDLESS_IF_L_IS_1}, "never stops when L = 1. Test the hour before the first step."},
    {{.hours = NEVER_MOVES}, "counts only the manhole: every answer is 1."},

    /* Of those, any pipe, an hour too far or short, and no manhole also come together. */
    {{.enters_any_pipe = true, .hours = HOUR_TOO_FAR}, ANY_PIPE ", and " TOO_FAR HOUR_1},
    {{.enters_any_pipe = true, .hours = HOUR_SHORT}, ANY_PIPE ", and " TOO_SHORT HOUR_1},
    {{.enters_any_pipe = true, .manhole = LEFT_OUT}, ANY_PIPE ", and " NO_MANHOLE "."},
    {{.hours = HOUR_TOO_FAR, .manhole = LEFT_OUT}, TOO_FAR ", and " NO_MANHOLE HOUR_1},
    {{.hours = HOUR_SHORT, .manhole = LEFT_OUT}, TOO_SHORT ", and " NO_MANHOLE HOUR_1},
    {{.enters_any_pipe = true, .hours = HOUR_TOO_FAR, .manhole = LEFT_OUT},
     ANY_PIPE ", " TOO_FAR ", and " NO_MANHOLE HOUR_1},
    {{.enters_any_pipe = true, .hours = HOUR_SHORT, .manhole = LEFT_OUT},
     ANY_PIPE ", " TOO_SHORT ", and " NO_MANHOLE HOUR_1},
};

/* The search. */

static int shape_at(const grid_pipes *pipes, grid_point at) {
    const bool is_on_map =
        at.row >= 0 && at.row < pipes->rows && at.col >= 0 && at.col < pipes->cols;
    return is_on_map ? pipes->shapes[at.row * pipes->cols + at.col] : 0;
}

static bool joins(const rules *search, int from, grid_heading side, int to) {
    if (from == 0 || to == 0)
        return false;
    const unsigned exits = from == search->odd_shape ? search->leaves_by : fugitive_openings[from];
    const unsigned entries = to == search->odd_shape ? search->entered_by : fugitive_openings[to];
    const bool opens_back = (entries & (1U << grid_opposite(side))) != 0;
    return (exits & (1U << side)) != 0 && (opens_back || search->enters_any_pipe);
}

static long last_hour(const rules *search, long hours) {
    switch (search->hours) {
    case HOUR_TOO_FAR:
        return hours + 1;
    case HOUR_SHORT:
        return hours - 1;
    case ENDLESS_IF_L_IS_1:
        return hours == 1 ? CELLS : hours;
    case NEVER_MOVES:
        return 1;
    default:
        return hours;
    }
}

static grid_heading side_to_try(const rules *search, int shape, int index) {
    if (search->method == QUEUE) /* the order makes no difference */
        return (grid_heading)index;
    const bool is_backward = (search->backward_shapes & (1U << shape)) != 0;
    return search->sides[is_backward ? 3 - index : index];
}

static long count_cells(const rules *search, const problem_case *map) {
    typedef struct {
        grid_point at;
        int hour;
    } visit;
    visit waiting[4 * CELLS + 1]; /* a cell is added at most once from each side */
    bool visited[SIDE][SIDE] = {{false}};
    size_t head = 0, tail = 0;
    long count = 0;

    waiting[tail++] = (visit){map->manhole, 1};
    if (search->method != RECURSION && search->manhole != COUNTED_ON_RETURN)
        visited[map->manhole.row][map->manhole.col] = true;
    while (head < tail) {
        const visit here = search->method == QUEUE ? waiting[head++] : waiting[--tail];
        if (search->method == RECURSION) {
            if (visited[here.at.row][here.at.col])
                continue;
            visited[here.at.row][here.at.col] = true;
        }
        if (here.hour > 1 || search->manhole == COUNTED)
            count++;
        if (here.hour >= last_hour(search, map->hours))
            continue;
        const int shape = shape_at(&map->pipes, here.at);
        for (int i = 0; i < 4; i++) {
            const grid_heading side = side_to_try(search, shape, i);
            const grid_point next = grid_step(here.at, side);
            if (!joins(search, shape, side, shape_at(&map->pipes, next)) ||
                visited[next.row][next.col])
                continue;
            if (search->method != RECURSION)
                visited[next.row][next.col] = true;
            waiting[tail++] = (visit){next, here.hour + 1};
        }
    }
    return count;
}

/* The comparison. */

typedef struct {
    const problem_case *map;
    double count;
    bool may_be_cut;
} answer;

typedef struct {
    answer answers[PROBLEM_ROUND];
    size_t count;
    char words[WORDS_SIZE]; /* of a mistake that fits; "" while none does */
    bool is_ambiguous;      /* one with other words fits too */
} inquiry;

static bool fits(const rules *search, const inquiry *self) {
    for (size_t i = 0; i < self->count; i++) {
        const answer *given = &self->answers[i];
        long count = count_cells(search, given->map);
        while (given->may_be_cut && count >= 10 && (double)count > given->count)
            count /= 10; /* its last digits may have been lost */
        if ((double)count != given->count)
            return false;
    }
    return true;
}

static void try_mistake(inquiry *self, const rules *search, const char *words) {
    if (!fits(search, self))
        return;
    if (self->words[0] && strcmp(self->words, words) != 0)
        self->is_ambiguous = true;
    (void)snprintf(self->words, sizeof self->words, "%s", words);
}

static void try_odd_shapes(inquiry *self) {
    static const char *const sides[16] = {"no side", "N",     "E",     "N E",    "S",   "N S",
                                          "E S",     "N E S", "W",     "N W",    "E W", "N E W",
                                          "S W",     "N S W", "E S W", "N E S W"};
    static const struct {
        bool on_leaving, on_entering;
        const char *words;
    } uses[] = {
        {true, true, ""}, {true, false, " on leaving it"}, {false, true, " on entering it"}};
    char words[WORDS_SIZE];
    for (int shape = 1; shape < FUGITIVE_SHAPES; shape++) {
        const unsigned right = fugitive_openings[shape];
        for (unsigned odd = 0; odd < 16; odd++) {
            for (size_t i = 0; i < sizeof uses / sizeof *uses && odd != right; i++) {
                const rules search = {.odd_shape = shape,
                                      .leaves_by = uses[i].on_leaving ? odd : right,
                                      .entered_by = uses[i].on_entering ? odd : right};
                (void)snprintf(words, sizeof words, "opens pipe %d to %s%s, where %s is right.",
                               shape, sides[odd], uses[i].words, sides[right]);
                try_mistake(self, &search, words);
            }
        }
    }
}

/* Many solutions list the sides shape by shape, so each shape with two may have its own order. */
static void try_depth_first(inquiry *self) {
    static const char words[] = "is depth first, with a plain visited mark. A cell that is "
                                "reached the long way then blocks the short way.";
    for (unsigned digits = 0; digits < 4 * 4 * 4 * 4; digits++) { /* four sides, in base 4 */
        rules search = {.method = STACK};
        unsigned sides_used = 0;
        for (unsigned i = 0, rest = digits; i < 4; i++, rest /= 4) {
            search.sides[i] = (grid_heading)(rest % 4);
            sides_used |= 1U << search.sides[i];
        }
        if (sides_used != 15) /* some side comes twice */
            continue;
        for (unsigned shapes = 0; shapes < 1U << 6; shapes++) {
            search.backward_shapes = shapes << 2; /* shapes 2 to 7 */
            search.method = STACK;
            try_mistake(self, &search, words);
            search.method = RECURSION;
            try_mistake(self, &search, words);
        }
    }
}

/* False if there are too few counts, or some other text stands for one. After the last count, such
 * text is only what a solution printed before it stopped. */
static bool read_answers(inquiry *self, const problem_result *results, size_t count) {
    bool saw_other_text = false;
    for (size_t i = 0; i < count; i++) {
        answer given = {.map = results[i].solved, .may_be_cut = results[i].may_be_cut};
        if (fugitive_read_count(results[i].label, results[i].text, &given.count)) {
            if (saw_other_text || self->count == PROBLEM_ROUND || problem_is_oversize(given.map))
                return false;
            self->answers[self->count++] = given;
        } else if (text_length(results[i].text) > 0) {
            saw_other_text = true;
        }
    }
    return self->count >= PROBLEM_EVIDENCE;
}

problem_mistake problem_name_mistake(const problem_result *results, size_t count) {
    static const rules right = {0};
    problem_mistake named = {.text = ""};
    inquiry self = {.count = 0};
    if (!read_answers(&self, results, count) || fits(&right, &self))
        return named;
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        try_mistake(&self, &mistakes[i].search, mistakes[i].words);
    try_odd_shapes(&self);
    try_depth_first(&self);
    if (self.words[0] && !self.is_ambiguous)
        (void)snprintf(named.text, sizeof named.text, PROBLEM_MATCH, (unsigned long)self.count,
                       self.words);
    return named;
}
