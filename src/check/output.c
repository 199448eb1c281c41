/* Either file may be huge, and the output endless, so each round holds only a window on both. */
#include "check/output.h"

#include "check/find.h"
#include "check/round.h"

#include <inttypes.h>
#include <string.h>

/* No right answer takes more than OUTPUT_PER_BYTE for each byte of its case. */
enum { CASES_MAX = 2000, INPUT_MAX = 1 << 21, OUTPUT_MAX = 1 << 24, OUTPUT_PER_BYTE = 4 };

static void add_label(cases_batch *labels, const problem_case *current, uint64_t number) {
    char numbered[32] = "";
    if (!*problem_name(current))
        (void)sprintf(numbered, problem_is.label, number);
    cases_add(labels, *numbered ? numbered : problem_name(current), number);
}

static void fill(check_window *self, cases_loop *loop, text_reader *output) {
    size_t bytes = 0;
    for (size_t i = 0; i < self->cases.count; i++)
        bytes += strlen(self->cases.items[i].text);
    while (!self->has_last_case &&
           (self->cases.count < 2 || (self->cases.count < CASES_MAX && bytes < INPUT_MAX))) {
        const size_t length = cases_add_next(&self->cases, loop);
        if (length > 0)
            add_label(&self->labels, loop->current, loop->count);
        self->has_last_case = length == 0;
        bytes += length;
    }
    if (!self->has_output_end &&
        (!self->has_last_case || cases_ran_out(loop))) /* a bad input needs no output */
        self->has_output_end =
            !text_append_input(&self->output, output, OUTPUT_MAX + OUTPUT_PER_BYTE * bytes);
}

static void slide(check_window *self, check_progress done) {
    const size_t left = self->cases.count - done.cases;
    cases_replace(&self->cases, cases_slice(&self->cases, done.cases, left));
    cases_replace(&self->labels, cases_slice(&self->labels, done.cases, left));
    /* Output that overfills the window, and has no answer so far, comes from a loop that never
     * ends. */
    const bool is_endless = !self->has_output_end && !done.has_answers;
    self->has_output_end |= is_endless;
    self->output.length = is_endless ? 0 : text_length(done.rest);
    if (self->output.length > 0)
        memmove(self->output.buffer.items, done.rest.start, self->output.length);
}

/* Labels may be shifted, or all the same. So pair the answers both ways, and see which way more of
 * them are right. One that is right in full counts twice. */
static bool does_order_decide(check_window whole, const char *judge) {
    const check_window *seen = &whole;
    if (whole.has_last_case && !whole.has_output_end) /* far more than the answers could fill */
        return false;
    whole.has_last_case = true; /* so that every case in it counts */
    check_verdict by_label = {0}, by_order = {0};
    const size_t label_results = check_round(&by_label, seen, judge, false).right_results;
    if (by_label.passed == by_label.count)
        return false;
    const size_t order_results = check_round(&by_order, seen, judge, true).right_results;
    /* After "#0", labels must do far better to be believed. */
    if (check_starts_astray(&seen->labels, text_whole(&seen->output)))
        return order_results + by_label.count / 2 > label_results;
    return order_results + by_order.passed > label_results + by_label.passed;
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
    check_add_fault(verdict, &fault);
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
    const bool by_order = does_order_decide(seen, judge);
    while (seen.cases.count > 0 && (!seen.has_last_case || cases_ran_out(&loop))) {
        slide(&seen, check_round(verdict, &seen, judge, by_order));
        fill(&seen, &loop, &decoder.reader);
    }
    check_ending(verdict, &seen, decoder.saw_invisible);
    cases_free(&seen.cases);
    cases_free(&seen.labels);
    text_free(&seen.output);
    return cases_finish(&loop) != CASES_FAILED && cases_was_read(&decoder, output);
}
