#include "grid/buffer.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

void *grid_buffer_reserve(grid_buffer *buffer, size_t count, size_t size) {
    assert(count > 0 && size > 0);
    if (count > buffer->capacity) {
        const size_t capacity = count + buffer->capacity / 2;
        void *items = count > SIZE_MAX / 2 / size ? NULL : realloc(buffer->items, capacity * size);
        if (!items)
            return NULL;
        buffer->items = items;
        buffer->capacity = capacity;
    }
    return buffer->items;
}

void grid_buffer_free(grid_buffer *buffer) {
    free(buffer->items);
    *buffer = (grid_buffer){0};
}
