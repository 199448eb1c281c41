#include "judge/shrink.h"

bool judge_is_over(const judge_trial *trial) {
    return trial->is_over(trial->context);
}

bool judge_offer(const judge_trial *trial, text_buffer *text) {
    const bool fails =
        !judge_is_over(trial) && trial->still_fails(trial->context, text_string(text));
    text_free(text);
    return fails;
}

void judge_leave_out(const judge_shrinker *self, unsigned char *items, size_t count) {
    size_t left = 0;
    for (size_t i = 0; i < count; i++)
        left += items[i] == JUDGE_KEPT;
    for (size_t size = left; size > 0; size = (size < left ? size : left) / 2) {
        for (size_t end = count; end > 0 && !judge_is_over(self->trial);) {
            size_t first = end, chosen = 0;
            while (first > 0 && chosen < size) {
                if (items[--first] == JUDGE_KEPT) {
                    items[first] = JUDGE_ON_TRIAL;
                    chosen++;
                }
            }
            const bool unneeded = chosen > 0 && self->test(self->draft);
            left -= unneeded ? chosen : 0;
            for (; end > first; end--)
                if (items[end - 1] == JUDGE_ON_TRIAL)
                    items[end - 1] = unneeded ? JUDGE_GONE : JUDGE_KEPT;
        }
    }
}

void judge_move_toward(const judge_shrinker *self, int *value, int limit) {
    for (int step = limit - *value; step != 0 && !judge_is_over(self->trial); step /= 2) {
        if ((limit - *value) / step == 0) /* that would overshoot */
            continue;
        *value += step;
        if (!self->test(self->draft))
            *value -= step;
    }
}
