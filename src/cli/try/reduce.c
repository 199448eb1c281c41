#include "cli/message.h"
#include "cli/try/try.h"

#include <stdlib.h>
#include <string.h>

/* How many other inputs must get the same output before no case is blamed, and for how long. */
enum { PROBES = 20, PROBE_SECONDS = 4, REPEATS = 3 };

/* Whether there is time for another run, which may take as long as a time-out did. */
static bool may_go_on(try_state *self) {
    const try_kind kind = self->failure.kind;
    const int cost = kind == TRY_STALLED ? try_shell_patience(&self->shell)
                     : kind == TRY_SLOW  ? self->shell.seconds
                                         : 0;
    self->trial.is_over = self->is_broken || difftime(self->deadline, time(NULL)) <= cost;
    return !self->trial.is_over;
}

static bool is_same_kind(const try_outcome *a, const try_outcome *b) {
    return a->kind == b->kind && (a->kind != TRY_WRONG || a->verdict.grade == b->verdict.grade) &&
           (a->kind != TRY_CRASH || a->ending.status == b->ending.status);
}

static bool fails_the_same(try_state *self, const try_case *cases, size_t count) {
    try_run(self, cases, count);
    if (!is_same_kind(&self->latest, &self->failure))
        return false;
    try_keep_failure(self);
    return true;
}

/* A slip of white space counts only if that is all we have. */
static bool fails_at_all(try_state *self, const try_case *cases, size_t count) {
    return try_run(self, cases, count) >=
           (self->failure.kind == TRY_SPACING ? TRY_SPACING : TRY_WRONG);
}

/* Tries a few generated cases at a time, until the output is not the failure's. The first two
 * are always tried; for mazes, one has no route and the other has one. */
static bool ignores_input(try_state *self) {
    const try_case *generated = self->all.items;
    const time_t start = time(NULL);
    while (generated->origin == TRY_FILE)
        generated++;
    for (size_t i = 0; i < 2 || (i < PROBES && difftime(time(NULL), start) < PROBE_SECONDS); i++)
        if (try_run(self, generated + 2 + 2 * i, i % 3 == 2 ? 2 : 1) != self->failure.kind ||
            self->latest.output_hash != self->failure.output_hash)
            return false;
    return true;
}

/* Whether passing runs take so long that a time-out is just their sum. */
static bool adds_up(const try_state *self, double seconds) {
    return self->failure.kind == TRY_SLOW && seconds > self->shell.seconds / 2.0;
}

/* Early cases are the small ones, so this finds a better culprit than halving the file would.
 * Returns the CPU time of the longest prefix that passed. */
static double keep_shortest_prefix(try_state *self) {
    double seconds = 0;
    for (size_t passes = 0; passes + 1 < self->count && may_go_on(self);) {
        /* A time-out costs seconds and a pass little, so then creep up on it from below. */
        const size_t parts = self->failure.kind >= TRY_SLOW ? 8 : 2;
        const size_t middle = passes + 1 + (self->count - passes - 2) / parts;
        if (fails_at_all(self, self->chosen.items, middle)) {
            self->count = middle;
            try_keep_failure(self);
        } else {
            passes = middle;
            seconds = self->latest.ending.seconds;
            if (adds_up(self, seconds))
                break;
        }
    }
    return seconds;
}

/* Keeps only the last case if it fails alone, and notes if it does not. */
static void try_last_alone(try_state *self) {
    try_case *cases = self->chosen.items;
    self->needs_earlier = self->count > 1 && !fails_at_all(self, cases + self->count - 1, 1);
    if (self->count > 1 && !self->needs_earlier) {
        cases[0] = cases[self->count - 1];
        self->count = 1;
        try_keep_failure(self);
    }
}

static bool test_marked(void *context) {
    try_state *self = context;
    return may_go_on(self) && fails_the_same(self, self->chosen.items, self->count);
}

