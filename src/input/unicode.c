#include "input/input.h"

#include <string.h>

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, BROKEN = 0xFFFD };

static bool read_raw(input_unicode *self) {
    const size_t count = self->source->read(self->source, self->raw + self->raw_count,
                                            sizeof self->raw - self->raw_count);
    self->raw_count += count;
    return count > 0;
}

static void drop_raw(input_unicode *self, size_t count) {
    self->raw_count -= count;
    memmove(self->raw, self->raw + count, self->raw_count);
}

/* Reads no further than the first byte that differs. */
static bool drop_mark(input_unicode *self, const char *mark) {
    size_t i = 0;
    for (; mark[i]; i++)
        if ((i == self->raw_count && !read_raw(self)) || self->raw[i] != (unsigned char)mark[i])
            return false;
    drop_raw(self, i);
    return true;
}

static void sniff(input_unicode *self) {
    if (drop_mark(self, "\xFF\xFE")) {
        self->encoding = INPUT_UTF16_LE;
    } else if (drop_mark(self, "\xFE\xFF")) {
        self->encoding = INPUT_UTF16_BE;
    } else {
        self->encoding = INPUT_BYTES;
        drop_mark(self, "\xEF\xBB\xBF");
        memcpy(self->ready, self->raw, self->raw_count);
        self->ready_end = self->raw_count;
    }
}

static void put_utf8(input_unicode *self, uint32_t code) {
    static const unsigned char leads[4] = {0x00, 0xC0, 0xE0, 0xF0};
    int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    self->ready[self->ready_end++] = (unsigned char)(leads[tail] | code >> 6 * tail);
    while (tail-- > 0)
        self->ready[self->ready_end++] = (unsigned char)(0x80 | (code >> 6 * tail & 0x3F));
}

static uint32_t unit_at(const input_unicode *self, size_t at) {
    const size_t high = self->encoding == INPUT_UTF16_LE;
    return (uint32_t)self->raw[at + high] << 8 | self->raw[at + 1 - high];
}

static bool is_half(uint32_t unit, uint32_t surrogate) {
    return (unit & 0xFC00) == surrogate;
}

static void convert_whole_characters(input_unicode *self) {
    size_t at = 0;
    for (; at + 2 <= self->raw_count; at += 2) {
        uint32_t code = unit_at(self, at);
        if (is_half(code, HIGH_SURROGATE) && at + 4 > self->raw_count)
            break;
        if (is_half(code, HIGH_SURROGATE) && is_half(unit_at(self, at + 2), LOW_SURROGATE)) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(self, at) & 0x3FF));
        } else if (is_half(code, HIGH_SURROGATE) || is_half(code, LOW_SURROGATE)) {
            code = BROKEN;
        }
        put_utf8(self, code);
    }
    drop_raw(self, at);
}

static void convert(input_unicode *self) {
    self->ready_first = self->ready_end = 0;
    do
        convert_whole_characters(self);
    while (self->ready_end == 0 && read_raw(self));
    if (self->ready_end == 0 && self->raw_count > 0) { /* the input ends inside a character */
        put_utf8(self,
                 self->raw_count == 1 && self->raw[0] == INPUT_CTRL_Z ? INPUT_CTRL_Z : BROKEN);
        self->raw_count = 0;
    }
}

size_t input_unicode_read(input_unicode *self, unsigned char *bytes, size_t size) {
    if (self->encoding == INPUT_UNSNIFFED)
        sniff(self);
    if (self->ready_first == self->ready_end) {
        if (self->encoding == INPUT_BYTES)
            return self->source->read(self->source, bytes, size);
        convert(self);
    }
    if (size > self->ready_end - self->ready_first)
        size = self->ready_end - self->ready_first;
    memcpy(bytes, self->ready + self->ready_first, size);
    self->ready_first += size;
    return size;
}
