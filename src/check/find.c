/* This is diff, on labels: go to the nearest place where the cases' labels and the output's agree,
 * and repeat. Cases passed on the way have no line of their own. */
#include "check/find.h"

#include <stdlib.h>

/* More labelled lines than this come from a loop that never ends. */
enum { MARKS_MAX = 200000 };

/* A line that bears some case's label. Equal labels are one pointer, into the sorted list. */
typedef struct {
    const char *start;
    const text_span *label;
} mark;

typedef struct {
    size_t label, mark;
} place;

bool check_next_line(text_span *output, problem_line *line) {
    const char *start = text_skip_space(*output);
    if (start == output->end)
        return false;
    while (start > output->start && start[-1] != '\n')
        start--;
    *line = problem_first_line((text_span){start, output->end});
    output->start = line->text.end + (line->text.end < output->end && *line->text.end == '\n');
    return true;
}

/* A slip of spacing, as in "# 7", leaves a label the same. */
static int order(const void *a, const void *b) {
    text_span first = *(const text_span *)a, second = *(const text_span *)b;
    for (;; first.start++, second.start++) {
        first.start = text_skip_space(first);
        second.start = text_skip_space(second);
        if (first.start == first.end || second.start == second.end)
            return (first.start < first.end) - (second.start < second.end);
        if (*first.start != *second.start)
            return *first.start - *second.start;
    }
}

static size_t list_marks(grid_buffer *marks, const text_span *sorted, size_t count,
                         text_span output) {
    size_t listed = 0;
    for (problem_line line; listed < MARKS_MAX && check_next_line(&output, &line);) {
        const text_span *label = bsearch(&line.label, sorted, count, sizeof *sorted, order);
        if (label) {
            mark *list = text_need(grid_buffer_reserve(marks, listed + 1, sizeof *list));
            list[listed++] = (mark){line.text.start, label};
        }
    }
    return listed;
}

/* The first agreement between `from` and `end` that passes the fewest of both; or `end`.
 * A label on many lines in a row counts once. In a tie, lines are passed rather than cases. */
static place nearest(const text_span *const *wanted, const mark *marks, place from, place end) {
    place best = end;
    for (size_t at = from.mark, passed = 0, least = SIZE_MAX; at < end.mark && passed <= least;
         at++) {
        if (at > from.mark && marks[at].label == marks[at - 1].label)
            continue;
        size_t label = from.label;
        while (label < end.label && wanted[label] != marks[at].label)
            label++;
        if (label < end.label && label - from.label + passed <= least) {
            least = label - from.label + passed;
            best = (place){label, at};
        }
        passed++;
    }
    return best;
}

const char **check_find_labels(const cases_item *labels, size_t count, text_span output) {
    const char **starts = text_need(malloc(count * sizeof *starts));
    text_span *sorted = text_need(malloc(count * sizeof *sorted));
    const text_span **wanted = text_need(malloc(count * sizeof(const text_span *)));
    grid_buffer marks = {0};
    for (size_t i = 0; i < count; i++)
        sorted[i] = text_span_of(labels[i].text);
    qsort(sorted, count, sizeof *sorted, order);
    for (size_t i = 0; i < count; i++) {
        const text_span label = text_span_of(labels[i].text);
        wanted[i] = bsearch(&label, sorted, count, sizeof *sorted, order);
        starts[i] = NULL;
    }

    const place end = {count, list_marks(&marks, sorted, count, output)};
    const mark *list = marks.items;
    place at = nearest(wanted, list, (place){0, 0}, end);
    while (list && at.label < count) {
        starts[at.label] = list[at.mark].start;
        at = nearest(wanted, list, (place){at.label + 1, at.mark + 1}, end);
    }
    grid_buffer_free(&marks);
    free(wanted);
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
