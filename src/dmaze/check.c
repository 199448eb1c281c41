/* Checks one answer: its name, then its route or its wording for no route. */
#include "dmaze/walk.h"

#include <stdio.h>
#include <string.h>

#define BOJ_NO_ROUTE "\"" DMAZE_BOJ_NO_ROUTE "\""
#define UVA_NO_ROUTE "\"" DMAZE_UVA_NO_ROUTE "\""

static bool is_for(const problem_case *current, const char *wording) {
    return current->no_route && strcmp(current->no_route, wording) == 0;
}

static bool ends_answer(const dmaze_walker *self) {
    judge_matcher *output = self->output;
    const bool is_last = !*self->next || dmaze_is_end(self->next);
    if (is_last && judge_matcher_peek(output) == JUDGE_EOF && judge_matcher_indent(output) < 0 &&
        !is_for(self->current, DMAZE_BOJ_NO_ROUTE))
        judge_matcher_note(output, "the output has no final newline, which UVa's rules require");
    /* A missing line end is only a slip if the next name follows. */
    return judge_matcher_line_end(output, judge_matcher_sees(output, self->next));
}

static void check_no_route(const dmaze_walker *self) {
    judge_matcher *output = self->output;
    const char *named = self->current->no_route;
    const size_t start = judge_matcher_place(output);
    const bool means_it = problem_is_result(judge_matcher_mark(output), false);
    /* Either judge's wording will do, unless one was named. */
    const bool for_uva =
        named ? is_for(self->current, DMAZE_UVA_NO_ROUTE) : judge_matcher_sees(output, "No S");
    if (judge_matcher_match(output, for_uva ? "  " DMAZE_UVA_NO_ROUTE : "  " DMAZE_BOJ_NO_ROUTE) &&
        ends_answer(self)) {
        if (!named)
            judge_matcher_note(output, for_uva ? UVA_NO_ROUTE " suits UVa; BOJ wants " BOJ_NO_ROUTE
                                               : BOJ_NO_ROUTE
                                           " suits BOJ; UVa wants " UVA_NO_ROUTE);
        return;
    }
    judge_matcher_mismatch(output, means_it ? JUDGE_FORM : JUDGE_MISSING,
                           !named    ? UVA_NO_ROUTE " for UVa or " BOJ_NO_ROUTE " for BOJ"
                           : for_uva ? UVA_NO_ROUTE
                                     : BOJ_NO_ROUTE);
    judge_matcher_go(output, start);
    judge_matcher_pass_line(output);
}

static bool has_passed(const judge_matcher *output) {
    return judge_matcher_finding(output)->grade < JUDGE_FORM;
}

/* Checks what follows the name, with a copy of the walker so that it can be tried again.
 * False if what it read seems to be the next maze's answer. */
static bool check_result(dmaze_walker self) {
    judge_matcher *output = self.output;
    dmaze_skip_to_result(&self);
    const bool is_result = problem_is_result(judge_matcher_mark(output), false);
    if (judge_matcher_peek(output) != '(' && self.current->route.length == 0) {
        check_no_route(&self);
    } else if (judge_matcher_peek(output) != '(') {
        judge_matcher_mismatch(output, is_result ? JUDGE_WRONG : JUDGE_MISSING,
                               is_result ? self.truth : "points such as (1,2) (1,3)");
    } else if (dmaze_walk(&self)) {
        if (!self.is_ours && !is_for(self.current, DMAZE_UVA_NO_ROUTE))
            judge_matcher_note(output, "a shortest route, but not ours; BOJ has no checker and "
                                       "may want turns tried in the order of the sign");
        if (!ends_answer(&self)) {
            judge_matcher_mismatch(output, JUDGE_FORM, "the line to end at the goal");
            judge_matcher_pass_line(output);
        }
    }
    return !self.passed_next || (has_passed(output) && judge_matcher_sees(output, self.next));
}

/* The name is wrong or absent. If a right result is on this line or the next, say no more. */
static void check_unnamed(const dmaze_walker *self, size_t start) {
    judge_matcher *output = self->output;
    char name[JUDGE_QUOTE_SIZE];
    char found[JUDGE_QUOTE_SIZE];
    judge_matcher_restart(output, start);
    const char *line = judge_matcher_mark(output);
    judge_matcher_found(output, found);
    const bool is_absent = problem_is_result(line, judge_matcher_indent(output) > 0);
    if (!is_absent)
        judge_matcher_pass_line(output);
    check_result(*self);
    const bool is_right = has_passed(output);
    judge_matcher_restart(output, judge_matcher_place(output));
    judge_matcher_fault(output, is_right ? JUDGE_FORM : JUDGE_MISSING, "expected %s, found %s%s",
                        judge_quote(name, self->current->name, strlen(self->current->name), 32),
                        found,
                        !is_right   ? ""
                        : is_absent ? "; only the name is missing"
                                    : "; only the name is wrong");
}

static void check_past_debug_lines(dmaze_walker self, size_t start) {
    judge_matcher_restart(self.output, start);
    self.skips = true;
    if (check_result(self))
        return;
    judge_matcher_restart(self.output, start); /* so the first verdict was the true one */
    self.skips = false;
    check_result(self);
}

static bool check_name(const dmaze_walker *self) {
    judge_matcher *output = self->output;
    judge_matcher_mark(output);
    return judge_matcher_match(output, self->current->name) &&
           judge_matcher_line_end(output, judge_matcher_peek(output) == '(' ||
                                              judge_matcher_sees(output, "No s") ||
                                              judge_matcher_sees(output, "No S"));
}

void problem_check(const problem_case *current, judge_matcher *output, const char *next) {
    const size_t start = judge_matcher_place(output);
    const long steps = (long)current->route.length - 1;
    dmaze_walker self = {current,
                         output,
                         next,
                         .truth = "no route",
                         .at = current->entrance,
                         .facing = current->heading,
                         .is_ours = true};
    if (steps > 0)
        (void)sprintf(self.truth, "a route of %ld step%s", steps, steps == 1 ? "" : "s");

    if (!check_name(&self)) {
        judge_matcher_wrong_line(output, JUDGE_MISSING, current->name);
        if (judge_matcher_finding(output)->grade != JUDGE_STOPPED)
            check_unnamed(&self, start);
    } else {
        const size_t result = judge_matcher_place(output);
        check_result(self);
        if (!has_passed(output))
            check_past_debug_lines(self, result);
    }
    if (judge_matcher_finding(output)->grade > JUDGE_STOPPED) {
        judge_matcher_go(output, start);
        judge_matcher_pass_line(output);
    }
}
