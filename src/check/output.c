/* Judges a whole output. Either file may be huge, and the output endless, so only a window on both
 * is in memory: fill it, judge a round of its cases, slide it past them, and repeat. The first
 * round also decides whether answers are paired with cases by label or by order. */
#include "check/steps.h"

#include <stdio.h>
#include <string.h>

/* A round goes over the whole window, so it must use up half of some limit here for the time to
 * be linear. */
enum { CASES_MAX = 20000, INPUT_MAX = 1 << 21, OUTPUT_MAX = 1 << 24 };

const char *check_label_of(const problem_case *current, uint64_t number,
                           char room[CHECK_LABEL_SIZE]) {
    if (*problem_name(current))
        return problem_name(current);
    (void)sprintf(room, problem.label, number);
    return room;
}

void check_write_answers(const char *judge, const cases_batch *batch, text_buffer *text) {
    char label[CHECK_LABEL_SIZE];
    for (size_t i = 0; i < batch->count; i++) {
        problem_case *current = cases_solve(judge, batch->items[i].text);
        problem_nearest_answer(current, check_label_of(current, i + 1, label), text_span_of(""),
                               text);
        problem_free(current);
    }
}

void check_read_more(check_window *seen, text_reader *output) {
    seen->has_output_end = text_peek(output) == TEXT_EOF;
    text_append(&seen->output, (text_span){(const char *)output->next, (const char *)output->end});
    output->next = output->end;
}

/* Adds cases until the window is full, and returns the bytes of all that it holds. However large
 * they are, it takes two, so that a round has one to judge and the next label to look for. */
static size_t fill_cases(check_window *self, cases_loop *loop) {
    char label[CHECK_LABEL_SIZE];
    size_t bytes = 0;
    for (size_t i = 0; i < self->cases.count; i++)
        bytes += strlen(self->cases.items[i].text);
    while (!self->has_last_case) {
        const bool is_full = self->cases.count >= CASES_MAX || bytes >= INPUT_MAX;
        if (is_full && self->cases.count >= 2)
            break;
        const size_t length = cases_add_next(&self->cases, loop);
        if (length == 0)
            self->has_last_case = true;
        else
            cases_add(&self->labels, check_label_of(loop->current, loop->count, label),
                      loop->count);
        bytes += length;
    }
    return bytes;
}

static bool is_input_bad(const check_window *self, const cases_loop *loop) {
    return self->has_last_case && !cases_ran_out(loop);
}

static void fill(check_window *self, cases_loop *loop, text_reader *output) {
    const size_t room = OUTPUT_MAX + CHECK_OUTPUT_PER_BYTE * fill_cases(self, loop);
    if (is_input_bad(self, loop)) /* then there will be no verdict, so do not wait for output */
        return;
    while (!self->has_output_end && self->output.length < room)
        check_read_more(self, output);
}

/* Drops the cases and the output that a round has used. */
static void slide(check_window *self, check_progress done) {
    const size_t left = self->cases.count - done.cases;
    cases_replace(&self->cases, cases_slice(&self->cases, done.cases, left));
    cases_replace(&self->labels, cases_slice(&self->labels, done.cases, left));
    /* Output that overfills the window, and has no answer so far, comes from an endless loop. */
    if (!self->has_output_end && !done.has_answers) {
        self->has_output_end = true;
        self->output.length = 0;
        return;
    }
    self->output.length = text_length(done.rest);
    if (self->output.length > 0)
        memmove(self->output.buffer.items, done.rest.start, self->output.length);
}

/* Judges half of the cases, unless they are the last. The rest show which labels come later. */
static check_progress next_round(check_verdict *verdict, const check_window *seen, bool by_order) {
    const size_t most = seen->has_last_case ? seen->cases.count : seen->cases.count / 2;
    return check_round(verdict, seen, most, by_order, NULL);
}

/* The whole of the first window, judged in one of the two ways. */
typedef struct {
    check_verdict verdict;
    check_progress done;
} pairing;

static pairing pair_up(const check_verdict *empty, const check_window *seen, bool by_order) {
    pairing tried = {.verdict = *empty};
    tried.done = check_round(&tried.verdict, seen, seen->cases.count, by_order, NULL);
    return tried;
}

/* A result that is right in any form scores one, and an answer that is right in full two. */
static uint64_t score(const pairing *tried) {
    return tried->done.right_results + tried->verdict.passed;
}

