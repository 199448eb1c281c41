/* Reads the facts from a run's raw exit, output and stderr, once. Later stages decide by those
 * facts. The text of an excerpt is only for the report to show. */
#include "try/outcome.h"

#include "try/system/platform.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FLOOD_BYTES = 1 << 16 }; /* only this much of a flood is judged */
enum { LINES_ABOVE_MESSAGE = 4 };

/* How the run ended */

/* A run that ended badly is taken for a time-out if it used at least this share of its CPU limit.
 * The share depends on what the shell says. */
static double share_for_a_time_out(const try_solution *solution, const try_exit *ended) {
    /* The shell says that it timed out. On a busy machine it reports less time than was used, so we
     * only rule out a program that ended itself with the same status, as by exit(152). */
    if (ended->hit_cpu_limit)
        return 0.5;
    /* The shell may have missed a time-out: "./mine | cat" ends with the status of cat. */
    if (!solution->is_source && !ended->death)
        return 0.85;
    /* The shell saw some other end. That is a time-out only if the whole limit was used, as by a
     * program that ignores the signal for a time-out. */
    return 1;
}

static bool ran_out_of_cpu(const try_solution *solution, const try_exit *ended, int limit,
                           bool lacks_last_answers) {
    const bool ended_badly = ended->status != 0 || lacks_last_answers;
    return TRY_HAS_LIMITS && ended_badly &&
           ended->seconds >= share_for_a_time_out(solution, ended) * limit;
}

static try_end end_of(const try_solution *solution, const try_run *run, try_limits limits,
                      bool lacks_last_answers) {
    const try_limits full = solution->limits;
    if (run->is_flood)
        return TRY_FLOODED;
    if (run->exit.stalled)
        return limits.clock_seconds < full.clock_seconds ? TRY_CUT_SHORT : TRY_TIMED_OUT;
    if (ran_out_of_cpu(solution, &run->exit, limits.cpu_seconds, lacks_last_answers))
        return limits.cpu_seconds < full.cpu_seconds ? TRY_CUT_SHORT : TRY_TIMED_OUT;
    return run->exit.status == 0 ? TRY_FINISHED : TRY_CRASHED;
}

/* What it printed */

/* The whole lines of an output that are surely results. */
typedef struct {
    size_t count;
    const char *end; /* of the last */
} result_lines;

static result_lines find_results(text_span output) {
    result_lines found = {0, output.start};
    while (output.start < output.end) {
        const bool is_result = problem_first_line(output).likeness == PROBLEM_RESULT;
        const text_span line = text_take_line(&output);
        const bool has_line_end = line.end < output.end;
        if (is_result && has_line_end) {
            found.count++;
            found.end = output.start;
        }
    }
    return found;
}

static check_verdict check_texts(const char *judge, text_span input, text_span output) {
    check_verdict check;
    input_source cases = input_from_memory(input), answers = input_from_memory(output);
    if (!check_output(&check, judge, &cases, &answers))
        exit(CHECK_EXIT_NO_VERDICT);
    return check;
}

static try_excerpt excerpt_of(text_span text) {
    try_excerpt excerpt = {.length = text_length(text)};
    if (excerpt.length > sizeof excerpt.start)
        excerpt.length = sizeof excerpt.start;
    memcpy(excerpt.start, text.start, excerpt.length);
    excerpt.lines = text_is_all_space(text) ? 0 : text_count_lines(text);
    return excerpt;
}

/* `line` is the start of any line of `text` but the first. */
static const char *line_above(text_span text, const char *line) {
    return text_line_start(text, line - 1);
}

static bool is_indented_or_empty(const char *line) {
    return isspace((unsigned char)line[0]) != 0;
}

/* The last error message is the last line with no indent. Java's trace is indented below it, and
 * Python's is indented above it. */
static const char *last_message(text_span errors) {
    const char *start = text_line_start(errors, errors.end);
    while (start > errors.start && is_indented_or_empty(start))
        start = line_above(errors, start);
    return start;
}

static void keep_errors(text_span errors, try_outcome *outcome) {
    outcome->first_errors = excerpt_of(text_trim(errors));
    errors.end = text_trim(errors).end;
    text_span end = {last_message(errors), errors.end};
    (void)snprintf(outcome->last_message, sizeof outcome->last_message, "%.*s",
                   (int)strcspn(end.start, "\n"), end.start);
    for (int count = 0; count < LINES_ABOVE_MESSAGE && end.start > errors.start; count++)
        end.start = line_above(errors, end.start);
    outcome->last_errors = excerpt_of(end);
}

try_outcome try_outcome_of(const try_solution *solution, const try_run *run, try_limits limits,
                           text_span input) {
    const text_span errors = text_whole(&run->errors);
    text_span output = text_whole(&run->output);
    if (run->is_flood && text_length(output) > FLOOD_BYTES)
        output.end = output.start + FLOOD_BYTES;
    const result_lines results = find_results(output);

    const check_verdict of_all_output = check_texts(solution->judge, input, output);
    const bool lacks_last_answers = try_lacks_last_answers(&of_all_output);

    try_outcome outcome = {.exit = run->exit, .results = results.count};
    outcome.end = end_of(solution, run, limits, lacks_last_answers);
    /* A run that did not finish may have left half a line, which is no wrong answer. So for such a
     * run, only the output up to its last whole result counts. */
    if (outcome.end != TRY_FINISHED && results.end < output.end)
        outcome.check = check_texts(solution->judge, input, (text_span){output.start, results.end});
    else
        outcome.check = of_all_output;
    if (solution->is_source)
        outcome.trace = try_read_trace(errors, solution->copy_name);
    outcome.output = excerpt_of(output);
    if (!run->is_flood) /* after a flood, its errors are about our cap on output */
        keep_errors(errors, &outcome);
    return outcome;
}

bool try_shows(const try_outcome *outcome, try_kind kind) {
    const check_verdict *const check = &outcome->check;
    const bool lacks_an_answer = try_lacks_last_answers(check) || check->grade == JUDGE_MISSING;
    switch (kind) {
    case TRY_WRONG: /* a run that did not finish is not blamed for the answers that it lacks */
        return check->grade == JUDGE_WRONG || (outcome->end == TRY_FINISHED && lacks_an_answer);
    case TRY_CRASH:
        return outcome->end == TRY_CRASHED;
    case TRY_FLOOD:
        return outcome->end == TRY_FLOODED;
    case TRY_SLOW:
        return outcome->end == TRY_TIMED_OUT;
    case TRY_EXTRA_LINES:
        return check->extra.text[0] != '\0';
    case TRY_FORM:
        return check->form.text[0] != '\0';
    case TRY_SPACING:
        return check->spacing.text[0] != '\0';
    default:
        return false;
    }
}

bool try_passes(const try_outcome *outcome, try_kind kind) {
    return outcome->end == TRY_FINISHED && !outcome->check.is_unclear &&
           !try_shows(outcome, TRY_WRONG) && !try_shows(outcome, kind);
}

bool try_lacks_last_answers(const check_verdict *check) {
    return check->grade == JUDGE_STOPPED;
}

bool try_is_endless(try_kind kind) {
    return kind == TRY_SLOW || kind == TRY_FLOOD;
}

text_span try_excerpt_text(const try_excerpt *excerpt) {
    return (text_span){excerpt->start, excerpt->start + excerpt->length};
}
