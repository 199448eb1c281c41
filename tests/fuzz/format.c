/* Claims: the answers, and where and why reading stops, are the same with and without the fast
 * path, wherever reads end. The first case is also drawn. */
#include "fuzz.h"

typedef struct {
    uint64_t hash, count, lines;
    judge_status status;
    const char *expected;
} outcome;

static outcome run(const uint8_t *data, size_t size, size_t piece, bool fast_paths) {
    memory_source input = memory_source_of(data, size, piece);
    char line[JUDGE_LINE_MAX];
    text_buffer picture = {0};
    cases_loop cases;
    uint64_t hash = 0;
    problem_case *current = problem_new(NULL, fast_paths);
    cases_start(&cases, current, &input.source);
    while (cases_solve_next(&cases)) {
        for (size_t i = 0; problem_answer(current, i, line); i++)
            for (const char *at = line; *at; at++)
                hash = hash * 1000003 + (unsigned char)*at;
        if (!fast_paths && cases.count == 1)
            problem_draw(current, false, &picture);
    }
    cases_finish(&cases);
    text_free(&picture);
    const text_reader *reader = &cases.decoder.reader;
    return (outcome){hash, cases.count, reader->lines, cases.status, reader->expected};
}

static bool same(outcome a, outcome b) {
    return a.hash == b.hash && a.count == b.count && a.lines == b.lines && a.status == b.status &&
           a.expected == b.expected;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const outcome plain = run(data, size, SIZE_MAX, false);
    const outcome fast = run(data, size, SIZE_MAX, true);
    const outcome split = run(data, size, fuzz_piece(size), true);
    assert(same(plain, fast) && same(plain, split));
    return 0;
}
