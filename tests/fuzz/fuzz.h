/* What the fuzz targets share. A target aborts when one of its claims is false. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "cases/cases.h"
#include "memory_source.h"

#include <assert.h>
#include <string.h>

enum { FUZZ_INPUT_MAX = 1 << 18 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A size of read that differs from input to input. */
static inline size_t fuzz_piece(size_t size) {
    return 1 + size % 23;
}

#endif
