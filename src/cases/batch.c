#include "cases/cases.h"

#include <stdlib.h>
#include <string.h>

void cases_add(cases_batch *batch, const char *text, uint64_t number) {
    const size_t size = strlen(text) + 1;
    batch->items =
        text_need(grid_buffer_reserve(&batch->room, batch->count + 1, sizeof(cases_item)));
    batch->items[batch->count++] =
        (cases_item){memcpy(text_need(malloc(size)), text, size), number};
}

size_t cases_add_next(cases_batch *batch, cases_loop *loop) {
    text_buffer text = {0};
    const size_t length = cases_read_next(loop, &text) ? text.length : 0;
    if (length > 0)
        cases_add(batch, text_string(&text), loop->count);
    text_free(&text);
    return length;
}

cases_batch cases_slice(const cases_batch *batch, size_t first, size_t count) {
    cases_batch slice = {0};
    for (size_t i = first; i < first + count; i++)
        cases_add(&slice, batch->items[i].text, batch->items[i].number);
    return slice;
}

void cases_replace(cases_batch *batch, cases_batch other) {
    for (size_t i = 0; i < batch->count; i++)
        free(batch->items[i].text);
    grid_buffer_free(&batch->room);
    *batch = other;
}

void cases_free(cases_batch *batch) {
    cases_replace(batch, (cases_batch){0});
}

text_buffer cases_as_input(const cases_batch *batch) {
    text_buffer input = {0};
    text_print(&input, problem.opening, (uint64_t)batch->count);
    for (size_t i = 0; i < batch->count; i++)
        text_append(&input, text_span_of(batch->items[i].text));
    text_append(&input, text_span_of(problem.closing));
    return input;
}

problem_case *cases_solve(const char *judge, const char *text) {
    problem_case *current = problem_new(judge, true);
    text_buffer input = {0};
    text_print(&input, problem.opening, (uint64_t)1);
    text_append(&input, text_span_of(text));
    text_print(&input, "%*s", INPUT_SLACK, "");
    /* The text is clean already, so it needs no decoder. */
    const unsigned char *start = input.buffer.items;
    text_reader reader = {.next = start, .end = start + input.length - INPUT_SLACK};
    if (problem_next(current, &reader) != JUDGE_CASE ||
        problem_read(current, &reader) != JUDGE_CASE || !problem_solve(current))
        text_no_memory(); /* it has been read before, so nothing else can go wrong */
    text_free(&input);
    return current;
}

const char *cases_caveat(const char *text) {
    problem_case *current = cases_solve(NULL, text);
    const char *caveat = problem_caveat(current);
    problem_free(current);
    return caveat;
}
