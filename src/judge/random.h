/* Random numbers that are the same on every platform, which rand's are not.
 * C leaves the order of a call's arguments open, so never draw twice in one expression. */
#ifndef JUDGE_RANDOM_H
#define JUDGE_RANDOM_H

#include <stdint.h>

typedef uint64_t judge_random; /* the generator's whole state */

/* Stream number `index` of `seed`. Each case has its own, so that any case can be made alone. */
judge_random judge_random_stream(uint64_t seed, uint64_t index);

/* A number from `low` to `high`, both included. */
int judge_random_between(judge_random *random, int low, int high);

/* Fills `order` with 0 to count - 1, shuffled. */
void judge_random_order(judge_random *random, int *order, int count);

/* A seed that differs from run to run, and is short enough to type. */
uint32_t judge_random_fresh_seed(void);

#endif
