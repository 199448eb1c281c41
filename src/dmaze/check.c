/* Checks one answer. Any shortest route is right, so a route is walked through the maze. */
#include "dmaze/dmaze.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOJ_NO_ROUTE "\"" DMAZE_BOJ_NO_ROUTE "\""
#define UVA_NO_ROUTE "\"" DMAZE_UVA_NO_ROUTE "\""

enum { WHY_SIZE = 64, NINE_DIGITS = 100000000 };

/* How far the legal part of a route goes. */
typedef struct {
    size_t points;
    grid_point at;
    grid_heading facing;
    text_span rest; /* of the text */
} walk;

static bool is_for(const problem_case *current, const char *wording) {
    return current->no_route && strcmp(current->no_route, wording) == 0;
}

/* Takes `words` off the start of `text`, whatever white space either has. */
static bool take(text_span *text, const char *words) {
    for (; *words; words++) {
        if (text_is_blank(*words))
            continue;
        text->start = text_skip_space(*text);
        if (text->start == text->end || *text->start != *words)
            return false;
        text->start++;
    }
    return true;
}

static bool starts_with(text_span text, const char *words) {
    return take(&text, words);
}

static bool take_number(text_span *text, int *number) {
    const char *first = text->start = text_skip_space(*text);
    for (*number = 0; text->start < text->end && isdigit((unsigned char)*text->start);
         text->start++) {
        if (*number >= NINE_DIGITS || (*number == 0 && text->start > first))
            return false;
        *number = *number * 10 + (*text->start - '0');
    }
    return text->start > first;
}

bool dmaze_take_point(text_span *text, grid_point *point) {
    return take(text, "(") && take_number(text, &point->row) && take(text, ",") &&
           take_number(text, &point->col) && take(text, ")");
}

static bool has_arrived(const problem_case *current, const walk *self) {
    return self->points > 1 && grid_same(self->at, current->goal);
}

/* Says why `to` cannot be the next point, or goes there and returns NULL. */
static const char *step(const problem_case *current, walk *self, grid_point to,
                        char why[WHY_SIZE]) {
    const char facing = DMAZE_HEADINGS[self->facing];
    grid_heading heading = self->facing;
    char arrows[4];
    dmaze_arrows(arrows, grid_maze_sign(&current->maze, self->at, self->facing));
    if (has_arrived(current, self))
        return "the route has already ended at the goal";
    if (self->points == 0 ? !grid_same(self->at, to)
                          : !dmaze_heading_between(self->at, to, &heading))
        return "they are not neighbours";
    const char arrow = dmaze_arrow_between(self->facing, heading);
    if (self->points < 2 ? heading == self->facing : arrow && strchr(arrows, arrow)) {
        *self = (walk){self->points + 1, to, heading, self->rest};
        return NULL;
    }
    if (self->points == 1)
        (void)sprintf(why, "the first step must head %c", facing);
    else if (arrows[0])
        (void)sprintf(why, "heading %c, the sign there allows only %s", facing, arrows);
    else
        (void)sprintf(why, "(%d,%d) is a dead end when reached heading %c", self->at.row,
                      self->at.col, facing);
    return why;
}

/* Unless `points` is NULL, it gets as many of them as the shortest route has. */
static walk follow(const problem_case *current, text_span text, grid_point *points) {
    walk self = {0, current->entrance, current->heading, text};
    char why[WHY_SIZE];
    for (grid_point to; dmaze_take_point(&text, &to) && !step(current, &self, to, why);
         self.rest = text)
        if (points && self.points <= current->route.length)
            points[self.points - 1] = to;
    return self;
}

const char *problem_nearest_answer(const problem_case *current, const char *label, text_span theirs,
                                   text_buffer *answer) {
    const size_t length = current->route.length;
    grid_point *points = text_need(malloc((length + 1) * sizeof *points));
    problem_case nearest = *current; /* only to print from */
    const char *note = NULL;
    char line[JUDGE_LINE_MAX];
    const bool is_named = take(&theirs, label);
    const walk end = follow(current, is_named ? theirs : text_span_of(""), points);
    if (has_arrived(current, &end) && end.points == length) {
        nearest.route.points = points;
        if (memcmp(points, current->route.points, length * sizeof *points) != 0 &&
            !is_for(current, DMAZE_UVA_NO_ROUTE))
            note = "a shortest route, but not ours; BOJ has no checker and may want turns tried "
                   "in the order of the sign";
    } else if (length == 0 && !current->no_route) { /* either judge's wording will do */
        const bool for_uva = starts_with(theirs, "No S");
        nearest.no_route = for_uva ? DMAZE_UVA_NO_ROUTE : DMAZE_BOJ_NO_ROUTE;
        note = for_uva ? UVA_NO_ROUTE " suits UVa; BOJ wants " BOJ_NO_ROUTE
                       : BOJ_NO_ROUTE " suits BOJ; UVa wants " UVA_NO_ROUTE;
    }
    for (size_t i = 0; problem_answer(&nearest, i, line); i++)
        text_append(answer, text_span_of(line));
    free(points);
    return note;
}

