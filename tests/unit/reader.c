#include "text/text.h"
#include "unit.h"

/* One byte a call, so that every byte is a boundary and `end` shows how far the reader looked. */
static bool next_byte(text_reader *reader) {
    if (*reader->end == '\0')
        return false;
    reader->next = reader->end++;
    return true;
}

static text_reader reader_of(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    return (text_reader){.refill = next_byte, .next = bytes, .end = bytes};
}

static void numbers_are_digits_within_limits(void **state) {
    static const struct {
        const char *text;
        long value; /* -1 for a failure */
    } cases[] = {{"1", 1},    {" \t\r7 8", 7}, {"2147483647\n", 2147483647},
                 {"0", -1},   {"", -1},        {"000000000000000000000000000000000000000000005", 5},
                 {"\n1", -1}, {"+1", -1},      {"2147483648", -1},
                 {"-1", -1},  {"1x", -1},      {"4294967297", -1},
                 {"1.0", -1}, {"1,", -1},      {"18446744073709551617", -1}};
    (void)state;
    for (size_t i = 0; i < COUNT(cases); i++) {
        text_reader reader = reader_of(cases[i].text);
        long value = -1;
        assert_int_equal(text_number(&reader, &value, 1, 2147483647, "it"), cases[i].value > 0);
        assert_int_equal(value, cases[i].value);
        assert_int_equal(reader.expected == NULL, cases[i].value > 0);
    }
}

static void a_failure_keeps_its_line_and_word(void **state) {
    text_reader reader = reader_of("\r\n \n\n 12x");
    long value = 0;
    (void)state;
    assert_int_equal(text_skip_lines(&reader), '1');
    assert_false(text_number(&reader, &value, 0, 99, "a count"));
    assert_string_equal(reader.expected, "a count");
    assert_int_equal(reader.lines, 3);
    assert_int_equal(reader.limit, 99);
    assert_int_equal(reader.length, 2);
    assert_memory_equal(reader.word, "12", 2);
}

static void never_looks_past_the_line_end(void **state) {
    text_reader reader = reader_of("5 \nnext");
    long value = 0;
    (void)state;
    assert_false(text_line_end(&reader, "nothing"));
    assert_true(text_number(&reader, &value, 0, 9, "it") && text_line_end(&reader, "nothing"));
    assert_string_equal((const char *)reader.end, "next");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(numbers_are_digits_within_limits),
                                       cmocka_unit_test(a_failure_keeps_its_line_and_word),
                                       cmocka_unit_test(never_looks_past_the_line_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
