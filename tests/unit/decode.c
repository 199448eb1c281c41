#include "memory_source.h"
#include "unit.h"

#include <string.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static unsigned char text[2 * INPUT_BLOCK];

static void decodes_alike_however_it_is_cut(void **state) {
    static const struct {
        const char *saved;
        size_t size;
        const char *clean;
    } cases[] = {
        {BYTES(""), ""},
        {BYTES("1\r\n2\r3\n\r\r\n4"), "1\n2\n3\n\n\n4"},
        {BYTES("1\x1A\n\x1A"), "1\n"},
        {BYTES("\xEF\xBB\xBF\xEB\xAF\xB8"), "\xEB\xAF\xB8"},
        {BYTES("\xEF\xBB"), "\xEF\xBB"},
        {BYTES("\xFF"), "\xFF"},
        {BYTES("x\xC2\xA0y\xE3\x80\x80z\xE2\x80\x8B\xEF\xBB\xBF\n"), "x y z\n"},
        {BYTES("\xC2\xA0\xF1\xF6\xC2\xA0\n\xC2\xA0."), "\xC2\xA0\xF1\xF6\xC2\xA0\n ."},
        {BYTES("\xFF\xFEx\0\xA0\0\r\0\n\0\x1A"), "x \n"},
        {BYTES("\xFE\xFF\0x\xBB\xF8\xD8\x3D\xDE\x00"), "x\xEB\xAF\xB8\xF0\x9F\x98\x80"},
        {BYTES("\xFE\xFF\xD8\x3D\0x\xDE\x00"), "\xEF\xBF\xBDx\xEF\xBF\xBD"},
        {BYTES("\xFF\xFEx\0y"), "x\xEF\xBF\xBD"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (size_t piece = 1; piece <= cases[i].size + 1; piece++) {
            text[memory_source_decode(memory_source_of(cases[i].saved, cases[i].size, piece),
                                      text)] = 0;
            assert_string_equal((const char *)text, cases[i].clean);
        }
    }
}

static void a_long_line_is_never_cut_inside_a_character(void **state) {
    static unsigned char saved[INPUT_BLOCK + 8];
    static const unsigned char wide_space[] = {0xE3, 0x80, 0x80};
    (void)state;
    for (size_t at = INPUT_BLOCK - 4; at <= INPUT_BLOCK; at++) {
        memset(saved, 'x', sizeof saved);
        memcpy(saved + at, wide_space, sizeof wide_space);
        const size_t length =
            memory_source_decode(memory_source_of(saved, sizeof saved, 999), text);
        assert_int_equal(length, sizeof saved - 2);
        assert_memory_equal(text + at - 1, "x x", 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decodes_alike_however_it_is_cut),
        cmocka_unit_test(a_long_line_is_never_cut_inside_a_character)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
