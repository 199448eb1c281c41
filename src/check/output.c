/* Either file may be huge, and the output endless, so each round holds only a window on both. */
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

static void fill(check_window *self, cases_loop *loop, text_reader *output) {
    char label[CHECK_LABEL_SIZE];
    size_t bytes = 0;
    for (size_t i = 0; i < self->cases.count; i++)
        bytes += strlen(self->cases.items[i].text);
    while (!self->has_last_case &&
           (self->cases.count < 2 || (self->cases.count < CASES_MAX && bytes < INPUT_MAX))) {
        const size_t length = cases_add_next(&self->cases, loop);
        if (length > 0)
            cases_add(&self->labels, check_label_of(loop->current, loop->count, label),
                      loop->count);
        self->has_last_case = length == 0;
        bytes += length;
    }
    if (self->has_last_case && !cases_ran_out(loop)) /* a bad input needs no output */
        return;
    while (!self->has_output_end &&
           self->output.length < OUTPUT_MAX + CHECK_OUTPUT_PER_BYTE * bytes)
        check_read_more(self, output);
}

static void slide(check_window *self, check_progress done) {
    const size_t left = self->cases.count - done.cases;
    cases_replace(&self->cases, cases_slice(&self->cases, done.cases, left));
    cases_replace(&self->labels, cases_slice(&self->labels, done.cases, left));
    /* Output that overfills the window, and has no answer so far, comes from an endless loop. */
    const bool is_endless = !self->has_output_end && !done.has_answers;
    self->has_output_end |= is_endless;
    self->output.length = is_endless ? 0 : text_length(done.rest);
    if (self->output.length > 0)
        memmove(self->output.buffer.items, done.rest.start, self->output.length);
}

/* Judges half of the cases, unless they are the last. The rest show which labels come later. */
static check_progress next_round(check_verdict *verdict, const check_window *seen,
                                 const char *judge, bool by_order) {
    const size_t count = seen->cases.count;
    return check_round(verdict, seen, seen->has_last_case ? count : count / 2, judge, by_order,
                       NULL);
}

/* Labels may be shifted, or all the same. So unless they all fit, the first window is judged in
 * plain order too, and the way that gets more right stays. One right in full counts twice. */
static check_progress first_round(check_verdict *verdict, const check_window *seen,
                                  const char *judge) {
    check_verdict by_label = *verdict, by_order = *verdict;
    const check_progress labelled =
        check_round(&by_label, seen, seen->cases.count, judge, false, NULL);
    const bool all_fit = by_label.passed == by_label.count;
    const check_progress ordered =
        all_fit ? labelled : check_round(&by_order, seen, seen->cases.count, judge, true, NULL);
    /* After "#0", labels must do far better to be believed. */
    const bool order_decides =
        !all_fit &&
        (check_starts_astray(&seen->labels, text_whole(&seen->output))
             ? ordered.right_results + by_label.count / 2 > labelled.right_results
             : ordered.right_results + by_order.passed > labelled.right_results + by_label.passed);
    if (!seen->has_last_case) /* then its later answers were judged with no view ahead */
        return next_round(verdict, seen, judge, order_decides);
    *verdict = order_decides ? by_order : by_label;
    return order_decides ? ordered : labelled;
}

void check_find_answers(const check_window *seen, check_answer *answers) {
    check_verdict first = {0}, second = {0};
    const bool by_order = first_round(&first, seen, NULL).by_order;
    check_round(&second, seen, seen->cases.count, NULL, by_order, answers);
}

/* Why no answer can be read in an output that starts like this, or NULL. */
static const char *unreadable(const check_window *seen) {
    const text_span output = text_whole(&seen->output);
    const char *bytes = output.start;
    if (text_skip_space(output) == output.end)
        return seen->has_output_end ? "The output is empty."
                                    : "The output goes on with nothing but white space.";
    if (text_length(output) >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] &&
        !bytes[1] == !bytes[3])
        return "Every other byte of the output is NUL, as in UTF-16 with no byte order mark.";
    return NULL;
}

static void check_ending(check_verdict *verdict, const check_window *seen, bool saw_invisible) {
    const text_span rest = text_whole(&seen->output);
    judge_fault fault = {JUDGE_RIGHT, ""};
    if (text_skip_space(rest) < rest.end)
        check_add_extra(verdict, rest);
    else if (!seen->has_output_end)
        fault = (judge_fault){JUDGE_MISSING, "the output goes on with nothing but white space"};
    else if (rest.start < rest.end)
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
    check_window seen = {0};
    cases_start(&loop, problem_new(judge, true), input);
    input_decoder_start(&decoder, output);
    fill(&seen, &loop, &decoder.reader);
    *verdict = (check_verdict){.unreadable = seen.cases.count > 0 ? unreadable(&seen) : NULL};
    seen.style = check_style_of(&seen);
    check_progress done = {0};
    while (seen.cases.count > 0 && (!seen.has_last_case || cases_ran_out(&loop))) {
        done = verdict->count == 0 ? first_round(verdict, &seen, judge)
                                   : next_round(verdict, &seen, judge, done.by_order);
        slide(&seen, done);
        fill(&seen, &loop, &decoder.reader);
    }
    check_ending(verdict, &seen, decoder.saw_invisible);
    cases_free(&seen.cases);
    cases_free(&seen.labels);
    text_free(&seen.output);
    return cases_finish(&loop) != CASES_FAILED && cases_was_read(&decoder, output);
}
