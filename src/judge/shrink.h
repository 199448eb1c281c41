/* The two ways to make a failing case smaller: leave things out, or lower a number. */
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "text/text.h"

/* Runs someone's solution on smaller versions of a case, each given as input, until time is up. */
typedef struct {
    bool (*still_fails)(void *context, const char *text);
    bool (*is_over)(void *context);
    void *context;
} judge_trial;

bool judge_is_over(const judge_trial *trial);

/* Tries the version in `text`, and frees it. */
bool judge_offer(const judge_trial *trial, text_buffer *text);

/* A case being edited. `test` tries it as it now stands, and says whether it still fails. */
typedef struct {
    const judge_trial *trial;
    bool (*test)(void *draft);
    void *draft;
} judge_shrinker;

/* Only an item marked JUDGE_KEPT is in the case. */
enum { JUDGE_GONE, JUDGE_KEPT, JUDGE_ON_TRIAL };

/* Leaves out all the kept items, then halves, quarters and so on, from the last item back. Those
 * that the failure does not need become JUDGE_GONE. */
void judge_leave_out(const judge_shrinker *self, unsigned char *items, size_t count);

/* Moves *value as far toward `limit` as the failure allows, trying long steps first. */
void judge_move_toward(const judge_shrinker *self, int *value, int limit);

#endif
