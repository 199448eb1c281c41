#include "cli/message.h"
#include "cli/modes.h"
#include "cli/random.h"

#include <inttypes.h>

void cli_print_opening(const cli_problem *problem, uint64_t count) {
    if (!problem->named_cases)
        printf("%" PRIu64 "\n", count);
}

void cli_print_closing(const cli_problem *problem) {
    if (problem->named_cases)
        printf("END\n");
}

int cli_generate(const cli_problem *problem, const cli_options *options) {
    const uint64_t seed = options->has_seed ? options->seed : cli_random_fresh_seed();
    if (!options->has_seed)
        cli_complain("seed %" PRIu64, seed);
    cli_print_opening(problem, options->cases);
    for (uint64_t index = 0; index < options->cases && !ferror(stdout); index++) {
        if (!problem->generate(problem->state, seed, index)) {
            cli_complain("%s %" PRIu64 ": out of memory", problem->noun, index + 1);
            return CLI_EXIT_FAILED;
        }
    }
    cli_print_closing(problem);
    return cli_flush() ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}
