/* An array that only grows, so that solving case after case soon stops allocating. */
#ifndef GRID_BUFFER_H
#define GRID_BUFFER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* All zeros is an empty buffer. The capacity is in items.
 * It owns memory, so it must not be copied. */
typedef struct {
    void *items;
    size_t capacity;
} grid_buffer;

/* Makes room for `count` items of `size` bytes and returns the array, which may have moved. Old
 * items keep their values; new ones have none yet. Both numbers are positive, and one buffer
 * always gets the same `size`. Returns NULL, changing nothing, if memory runs out.
 * Amortised O(1) for each item added. */
void *grid_buffer_reserve(grid_buffer *buffer, size_t count, size_t size);

/* Releases the memory and leaves an empty buffer. O(1). */
void grid_buffer_free(grid_buffer *buffer);

#ifdef __cplusplus
}
#endif
#endif
