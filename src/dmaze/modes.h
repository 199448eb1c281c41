/* This problem's part in --generate, --check and --draw. cli/problem.h has the contracts. */
#ifndef DMAZE_MODES_H
#define DMAZE_MODES_H

#include "cli/problem.h"
#include "dmaze/format.h"

bool dmaze_generate(void *state, uint64_t seed, uint64_t index);
void dmaze_check(const void *state, cli_output *output);
bool dmaze_draw(void *state);
extern const char dmaze_legend[];

#endif