static void leave_out_earlier_cases(try_state *self) {
    const judge_shrinker shrinker = {&self->trial, test_marked, self};
    try_case *cases = self->chosen.items;
    size_t count = 0;
    if (!(self->marks = malloc(self->count))) {
        try_no_memory(self);
        return;
    }
    memset(self->marks, JUDGE_KEPT, self->count);
    judge_leave_out(&shrinker, self->marks, self->count - 1);
    for (size_t i = 0; i < self->count; i++)
        if (self->marks[i] == JUDGE_KEPT)
            cases[count++] = cases[i];
    self->count = count;
    free(self->marks);
    self->marks = NULL;
}

/* Puts the version on offer in its case's place, and leaves it there if the failure remains. */
static bool still_fails(judge_trial *trial) {
    try_state *self = (try_state *)trial;
    try_case *slot = (try_case *)self->chosen.items + self->shrinking;
    const try_case before = *slot;
    *slot = (try_case){
        self->texts.length, trial->text.length, before.origin, before.number, NULL, true};
    judge_append(&self->texts, judge_string(&trial->text), trial->text.length);
    self->texts.failed |= trial->text.failed;
    trial->text.length = 0;
    problem_case *smaller = may_go_on(self) ? try_solve(self, slot, 1) : NULL;
    slot->caveat = smaller ? problem_caveat(smaller) : NULL;
    const bool fails = smaller && (before.caveat || !slot->caveat) &&
                       fails_the_same(self, self->chosen.items, self->count);
    problem_free(smaller);
    if (!fails) {
        self->texts.length = slot->start;
        *slot = before;
    }
    return fails;
}

/* One round over every case, the last first. False if none got smaller. */
static bool shrink_cases(try_state *self) {
    const size_t length_before = self->texts.length;
    self->trial.still_fails = still_fails;
    for (self->shrinking = self->count; self->shrinking-- > 0 && may_go_on(self);) {
        const try_case *one = (const try_case *)self->chosen.items + self->shrinking;
        judge_text text = {0}; /* a copy, since `texts` moves as it grows */
        judge_append(&text, judge_string(&self->texts) + one->start, one->length);
        problem_case *current = try_solve(self, one, 1);
        if (current && !text.failed)
            problem_shrink(current, judge_string(&text), &self->trial);
        if (text.failed || self->trial.text.failed)
            try_no_memory(self);
        problem_free(current);
        grid_buffer_free(&text.buffer);
    }
    return self->texts.length > length_before;
}

/* A failure that comes and goes would pass for leftover state, so that gets more runs. */
static void confirm(try_state *self) {
    const try_case *cases = self->chosen.items;
    self->is_flaky |= !fails_the_same(self, cases, self->count);
    for (int i = 0; i < REPEATS && self->needs_earlier && !self->is_flaky && may_go_on(self); i++)
        self->is_flaky = fails_at_all(self, cases + self->count - 1, 1) ||
                         !fails_the_same(self, cases, self->count);
}

void try_reduce(try_state *self) {
    const size_t whole_count = self->count;
    const try_outcome whole = self->failure;
    cli_complain("that failed; looking for the %s behind it", problem.noun);
    if ((self->ignores_input = ignores_input(self)))
        return;
    const double seconds = keep_shortest_prefix(self);
    if (may_go_on(self))
        try_last_alone(self);
    if (self->needs_earlier && adds_up(self, seconds + self->latest.ending.seconds)) {
        /* A prefix would be too near the limit to fail every time. */
        self->count = whole_count;
        self->failure = whole.kind == TRY_SLOW ? whole : self->failure;
        self->is_slow_in_sum = true;
        self->needs_earlier = false;
    }
    if (self->needs_earlier && self->failure.kind < TRY_SLOW)
        confirm(self);
    if (self->failure.kind < TRY_SLOW && !self->is_flaky && !self->is_broken)
        cli_complain("cutting it down");
    for (bool is_smaller = !self->is_flaky; is_smaller && may_go_on(self);) {
        if (self->needs_earlier)
            leave_out_earlier_cases(self);
        is_smaller = self->failure.kind < TRY_SLOW && shrink_cases(self);
        if (self->needs_earlier && (is_smaller || self->count == 1))
            try_last_alone(self);
    }
    confirm(self);
}
