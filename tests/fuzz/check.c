/* The data is an INPUT, then a NUL, then an OUTPUT. Claims: --check passes our own output; any
 * OUTPUT gets a verdict, the same wherever reads end; and only a bad INPUT gets none. */
#include "cli/modes.h"
#include "fuzz.h"

static int check(const uint8_t *data, size_t size, const void *text, size_t length, size_t piece) {
    const cli_options options = {.mode = CLI_CHECK, .command = "fuzz", .input = "in"};
    memory_source input = memory_source_of(data, size, SIZE_MAX);
    memory_source output = memory_source_of(text, length, piece);
    problem_case *current = problem_new(NULL, true);
    assert(current);
    const int code = cli_check(current, &options, &input.source, &output.source);
    problem_free(current);
    return code;
}

/* Returns the end of the answers, or NULL for a bad input. */
static const char *solve(const uint8_t *data, size_t size, char *end) {
    memory_source input = memory_source_of(data, size, SIZE_MAX);
    cli_cases cases;
    problem_case *current = problem_new(NULL, true);
    assert(current);
    cli_cases_start(&cases, current, &input.source);
    while (cli_cases_solve_next(&cases))
        for (size_t i = 0; problem_answer(current, i, end); i++)
            end += strlen(end);
    const bool good = cli_cases_finish(&cases);
    problem_free(current);
    return good ? end : NULL;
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
    assert((code == CLI_EXIT_NO_VERDICT) == !end);
    if (end) {
        const int split = check(data, input_size, theirs, length, fuzz_piece(size));
        const int own = check(data, input_size, ours, (size_t)(end - ours), SIZE_MAX);
        assert(split == code && (own == CLI_EXIT_OK || starts_with_a_mark(ours)));
    }
    return 0;
}
