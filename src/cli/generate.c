#include "cli/message.h"
#include "cli/modes.h"
#include "judge/random.h"

#include <inttypes.h>

int cli_generate(problem_case *current, const cli_options *options) {
    const uint64_t seed = options->has_seed ? options->seed : judge_random_fresh_seed();
    judge_text text = {0};
    if (!options->has_seed)
        cli_complain("seed %" PRIu64, seed);
    printf(problem.opening, options->cases);
    for (uint64_t index = 0; index < options->cases && !text.failed && !ferror(stdout); index++) {
        problem_generate(current, seed, index, &text);
        if (!cli_print(&text))
            cli_complain("%s %" PRIu64 ": out of memory", problem.noun, index + 1);
    }
    grid_buffer_free(&text.buffer);
    if (text.failed)
        return CLI_EXIT_FAILED;
    printf("%s", problem.closing);
    return cli_flush() ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}