/* Says what was `expected`, and quotes the first line that has text in `found`. */
static judge_fault mismatch(judge_grade grade, const char *expected, text_span found) {
    char quote[TEXT_QUOTE_SIZE];
    return judge_fault_of(grade, "expected %s, found %s", expected,
                          text_is_all_space(found) ? "nothing" : text_quote_line(quote, found));
}

/* `truth` is what was expected. */
static judge_fault explain_route(const problem_case *current, text_span text, const char *truth) {
    const size_t shortest = current->route.length;
    walk end = follow(current, text, NULL);
    const long steps = (long)end.points - 1;
    text_span after = end.rest;
    char words[TEXT_QUOTE_SIZE];
    grid_point to;
    if (dmaze_take_point(&after, &to)) {
        if (end.points == 0)
            return judge_fault_of(JUDGE_WRONG,
                                  "expected the route to start at the entrance (%d,%d), found %s",
                                  end.at.row, end.at.col, text_quote_line(words, text));
        return judge_fault_of(JUDGE_WRONG, "step %ld, (%d,%d) to (%d,%d): %s; expected %s",
                              steps + 1, end.at.row, end.at.col, to.row, to.col,
                              step(current, &end, to, words), truth);
    }
    const bool is_all = text_is_all_space(end.rest);
    if (has_arrived(current, &end) && end.points > shortest)
        return judge_fault_of(JUDGE_WRONG, "expected %s, found a legal but longer one of %ld: %s",
                              truth, steps, text_quote_line(words, text));
    if (has_arrived(current, &end))
        return mismatch(is_all ? JUDGE_RIGHT : JUDGE_FORM, "the line to end at the goal", end.rest);
    if (end.points > shortest + 1)
        return judge_fault_of(JUDGE_WRONG, "expected %s, found one still going after %ld steps",
                              truth, steps);

    const bool ends_line =
        text.end[-1] == '\n' && !(is_all && end.points % DMAZE_POINTS_A_LINE == 0);
    const bool is_cut = after.start == after.end && !ends_line && end.points < shortest;
    if (!is_all)
        return mismatch(is_cut ? JUDGE_STOPPED : JUDGE_MISSING, "a point such as (1,2)", end.rest);
    return judge_fault_of(is_cut ? JUDGE_STOPPED : JUDGE_WRONG,
                          "expected %s, found one that ends at (%d,%d) %s", truth, end.at.row,
                          end.at.col, steps ? "before the goal" : "without taking a step");
}

/* What follows the name. */
static judge_fault explain_result(const problem_case *current, text_span text) {
    const long steps = (long)current->route.length - 1;
    const bool says_no_route = dmaze_means_no_route(text);
    char truth[48] = "no route";
    if (steps > 0)
        (void)sprintf(truth, "a route of %ld step%s", steps, steps == 1 ? "" : "s");
    if (starts_with(text, "("))
        return explain_route(current, text, truth);
    if (steps > 0)
        return says_no_route ? mismatch(JUDGE_WRONG, truth, text)
                             : mismatch(JUDGE_MISSING, "points such as (1,2) (1,3)", text);
    return mismatch(says_no_route ? JUDGE_FORM : JUDGE_MISSING,
                    !current->no_route ? UVA_NO_ROUTE " for UVa or " BOJ_NO_ROUTE " for BOJ"
                    : is_for(current, DMAZE_UVA_NO_ROUTE) ? UVA_NO_ROUTE
                                                          : BOJ_NO_ROUTE,
                    text);
}

judge_fault problem_explain(const problem_case *current, const char *label, text_span theirs) {
    char name[TEXT_QUOTE_SIZE];
    problem_line first = problem_first_line(theirs);
    if (text_order(text_trim(first.text), text_span_of(label)) == 0) /* however it looks */
        first.label = text_trim(first.text);
    const bool is_named = text_order(first.label, text_span_of(label)) == 0;
    const bool has_name = first.likeness == PROBLEM_OTHER_TEXT;
    const text_span result = {is_named   ? first.label.end
                              : has_name ? first.text.end
                                         : theirs.start,
                              theirs.end};
    if (is_named)
        return explain_result(current, result);
    const judge_fault fault =
        mismatch(JUDGE_MISSING, text_quote(name, text_span_of(label)), theirs);
    if (explain_result(current, result).grade > JUDGE_FORM)
        return fault;
    return judge_fault_of(JUDGE_FORM, "%s; the result is right, but the name is %s", fault.text,
                          has_name ? "wrong" : "missing");
}

/* A full line may be followed by any points. After another, the route must be seen to go on. */
bool problem_goes_on(const problem_case *current, text_span before, text_span line) {
    grid_point last = {0, 0}, next;
    grid_heading heading;
    size_t points = 0;
    while (dmaze_take_point(&before, &next)) {
        last = next;
        points++;
    }
    if (points == 0 || !dmaze_take_point(&line, &next))
        return false;
    return points == DMAZE_POINTS_A_LINE ||
           (dmaze_heading_between(last, next, &heading) && !grid_same(next, current->entrance));
}
