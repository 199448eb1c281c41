/* What a problem checks, draws, generates and shrinks its cases with. */
#ifndef JUDGE_TOOLS_H
#define JUDGE_TOOLS_H

#include "grid/compass.h"
#include "text/text.h"

#include <time.h>

/* fault.c: what is wrong with one answer. */

/* An answer passes if its grade is below JUDGE_FORM. */
typedef enum {
    JUDGE_RIGHT,
    JUDGE_SPACING,
    JUDGE_EXTRA,   /* right, but with lines that are no part of it */
    JUDGE_FORM,    /* the right result, written another way */
    JUDGE_STOPPED, /* the output ends where it should go on */
    JUDGE_MISSING, /* what stands there is no answer to this case */
    JUDGE_WRONG
} judge_grade;

enum { JUDGE_FAULT_SIZE = 320 };

typedef struct {
    judge_grade grade;
    char text[JUDGE_FAULT_SIZE];
} judge_fault;

judge_fault judge_fault_of(judge_grade grade, const char *format, ...) TEXT_PRINTF(2);

/* canvas.c: a sheet of characters for --draw. Pictures are ASCII: box-drawing characters are two
 * columns wide in Korean and Chinese terminals, where many of these judges' users work. */

enum { JUDGE_CANVAS_ROWS = 132, JUDGE_CANVAS_COLS = 280, JUDGE_SCREEN_COLS = 80 };

typedef struct {
    char text[JUDGE_CANVAS_ROWS][JUDGE_CANVAS_COLS]; /* 0 is blank */
    int rows;                                        /* in use */
} judge_canvas;

/* The part of a map that a picture shows, corners included. */
typedef struct {
    grid_point first, last;
} judge_box;

/* Grows the box to hold `point`. */
void judge_box_add(judge_box *box, grid_point point);

/* Whether the box is at most `side` each way. If not, writes that it is too large to draw. */
bool judge_box_fits(const judge_box *box, int side, text_buffer *text);

/* Writes a few characters from (row, col) on, which must fit. Spaces erase nothing. */
void judge_canvas_put(judge_canvas *canvas, int row, int col, const char *format, ...)
    TEXT_PRINTF(4);

/* Writes the rows in use, between blank lines and without trailing spaces. */
void judge_canvas_print(const judge_canvas *canvas, text_buffer *text);

/* Sets bit i if the canvas holds any character of marks[i]. The list ends with NULL. */
unsigned judge_canvas_marks(const judge_canvas *canvas, const char *const *marks);

/* Writes the entries of `legend` whose bits are set in `used`, as many to a line as fit. */
void judge_write_legend(const char *const *legend, unsigned used, text_buffer *text);

/* random.c: random numbers that are the same on every platform, which rand's are not.
 * C leaves the order of a call's arguments open, so never draw twice in one expression. */

typedef uint64_t judge_random; /* the generator's whole state */

/* Stream number `index` of `seed`. Each case has its own, so that any case can be made alone. */
judge_random judge_random_stream(uint64_t seed, uint64_t index);

/* A number from `low` to `high`, both included. */
int judge_random_between(judge_random *random, int low, int high);

/* Fills `order` with 0 to count - 1, shuffled. */
void judge_random_order(judge_random *random, int *order, int count);

/* A seed that differs from run to run, and is short enough to type. */
uint32_t judge_random_fresh_seed(void);

/* shrink.c: the two ways to make a failing case smaller: leave things out, or lower a number. */

/* Runs someone's solution on smaller versions of a case, each given as input, until time is up. */
typedef struct {
    bool (*still_fails)(void *context, const char *text);
    void *context;
    time_t (*clock)(time_t *unused); /* `time`, or one that a test plays */
    time_t deadline;
} judge_trial;

bool judge_is_over(const judge_trial *trial);

/* Tries the version in `text`, and frees it. */
bool judge_offer(const judge_trial *trial, text_buffer *text);

/* A case being edited. `test` tries it as it now stands, and says whether it still fails. */
typedef struct {
    const judge_trial *trial;
    bool (*test)(void *draft);
    void *draft;
} judge_shrinker;

/* Only an item marked JUDGE_KEPT is in the case. */
enum { JUDGE_GONE, JUDGE_KEPT, JUDGE_ON_TRIAL };

/* Leaves out all the kept items, then halves, quarters and so on, from the last item back. Those
 * that the failure does not need become JUDGE_GONE. */
void judge_leave_out(const judge_shrinker *self, unsigned char *items, size_t count);

/* Moves *value as far toward `limit` as the failure allows, trying long steps first. */
void judge_move_toward(const judge_shrinker *self, int *value, int limit);

#endif
