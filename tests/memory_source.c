#include "memory_source.h"

#include <string.h>

static size_t read_memory(input_source *source, unsigned char *bytes, size_t size) {
    memory_source *self = (memory_source *)source;
    size = size < self->piece ? size : self->piece;
    size = size < self->left ? size : self->left;
    memcpy(bytes, self->next, size);
    self->next += size;
    self->left -= size;
    return size;
}

memory_source memory_source_of(const void *bytes, size_t size, size_t piece) {
    return (memory_source){
        {.read = read_memory, .name = "memory", .seekable = true}, bytes, size, piece};
}

size_t memory_source_decode(memory_source source, unsigned char *text) {
    input_decoder decoder;
    size_t length = 0;
    input_decoder_start(&decoder, &source.source);
    while (text_peek(&decoder.reader) != TEXT_EOF)
        text[length++] = *decoder.reader.next++;
    return length;
}
