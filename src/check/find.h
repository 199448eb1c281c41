/* Finds each case's answer by its label, in an output that may have extra lines or lack some. */
#ifndef CHECK_FIND_H
#define CHECK_FIND_H

#include "cases/batch.h"
#include "judge/diagnosis.h"

/* Takes the next line that has text off `output`. False if there is none. */
bool check_next_line(text_span *output, problem_line *line);

/* Returns an array, for the caller to free, that gives for each of the `labels` the line of
 * `output` where its answer starts, or NULL. The lines are in the order of the labels. */
const char **check_find_labels(const cases_item *labels, size_t count, text_span output);

bool check_has_label(text_span output, const char *label);

/* Whether the first result has a label that no case has, as when they are counted from 0. */
bool check_starts_astray(const cases_batch *labels, text_span output);

#endif