/* Labels may be shifted, or all the same. So unless they all fit, plain order is tried too. */
static pairing best_pairing(const check_verdict *empty, const check_window *seen) {
    const pairing by_label = pair_up(empty, seen, false);
    if (by_label.verdict.passed == by_label.verdict.count)
        return by_label;
    const pairing by_order = pair_up(empty, seen, true);
    if (!check_starts_astray(&seen->labels, text_whole(&seen->output)))
        return score(&by_order) > score(&by_label) ? by_order : by_label;

    /* After "#0", labels are believed only if they get half of the cases more right. */
    const uint64_t to_beat = by_order.done.right_results + by_label.verdict.count / 2;
    return by_label.done.right_results >= to_beat ? by_label : by_order;
}

static check_progress first_round(check_verdict *verdict, const check_window *seen) {
    const pairing best = best_pairing(verdict, seen);
    if (!seen->has_last_case) /* then its later answers were judged with no view ahead */
        return next_round(verdict, seen, best.done.by_order);
    *verdict = best.verdict;
    return best.done;
}

void check_find_answers(const check_window *seen, check_answer *answers) {
    check_verdict unused = {0};
    const bool by_order = best_pairing(&unused, seen).done.by_order;
    check_round(&unused, seen, seen->cases.count, by_order, answers);
}

/* In UTF-16, each ASCII character has a NUL before it, or each has one after it. */
static bool starts_like_utf16(text_span output) {
    if (text_length(output) < 4)
        return false;
    const char *const bytes = output.start;
    const bool is_big_endian = !bytes[0] && bytes[1] && !bytes[2] && bytes[3];
    const bool is_little_endian = bytes[0] && !bytes[1] && bytes[2] && !bytes[3];
    return is_big_endian || is_little_endian;
}

/* Why no answer can be read in an output that starts like this, or NULL. */
static const char *unreadable(const check_window *seen) {
    const text_span output = text_whole(&seen->output);
    if (text_is_all_space(output))
        return seen->has_output_end ? "The output is empty."
                                    : "The output goes on with nothing but white space.";
    if (starts_like_utf16(output))
        return "Every other byte of the output is NUL, as in UTF-16 with no byte order mark.";
    return NULL;
}

/* Judges what is left after the last answer. */
static void check_ending(check_verdict *verdict, const check_window *seen, bool saw_invisible) {
    const text_span rest = text_whole(&seen->output);
    judge_fault fault = {JUDGE_RIGHT, ""};
    if (!text_is_all_space(rest))
        check_add_extra(verdict, rest);
    else if (!seen->has_output_end)
        fault = (judge_fault){JUDGE_MISSING, "the output goes on with nothing but white space"};
    else if (!check_is_allowed_ending(rest))
        fault = (judge_fault){JUDGE_SPACING,
                              "expected nothing after the last answer, found white space"};
    else if (saw_invisible)
        fault =
            (judge_fault){JUDGE_SPACING, "found an invisible character such as U+00A0 or Ctrl-Z; "
                                         "retype any text that came from a web page"};
    check_add_fault(verdict, 0, "", &fault);
}

bool check_output(check_verdict *verdict, const char *judge, input_source *input,
                  input_source *output) {
    cases_loop loop;
    input_decoder decoder;
    check_window seen = {.judge = judge};
    cases_start(&loop, problem_new(judge, true), input);
    input_decoder_start(&decoder, output);
    fill(&seen, &loop, &decoder.reader);
    *verdict = (check_verdict){.unreadable = seen.cases.count > 0 ? unreadable(&seen) : NULL};
    check_part_results(&seen);
    seen.style = check_style_of(&seen);

    check_progress done = {0};
    while (seen.cases.count > 0 && !is_input_bad(&seen, &loop)) {
        if (verdict->count == 0)
            done = first_round(verdict, &seen);
        else
            done = next_round(verdict, &seen, done.by_order);
        slide(&seen, done);
        fill(&seen, &loop, &decoder.reader);
    }
    check_ending(verdict, &seen, decoder.saw_invisible);

    cases_free(&seen.cases);
    cases_free(&seen.labels);
    text_free(&seen.output);
    return cases_finish(&loop) != CASES_FAILED && cases_was_read(&decoder, output);
}
