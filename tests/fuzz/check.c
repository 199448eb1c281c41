/* The data is an INPUT, then a NUL, then an OUTPUT. Claims: --check passes our own output; any
 * OUTPUT gets a verdict, the same wherever reads end; and only a bad INPUT gets none. */
#include "check/check.h"
#include "fuzz.h"

/* The grade, or -1 for no verdict. */
static int check(const uint8_t *data, size_t size, const void *text, size_t length, size_t piece) {
    memory_source input = memory_source_of(data, size, SIZE_MAX);
    memory_source output = memory_source_of(text, length, piece);
    check_verdict verdict;
    return check_output(&verdict, NULL, &input.source, &output.source) ? (int)verdict.grade : -1;
}

/* Returns the end of the answers, or NULL for a bad input. */
static const char *solve(const uint8_t *data, size_t size, char *end) {
    memory_source input = memory_source_of(data, size, SIZE_MAX);
    cases_loop cases;
    problem_case *current = problem_new(NULL, true);
    cases_start(&cases, current, &input.source);
    while (cases_solve_next(&cases))
        for (size_t i = 0; problem_answer(current, i, end); i++)
            end += strlen(end);
    return cases_finish(&cases) != CASES_FAILED ? end : NULL;
}

/* If the first name begins with the bytes of a byte order mark, no reader can tell it from one. */
static bool starts_with_a_mark(const char *text) {
    return !strncmp(text, "\xEF\xBB\xBF", 3) || !strncmp(text, "\xFF\xFE", 2) ||
           !strncmp(text, "\xFE\xFF", 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char ours[8 * FUZZ_INPUT_MAX];
    const uint8_t *nul = memchr(data, 0, size);
    const uint8_t *theirs = nul ? nul + 1 : data + size;
    const size_t input_size = nul ? (size_t)(nul - data) : size;
    const size_t length = (size_t)(data + size - theirs);

    ours[0] = '\0';
    const char *end = solve(data, input_size, ours);
    const int code = check(data, input_size, theirs, length, SIZE_MAX);
    assert((code == -1) == !end);
    if (end) {
        const int split = check(data, input_size, theirs, length, fuzz_piece(size));
        const int own = check(data, input_size, ours, (size_t)(end - ours), SIZE_MAX);
        assert(split == code && (own == JUDGE_RIGHT || starts_with_a_mark(ours)));
    }
    return 0;
}
