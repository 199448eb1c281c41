/* A source that reads from memory, a few bytes at a time. */
#ifndef TESTS_MEMORY_SOURCE_H
#define TESTS_MEMORY_SOURCE_H

#include "input/input.h"

typedef struct {
    input_source source; /* first, so that its read function can find the rest */
    const unsigned char *next;
    size_t left, piece;
} memory_source;

/* No read returns more than `piece` bytes. */
memory_source memory_source_of(const void *bytes, size_t size, size_t piece);

/* Decodes all of a source into `text`, which must be large enough. Returns the length. */
size_t memory_source_decode(memory_source source, unsigned char *text);

#endif
