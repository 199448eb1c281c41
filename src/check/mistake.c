/* Hands a problem the result that a solution gave for each case, so that it can name the mistake.
 * The results are found by the same steps as for a verdict. */
#include "check/steps.h"

#include <stdlib.h>

enum { COLUMNS_MAX = 99 };

/* A window on all the cases, which it only borrows, and on all the output. */
static check_window window_on(const cases_batch *batch, text_span output) {
    check_window seen = {.cases = *batch, .has_last_case = true};
    input_source source = input_from_memory(output);
    input_decoder decoder;
    input_decoder_start(&decoder, &source);
    while (!seen.has_output_end)
        check_read_more(&seen, &decoder.reader);
    return seen;
}

/* A solution that stalls may print numbers after its last answer, and those are no results. */
static void drop_last_debug_numbers(check_answer *answers, size_t count) {
    for (size_t i = count; i > 0; i--) {
        check_answer *answer = &answers[i - 1];
        if (answer->fault.grade != JUDGE_MISSING && answer->fault.grade != JUDGE_STOPPED)
            return;
        if (check_is_bare(answer->result))
            answer->result.end = answer->result.start;
    }
}

/* Breaks one long line at its spaces, and ends it. */
static void wrap(char *text, size_t room) {
    char *line = text;
    char *last_space = NULL;
    char *at = text;
    for (; *at; at++) {
        if (*at == ' ')
            last_space = at;
        if (at - line >= COLUMNS_MAX && last_space) {
            *last_space = '\n';
            line = last_space + 1;
            last_space = NULL;
        }
    }
    if (at > text && at + 1 < text + room)
        text_put(at, "\n");
}

problem_mistake check_name_mistake(const cases_batch *batch, text_span output) {
    const size_t count = batch->count;
    problem_mistake named = {.text = ""};
    if (count == 0)
        return named;
    problem_result *results = text_need(calloc(count, sizeof *results));
    check_answer *answers = text_need(calloc(count, sizeof *answers));
    check_window seen = window_on(batch, output);
    for (size_t i = 0; i < count; i++) {
        char room[CHECK_LABEL_SIZE];
        results[i].solved = cases_solve(NULL, batch->items[i].text);
        cases_add(&seen.labels, check_label_of(results[i].solved, i + 1, room), i + 1);
    }

    seen.style = check_style_of(&seen);
    check_find_answers(&seen, answers);
    drop_last_debug_numbers(answers, count);
    const char *const end = text_whole(&seen.output).end;
    for (size_t i = 0; i < count; i++) {
        const text_span text = text_trim(answers[i].result);
        results[i].label = seen.labels.items[i].text;
        results[i].text = text;
        results[i].may_be_cut = text.end == end;
    }
    if (seen.style != CHECK_CROWDED)
        named = problem_name_mistake(results, count);
    wrap(named.text, sizeof named.text);

    for (size_t i = 0; i < count; i++)
        problem_free(results[i].solved);
    cases_free(&seen.labels);
    text_free(&seen.output);
    free(answers);
    free(results);
    return named;
}
