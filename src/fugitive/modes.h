/* This problem's part in --generate, --check and --draw. cli/problem.h has the contracts. */
#ifndef FUGITIVE_MODES_H
#define FUGITIVE_MODES_H

#include "cli/problem.h"
#include "fugitive/format.h"

bool fugitive_generate(void *state, uint64_t seed, uint64_t index);
void fugitive_check(const void *state, cli_output *output);
bool fugitive_draw(void *state);
extern const char fugitive_legend[];

#endif
