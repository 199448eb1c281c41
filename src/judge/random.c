#include "judge/random.h"

#include <stdio.h>
#include <time.h>

/* The SplitMix64 algorithm: a counter, scrambled. */
static uint64_t next(judge_random *random) {
    uint64_t bits = *random += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

judge_random judge_random_stream(uint64_t seed, uint64_t index) {
    judge_random random = next(&seed) + index;
    return next(&random);
}

int judge_random_between(judge_random *random, int low, int high) {
    const int choices = high - low + 1;
    return low + (int)((next(random) >> 32) * (uint64_t)choices >> 32);
}

void judge_random_order(judge_random *random, int *order, int count) {
    for (int i = 0; i < count; i++) {
        const int other = judge_random_between(random, 0, i);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

uint32_t judge_random_fresh_seed(void) {
    uint64_t noise = 0;
    FILE *device = fopen("/dev/urandom", "rb");
    if (!device || fread(&noise, sizeof noise, 1, device) != 1) {
        /* ISO C's time ticks once a second, but how far we count before a clock tick is chance. */
        const clock_t start = clock();
        do
            noise++;
        while (start != (clock_t)-1 && clock() == start);
        noise ^= (uint64_t)(uintptr_t)&noise << 16 ^ (uint64_t)start << 48;
    }
    if (device)
        (void)fclose(device);
    return (uint32_t)judge_random_stream(noise, (uint64_t)time(NULL));
}
