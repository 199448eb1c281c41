/* Any shortest route is right, so a route is walked through the maze instead of compared. */
#include "dmaze/dmaze.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A broken parent pointer prints a loop for ever. This far past the shortest route, we stop. */
enum { DETOUR_MAX = 100000 };

typedef struct {
    const problem_case *current;
    judge_matcher *output;
    char truth[48]; /* ends each verdict */
    size_t points;  /* read so far */
    grid_point at;
    grid_heading facing;
    bool is_ours;
} walker;

static bool has_arrived(const walker *self) {
    return self->points > 1 && grid_same(self->at, self->current->goal);
}

/* Says why the next step cannot go to `to`, or takes it and returns NULL. */
static const char *try_step(walker *self, grid_point to, char why[64]) {
    const char facing = DMAZE_HEADINGS[self->facing];
    grid_heading heading = GRID_NORTH;
    char arrows[4];
    dmaze_arrows(arrows, grid_maze_sign(&self->current->maze, self->at, self->facing));
    if (has_arrived(self))
        return "the route has already ended at the goal";
    if (!dmaze_heading_between(self->at, to, &heading))
        return "they are not neighbours";
    const char arrow = dmaze_arrow_between(self->facing, heading);
    if (self->points == 1 ? heading == self->facing : arrow && strchr(arrows, arrow)) {
        self->facing = heading;
        return NULL;
    }
    if (self->points == 1)
        (void)sprintf(why, "the first step must head %c", facing);
    else if (arrows[0])
        (void)sprintf(why, "heading %c, the sign there allows only %s", facing, arrows);
    else
        (void)sprintf(why, "heading %c, no sign there allows a way on", facing);
    return why;
}

static bool read_point(walker *self, grid_point *point) {
    judge_matcher *output = self->output;
    const bool starts_line = self->points % DMAZE_POINTS_A_LINE == 0;
    if (starts_line && self->points > 0)
        judge_matcher_line_end(output, true);
    judge_matcher_mark(output);
    return judge_matcher_match(output, starts_line ? "  (" : " (") &&
           judge_matcher_number(output, &point->row) && judge_matcher_match(output, ",") &&
           judge_matcher_number(output, &point->col) && judge_matcher_match(output, ")");
}

static bool walk_to_next_point(walker *self) {
    const grid_route *ours = &self->current->route;
    const grid_point from = self->at;
    grid_point to;
    char buffer[64];
    if (!read_point(self, &to)) {
        judge_matcher_mismatch(self->output, "a point such as (1,2)");
        return false;
    }
    if (self->points == 0 && !grid_same(to, from)) {
        judge_matcher_fault(self->output, JUDGE_WRONG,
                            "expected the route to start at the entrance (%d,%d), found (%d,%d)",
                            from.row, from.col, to.row, to.col);
        return false;
    }
    const char *why = self->points > 0 ? try_step(self, to, buffer) : NULL;
    if (why) {
        judge_matcher_fault(self->output, JUDGE_WRONG,
                            "step %ld, (%d,%d) to (%d,%d): %s; expected %s", (long)self->points,
                            from.row, from.col, to.row, to.col, why, self->truth);
        return false;
    }
    self->is_ours &= self->points < ours->length && grid_same(to, ours->points[self->points]);
    self->at = to;
    self->points++;
    return true;
}

static bool has_next_point(const walker *self) {
    /* After the goal, a line that is not indented is the next name, whatever it starts with. */
    return judge_matcher_peek(self->output) == '(' &&
           !(has_arrived(self) && judge_matcher_gap_end(self->output) == '\n');
}

/* False if the route is wrong. */
static bool check_route(walker *self) {
    judge_matcher *output = self->output;
    const size_t shortest = self->current->route.length;
    while (has_next_point(self) && self->points < shortest + DETOUR_MAX)
        if (!walk_to_next_point(self))
            return false;
    const long steps = (long)self->points - 1;
    const char *wording = self->current->no_route;
    const bool for_uva = wording && strcmp(wording, DMAZE_UVA_NO_ROUTE) == 0;
    if (has_arrived(self) && self->points > shortest)
        judge_matcher_fault(output, JUDGE_WRONG, "expected %s, found a legal but longer one of %ld",
                            self->truth, steps);
    else if (has_arrived(self) && !self->is_ours && !for_uva)
        judge_matcher_fault(output, JUDGE_NOTE,
                            "a shortest route, but not ours; BOJ has no checker and "
                            "may want turns tried in the order of the sign");
    else if (!has_arrived(self) && has_next_point(self))
        judge_matcher_fault(output, JUDGE_WRONG,
                            "expected %s, found one still going after %ld steps", self->truth,
                            steps);
    else if (!has_arrived(self) && judge_matcher_gap_end(output) != '\n')
        judge_matcher_mismatch(output, self->truth);
    else if (!has_arrived(self))
        judge_matcher_fault(output, JUDGE_WRONG, "expected %s, found one that ends at (%d,%d) %s",
                            self->truth, self->at.row, self->at.col,
                            steps ? "before the goal" : "without taking a step");
    return judge_matcher_result(output)->grade < JUDGE_STOPPED;
}

/* Either judge's wording will do, unless one was named. */
static bool match_no_route(const char *wording, judge_matcher *output) {
    if (!judge_matcher_match(output, "  No"))
        return false;
    if (!wording)
        wording = judge_matcher_peek(output) == 'S' ? DMAZE_UVA_NO_ROUTE : DMAZE_BOJ_NO_ROUTE;
    return judge_matcher_match(output, wording + strlen("No"));
}

/* A missing line end is only a slip if what follows could be the next name. */
static bool ends_answer(judge_matcher *output) {
    return judge_matcher_line_end(output, isalnum(judge_matcher_peek(output)));
}

void problem_check(const problem_case *current, judge_matcher *output) {
    const long steps = (long)current->route.length - 1;
    walker self = {current, output, "no route", 0, current->entrance, current->heading, true};
    char line[JUDGE_LINE_MAX];
    if (steps > 0)
        (void)sprintf(self.truth, "a route of %ld step%s", steps, steps == 1 ? "" : "s");

    judge_matcher_mark(output);
    if (!judge_matcher_match(output, current->name) ||
        !judge_matcher_line_end(output, judge_matcher_peek(output) == '(' ||
                                            judge_matcher_peek(output) == 'N')) {
        judge_matcher_wrong_line(output, current->name);
        return;
    }
    judge_matcher_mark(output);
    if (judge_matcher_peek(output) == '(') {
        if (check_route(&self) && !ends_answer(output))
            judge_matcher_mismatch(output, "the line to end at the goal");
    } else if (steps > 0) {
        judge_matcher_mismatch(output, self.truth);
    } else if (!match_no_route(current->no_route, output) || !ends_answer(output)) {
        problem_answer(current, 1, line);
        judge_matcher_wrong_line(output, line + strspn(line, " "));
    }
}
