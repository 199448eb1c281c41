/* An answer should start where the last one ended. If it does not, we look ahead for lines that
 * bear the case's label, "#7" or a maze's name, and stop at the next case's answer. */
#include "cli/align.h"

#include <stdint.h>

#define NOWHERE SIZE_MAX

/* More lines than this with one label come from a loop that never ends. */
enum { ATTEMPTS_MAX = 50000 };

/* The answer judged as if it began at `start`. */
typedef struct {
    judge_finding finding;
    size_t start, end;
} attempt;

typedef struct {
    judge_matcher *output;
    const problem_case *current;
    problem_label own, next;
    attempt best;      /* of those at a line with the label */
    size_t next_start; /* where the next case's answer begins */
} search;

static attempt try_at(const search *self, size_t start, size_t skipped_from) {
    judge_matcher_restart(self->output, start);
    problem_check(self->current, self->output, self->next);
    if (skipped_from < start)
        judge_matcher_extra(self->output, skipped_from);
    const attempt result = {*judge_matcher_finding(self->output), start,
                            judge_matcher_place(self->output)};
    judge_matcher_go(self->output, start);
    return result;
}

/* A debug line may bear the label too, so prefer what is most like an answer. */
static int likeness(const attempt *tried) {
    const judge_grade grade = tried->finding.grade;
    if (tried->start == NOWHERE)
        return 0;
    return grade < JUDGE_FORM ? 4 : grade == JUDGE_WRONG ? 3 : grade == JUDGE_MISSING ? 1 : 2;
}

static void look_ahead(search *self, size_t skipped_from) {
    judge_matcher *output = self->output;
    int attempts = 0;
    do {
        const size_t place = judge_matcher_place(output);
        const char *line = judge_matcher_mark(output);
        const char *own = problem_find_label(line, self->own);
        const char *next = *self->next ? problem_find_label(line, self->next) : NULL;
        const bool is_result = problem_is_result(line, judge_matcher_indent(output) > 0);
        if (own && own == next && self->best.start != NOWHERE) /* two cases with one name */
            own = NULL;
        if (own) {
            attempts++;
            self->next_start = next && next > own ? judge_matcher_place_of(output, next) : NOWHERE;
            const attempt tried = try_at(self, place, skipped_from);
            if (likeness(&tried) > likeness(&self->best))
                self->best = tried;
        } else if (next) {
            self->next_start = place;
        }
        /* A name alone may be a debug line, such as "0". It opens an answer if a result follows. */
        if (self->next_start != NOWHERE && is_result)
            return;
    } while (likeness(&self->best) < 4 && attempts < ATTEMPTS_MAX &&
             judge_matcher_next_line(output));
}

/* Tries the first line from here on that holds a result, whatever its label, and stays there. */
static attempt try_next_result(const search *self, size_t skipped_from) {
    while (!problem_is_result(judge_matcher_mark(self->output), false) &&
           judge_matcher_next_line(self->output))
        continue;
    return try_at(self, judge_matcher_place(self->output), skipped_from);
}

/* Where the next case's answer stands in this one's place. */
static attempt absent(const search *self, size_t start) {
    char found[JUDGE_QUOTE_SIZE];
    judge_matcher_restart(self->output, start);
    judge_matcher_mark(self->output);
    judge_matcher_fault(self->output, JUDGE_MISSING, "its answer is missing; %s comes in its place",
                        judge_matcher_found(self->output, found));
    return (attempt){*judge_matcher_finding(self->output), start, start};
}

judge_finding cli_align(cli_aligner *self, cli_cases *cases) {
    judge_matcher *output = self->output;
    search found = {output, cases->current, .best.start = NOWHERE, .next_start = NOWHERE};
    problem_labels(cases->current, &cases->decoder.reader, found.own, found.next);
    judge_matcher_begin(output);
    const size_t start = judge_matcher_place(output);
    attempt chosen = try_at(&found, start, NOWHERE);

    const bool is_in_doubt =
        chosen.finding.grade >= JUDGE_FORM && chosen.finding.grade != JUDGE_STOPPED;

    /* Where cases are counted from 0, looking for "#1" would find the answer to case 2. */
    const bool is_numbered = !*problem_name(cases->current);
    if (is_in_doubt && is_numbered && (cases->count == 1 || self->misnumbered)) {
        const attempt next = try_next_result(&found, self->is_lost ? NOWHERE : start);
        const char *line = judge_matcher_mark(output);
        self->misnumbered |= next.finding.grade == JUDGE_FORM && line[0] == found.own[0] &&
                             !problem_find_label(line, found.own);
        chosen = self->misnumbered ? next : chosen;
        judge_matcher_go(output, start);
    }
    if (is_in_doubt && !self->misnumbered) {
        look_ahead(&found, self->is_lost ? NOWHERE : start);
        if (found.best.start != NOWHERE)
            chosen = found.best;
        else if (found.next_start == start)
            chosen = absent(&found, start);
        else if (chosen.finding.grade == JUDGE_MISSING)
            chosen.end = start; /* what stands here may be a later case's answer */
    }

    const judge_grade grade = chosen.finding.grade;
    const bool skips = grade > JUDGE_FORM && found.next_start != NOWHERE;
    self->misnumbered &= grade >= JUDGE_FORM;
    self->is_lost = grade > JUDGE_FORM && !skips;
    judge_matcher_go(output, skips ? found.next_start : chosen.end);
    return chosen.finding;
}
