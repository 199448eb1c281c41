/* Claims: the text does not depend on where reads end; no CR or Ctrl-Z is left; and plain text
 * comes back the same from UTF-16. */
#include "fuzz.h"

static unsigned char whole[2 * FUZZ_INPUT_MAX];

static void expect_same(const uint8_t *data, size_t size, size_t piece, size_t length) {
    static unsigned char again[sizeof whole];
    const size_t again_length = memory_source_decode(memory_source_of(data, size, piece), again);
    assert(again_length == length && memcmp(whole, again, length) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t wide[2 * FUZZ_INPUT_MAX + 2] = {0xFF, 0xFE};
    const size_t length = memory_source_decode(memory_source_of(data, size, SIZE_MAX), whole);
    assert(!memchr(whole, '\r', length) && !memchr(whole, 0x1A, length));
    expect_same(data, size, 1, length);
    expect_same(data, size, fuzz_piece(size), length);

    size_t ascii = 0;
    for (; ascii < size && data[ascii] < 0x80; ascii++)
        wide[2 + 2 * ascii] = data[ascii];
    if (ascii == size)
        expect_same(wide, 2 + 2 * size, fuzz_piece(size), length);
    return 0;
}
