/* This is diff, on labels: go to the nearest place where the cases' labels and the output's agree,
 * and repeat. Cases passed on the way have no line of their own. */
#include "check/steps.h"

#include <stdlib.h>

bool check_next_line(text_span *output, problem_line *line) {
    const char *start = text_skip_space(*output);
    if (start == output->end)
        return false;
    *line = problem_first_line((text_span){text_line_start(*output, start), output->end});
    output->start = line->text.end + (line->text.end < output->end && *line->text.end == '\n');
    return true;
}

/* A slip of spacing, as in "# 7", leaves a label the same. */
static int order(const void *a, const void *b) {
    text_span first = *(const text_span *)a, second = *(const text_span *)b;
    for (;; first.start++, second.start++) {
        if (first.start < first.end && second.start < second.end && *first.start == *second.start)
            continue;
        first.start = text_skip_space(first);
        second.start = text_skip_space(second);
        if (first.start == first.end || second.start == second.end)
            return (first.start < first.end) - (second.start < second.end);
        if (*first.start != *second.start)
            return *first.start - *second.start;
    }
}

typedef struct {
    text_span label; /* first, so that `order` takes an entry too */
    size_t index;
} entry;

static int by_label_then_index(const void *a, const void *b) {
    const entry *first = a, *second = b;
    const int by_label = order(a, b);
    return by_label ? by_label : (first->index > second->index) - (first->index < second->index);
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
    return low < count && order(&sorted[low], &wanted) == 0 ? sorted[low].index : count;
}

/* Finds the agreement that passes the fewest cases from `first` on, and labelled lines, together.
 * Takes `output` up to there, and returns the case; or `count`. In a tie, lines are passed rather
 * than cases. It looks no further than could beat its best, so all the calls take linear time. */
static size_t nearest(const entry *sorted, size_t count, size_t first, text_span *output,
                      const char **starts) {
    size_t best = count, least = SIZE_MAX, passed = 0;
    const char *start = NULL;
    text_span rest = *output, last = text_span_of("");
    for (problem_line line; passed <= least && check_next_line(&rest, &line);) {
        /* A label on many lines in a row counts once. */
        if (order(&line.label, &last) == 0 ||
            !bsearch(&line.label, sorted, count, sizeof *sorted, order))
            continue;
        const size_t index = next_case(sorted, count, (entry){line.label, first});
        if (index < count && index - first + passed <= least) {
            least = index - first + passed;
            best = index;
            start = line.text.start;
            *output = rest;
        }
        last = line.label;
        passed++;
    }
    if (start)
        starts[best] = start;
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
    while (first < count)
        first = nearest(sorted, count, first, &output, starts) + 1;
    free(sorted);
    return starts;
}

bool check_has_label(text_span output, const char *label) {
    for (problem_line line; check_next_line(&output, &line);)
        if (order(&line.label, (const text_span[]){text_span_of(label)}) == 0)
            return true;
    return false;
}

bool check_starts_astray(const cases_batch *labels, text_span output) {
    for (problem_line line; check_next_line(&output, &line);) {
        if (line.likeness != PROBLEM_RESULT)
            continue;
        bool is_astray = text_length(line.label) > 0;
        for (size_t i = 0; i < labels->count && is_astray; i++)
            is_astray = !check_has_label(line.text, labels->items[i].text);
        return is_astray;
    }
    return false;
}
