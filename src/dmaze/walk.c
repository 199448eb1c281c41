#include "dmaze/walk.h"

#include <stdio.h>
#include <string.h>

/* A broken parent pointer prints a loop for ever. This far past the shortest route, we stop. */
enum { DETOUR_MAX = 100000 };

void dmaze_skip_to_result(dmaze_walker *self) {
    judge_matcher *output = self->output;
    const size_t start = judge_matcher_place(output);
    bool passed_next = false;
    while (self->skips) {
        const char *line = judge_matcher_mark(output);
        /* Here only an indent tells a route from a debug line such as "(1,2) (1,3)". */
        if (problem_is_result(line, true) && (line[0] != '(' || judge_matcher_indent(output) > 0)) {
            if (judge_matcher_place(output) > start)
                judge_matcher_extra(output, start);
            self->passed_next |= passed_next;
            return;
        }
        passed_next |= strcmp(line, self->next) == 0;
        if (strcmp(line, self->current->name) == 0 || !judge_matcher_next_line(output))
            break;
    }
    judge_matcher_go(output, start);
}

static bool has_arrived(const dmaze_walker *self) {
    return self->points > 1 && grid_same(self->at, self->current->goal);
}

/* Says why the next step cannot go to `to`, or takes it and returns NULL. */
static const char *try_step(dmaze_walker *self, grid_point to, char why[64]) {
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

static bool read_point(dmaze_walker *self, grid_point *point) {
    judge_matcher *output = self->output;
    const bool starts_line = self->points % DMAZE_POINTS_A_LINE == 0;
    if (starts_line && self->points > 0 && judge_matcher_indent(output) < 0)
        judge_matcher_fault(output, JUDGE_SPACING, "expected ten points to a line, found more");
    if (starts_line && self->points > 0)
        judge_matcher_line_end(output, true);
    judge_matcher_mark(output);
    return judge_matcher_match(output, starts_line ? "  (" : " (") &&
           judge_matcher_number(output, &point->row) && judge_matcher_match(output, ",") &&
           judge_matcher_number(output, &point->col) && judge_matcher_match(output, ")");
}

static bool walk_to_next_point(dmaze_walker *self) {
    const grid_route *ours = &self->current->route;
    const grid_point from = self->at;
    grid_point to;
    char buffer[JUDGE_QUOTE_SIZE];
    if (!read_point(self, &to)) {
        judge_matcher_mismatch(self->output, JUDGE_MISSING, "a point such as (1,2)");
        return false;
    }
    if (self->points == 0 && !grid_same(to, from)) {
        judge_matcher_fault(self->output, JUDGE_WRONG,
                            "expected the route to start at the entrance (%d,%d), found %s",
                            from.row, from.col, judge_matcher_found(self->output, buffer));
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

static bool has_next_point(dmaze_walker *self) {
    judge_matcher *output = self->output;
    const bool line_is_full = self->points > 0 && self->points % DMAZE_POINTS_A_LINE == 0;
    if (has_arrived(self)) {
        /* The next name may start with a bracket, and so may a debug line. */
        const int indent = judge_matcher_indent(output);
        if (indent == 0 || (indent > 0 && !line_is_full) || judge_matcher_sees(output, self->next))
            return false;
    } else if (line_is_full && self->points < self->current->route.length &&
               judge_matcher_indent(output) >= 0) {
        dmaze_skip_to_result(self);
    }
    return judge_matcher_peek(output) == '(';
}

bool dmaze_walk(dmaze_walker *self) {
    judge_matcher *output = self->output;
    const size_t shortest = self->current->route.length;
    char first_line[JUDGE_QUOTE_SIZE];
    judge_matcher_found(output, first_line);
    while (has_next_point(self) && self->points < shortest + DETOUR_MAX)
        if (!walk_to_next_point(self))
            return false;
    const long steps = (long)self->points - 1;
    const bool at_end = judge_matcher_peek(output) == JUDGE_EOF;
    const bool mid_line = judge_matcher_indent(output) < 0;
    if (has_arrived(self) && self->points > shortest)
        judge_matcher_fault(output, JUDGE_WRONG,
                            "expected %s, found a legal but longer one of %ld: %s", self->truth,
                            steps, first_line);
    else if (has_arrived(self))
        return true;
    else if (judge_matcher_peek(output) == '(')
        judge_matcher_fault(output, JUDGE_WRONG,
                            "expected %s, found one still going after %ld steps", self->truth,
                            steps);
    else if (at_end && self->points < shortest &&
             (mid_line || self->points % DMAZE_POINTS_A_LINE == 0))
        judge_matcher_fault(output, JUDGE_STOPPED, "expected %s, found %ld and then nothing",
                            self->truth, steps);
    else if (mid_line && !at_end)
        judge_matcher_mismatch(output, JUDGE_MISSING, "points such as (1,2) (1,3)");
    else
        judge_matcher_fault(output, JUDGE_WRONG, "expected %s, found one that ends at (%d,%d) %s",
                            self->truth, self->at.row, self->at.col,
                            steps ? "before the goal" : "without taking a step");
    return false;
}
