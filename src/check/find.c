/* This is diff, on labels: go to the nearest place where the cases' labels and the output's agree,
 * and repeat. Cases passed on the way have no line of their own. */
#include "check/steps.h"

#include <stdlib.h>

bool check_next_line(text_span *output, problem_line *line) {
    const char *start = text_skip_space(*output);
    if (start == output->end)
        return false;
    *line = problem_first_line((text_span){text_line_start(*output, start), output->end});
    output->start = line->text.end;
    if (output->start < output->end && *output->start == '\n')
        output->start++;
    return true;
}

/* Orders labels as strcmp would without their white space, so "# 7" is the same as "#7". */
static int order_labels(text_span a, text_span b) {
    for (;; a.start++, b.start++) {
        if (a.start < a.end && b.start < b.end && *a.start == *b.start)
            continue;
        a.start = text_skip_space(a);
        b.start = text_skip_space(b);
        if (a.start == a.end)
            return b.start == b.end ? 0 : -1;
        if (b.start == b.end)
            return 1;
        if (*a.start != *b.start)
            return *a.start - *b.start;
    }
}

/* A case, in a list that is sorted for binary search. */
typedef struct {
    text_span label;
    size_t index;
} entry;

static int by_label(const void *a, const void *b) {
    const entry *first = a, *second = b;
    return order_labels(first->label, second->label);
}

static int by_label_then_index(const void *a, const void *b) {
    const entry *first = a, *second = b;
    const int order = by_label(first, second);
    if (order != 0 || first->index == second->index)
        return order;
    return first->index < second->index ? -1 : 1;
}

/* The first case with the label, from the index of `wanted` on; or `count`. */
static size_t next_case(const entry *sorted, size_t count, entry wanted) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (by_label_then_index(&sorted[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && by_label(&sorted[low], &wanted) == 0 ? sorted[low].index : count;
}

/* A line of the output that has the label of a case. */
typedef struct {
    size_t index;      /* of the case; the count if there is no such line */
    const char *start; /* of the line */
    text_span rest;    /* of the output, after the line */
} agreement;

/* The agreement that costs least: one for each case that it passes from `first` on, and one for
 * each labelled line. In a tie, lines are passed rather than cases. It looks no further than could
 * beat its best, so all the calls together take linear time. */
static agreement nearest(const entry *sorted, size_t count, size_t first, text_span output) {
    agreement best = {.index = count};
    size_t least_cost = SIZE_MAX, lines_passed = 0;
    text_span last_label = text_span_of("");
    problem_line line;
    while (lines_passed <= least_cost && check_next_line(&output, &line)) {
        const entry wanted = {line.label, first};
        if (order_labels(line.label, last_label) == 0) /* on many lines in a row, it counts once */
            continue;
        if (!bsearch(&wanted, sorted, count, sizeof *sorted, by_label)) /* no case has it */
            continue;
        const size_t index = next_case(sorted, count, wanted);
        const size_t cost = index - first + lines_passed;
        if (index < count && cost <= least_cost) {
            least_cost = cost;
            best = (agreement){.index = index, .start = line.text.start, .rest = output};
        }
        last_label = line.label;
        lines_passed++;
    }
    return best;
}

const char **check_find_labels(const cases_batch *labels, size_t first, text_span output) {
    const size_t count = labels->count;
    const char **starts = text_need(malloc(count * sizeof *starts));
    entry *sorted = text_need(malloc(count * sizeof *sorted));
    for (size_t i = 0; i < count; i++) {
        sorted[i] = (entry){text_span_of(labels->items[i].text), i};
        starts[i] = NULL;
    }
    qsort(sorted, count, sizeof *sorted, by_label_then_index);
    while (first < count) {
        const agreement found = nearest(sorted, count, first, output);
        if (found.index == count)
            break;
        starts[found.index] = found.start;
        output = found.rest;
        first = found.index + 1;
    }
    free(sorted);
    return starts;
}

bool check_has_label(text_span output, const char *label) {
    for (problem_line line; check_next_line(&output, &line);)
        if (order_labels(line.label, text_span_of(label)) == 0)
            return true;
    return false;
}

bool check_starts_astray(const cases_batch *labels, text_span output) {
    for (problem_line line; check_next_line(&output, &line);) {
        if (line.likeness != PROBLEM_RESULT)
            continue;
        for (size_t i = 0; i < labels->count; i++)
            if (check_has_label(line.text, labels->items[i].text))
                return false;
        return text_length(line.label) > 0;
    }
    return false;
}
