/* Times check_name_mistake on the output that it is given for the cases of seed 1.
 * tests/bench/mistakes runs it. */
#include "check/check.h"

#include <stdio.h>
#include <time.h>

enum { RUNS = 50 };

static cases_batch cases_of_seed_1(void) {
    cases_batch batch = {0};
    problem_case *scratch = problem_new(NULL, true);
    for (uint64_t i = 0; i < PROBLEM_ROUND; i++) {
        text_buffer text = {0};
        problem_generate(scratch, 1, i, &text);
        if (!cases_caveat(text_string(&text)))
            cases_add(&batch, text_string(&text), i + 1);
        text_free(&text);
    }
    problem_free(scratch);
    return batch;
}

int main(void) {
    cases_batch batch = cases_of_seed_1();
    text_buffer output = {0};
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, stdin)) > 0;)
        text_append(&output, (text_span){block, block + size});

    problem_mistake named = {.text = ""};
    const clock_t start = clock();
    for (int run = 0; run < RUNS; run++)
        named = check_name_mistake(&batch, text_whole(&output));
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC / RUNS;
    printf("%5.1f ms  %s", seconds * 1000, named.text[0] ? named.text : "No mistake is named.\n");
    text_free(&output);
    cases_free(&batch);
    return 0;
}
