#include "cli/cli.h"
#include "judge/diagnosis.h"

#include <inttypes.h>

int cli_generate(const cli_options *options) {
    const uint64_t seed = options->has_seed ? options->seed : judge_random_fresh_seed();
    problem_case *current = problem_new(options->judge, true);
    text_buffer text = {0};
    if (!options->has_seed)
        text_complain("seed %" PRIu64, seed);
    printf(problem.opening, options->cases);
    for (uint64_t index = 0; index < options->cases && !ferror(stdout); index++) {
        problem_generate(current, seed, index, &text);
        text_send(&text);
    }
    printf("%s", problem.closing);
    text_free(&text);
    problem_free(current);
    return text_flush() ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}
