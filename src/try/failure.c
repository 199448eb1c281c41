/* The stages hand one failure along. Each changes its cases by the functions here. */
#include "try/failure.h"

#include <string.h>

void try_adopt(try_failure *failure, const cases_batch *batch, const try_outcome *outcome) {
    cases_replace(&failure->batch, cases_slice(batch, 0, batch->count));
    failure->outcome = *outcome;
}

/* Compares each case with its original: the case of the same number in the input. */
static bool has_a_changed_case(const try_failure *failure) {
    if (try_is_from_no_input(&failure->batch))
        return false;
    const cases_batch *const input = &failure->input->batch;
    const cases_item *original = input->items;
    const cases_item *const last_original = input->items + input->count - 1;
    for (size_t i = 0; i < failure->batch.count; i++) {
        const cases_item *const item = &failure->batch.items[i];
        while (original < last_original && original->number < item->number)
            original++;
        if (strcmp(original->text, item->text) != 0)
            return true;
    }
    return false;
}

void try_replace_failure(try_failure *failure, const try_failure *other) {
    cases_free(&failure->batch);
    *failure = *other;
    failure->batch = cases_slice(&other->batch, 0, other->batch.count);
    /* We may have come upon `other` while we were shrinking something else. */
    failure->is_shrunk = has_a_changed_case(failure);
}

const char *try_excuse_for(const try_failure *failure) {
    if (failure->input->origin != TRY_HELD_BACK)
        return NULL;
    for (size_t i = 0; i < failure->batch.count; i++) {
        const char *const caveat = cases_caveat(failure->batch.items[i].text);
        if (caveat)
            return caveat;
    }
    return NULL;
}
