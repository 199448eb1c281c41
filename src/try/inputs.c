#include "try/search.h"

#include "try/try.h"

#include <stdlib.h>

enum { SEEDS = 10, GENERATED_INPUTS = SEEDS + 3 };

static cases_batch generate(uint64_t seed, uint64_t first, uint64_t count) {
    problem_case *current = problem_new(NULL, true);
    cases_batch batch = {0};
    text_buffer text = {0};
    for (uint64_t index = first; index < first + count; index++, text.length = 0) {
        problem_generate(current, seed, index, &text);
        cases_add(&batch, text_string(&text), index + 1);
    }
    text_free(&text);
    problem_free(current);
    return batch;
}

cases_batch try_small_case(uint64_t index) {
    return generate(1, index, 1);
}

static void add_seed(int seed, try_input *input, cases_batch *held_back) {
    cases_batch all = generate((uint64_t)seed, 0, PROBLEM_ROUND);
    *input = (try_input){.origin = TRY_GENERATED};
    (void)sprintf(input->name, "seed %d", seed);
    for (const cases_item *item = all.items; item < all.items + all.count; item++) {
        if (cases_caveat(item->text))
            cases_add(held_back, item->text, held_back->count + 1);
        else
            cases_add(&input->batch, item->text, item->number);
    }
    cases_free(&all);
}

static size_t list_generated(try_input *items) {
    try_input *hardest = &items[SEEDS + 1], *held_back = &items[SEEDS + 2];
    text_buffer text = {0};
    items[0] = (try_input){TRY_SMALLEST, try_small_case(0), .name = "seed 1"};
    *hardest = (try_input){TRY_GENERATED, .name = "the hardest kind"};
    *held_back = (try_input){TRY_HELD_BACK, .name = "those held back"};
    for (int seed = 1; seed <= SEEDS; seed++)
        add_seed(seed, &items[seed], &held_back->batch);
    for (size_t index = 0; problem_generate_hardest(index, &text); index++, text.length = 0)
        cases_add(&hardest->batch, text_string(&text), index + 1);
    text_free(&text);

    (void)sprintf(items[1].progress, "trying the generated %ss of seeds 1 to %d", problem.noun,
                  SEEDS);
    (void)sprintf(hardest->progress, "trying %lu %ss of the hardest kind",
                  (unsigned long)hardest->batch.count, problem.noun);
    (void)sprintf(held_back->progress, "trying %lu %ss that the judge may never ask",
                  (unsigned long)held_back->batch.count, problem.noun);
    const size_t count = GENERATED_INPUTS - (held_back->batch.count == 0);
    for (size_t i = 0; i < count; i++)
        items[i].text = cases_as_input(&items[i].batch);
    return count;
}

static void load(const char *path, try_input *input) {
    input_source source;
    cases_loop loop;
    *input = (try_input){.origin = TRY_AS_SAVED};
    cases_open(&source, path);
    cases_start(&loop, problem_new(NULL, true), &source);
    while (cases_add_next(&input->batch, &loop))
        continue;
    if (loop.status == JUDGE_BAD_INPUT && try_is_source(path))
        text_quit("%s is a source file, and no input; try one solution at a time", path);
    const cases_ending ending = cases_finish(&loop);
    const bool can_read_again = source.seekable && source.file != stdin;
    input_close(&source);
    if (ending == CASES_FAILED)
        exit(CHECK_EXIT_NO_VERDICT);
    if (input->batch.count == 0)
        text_quit("%s: there is no %s to try", source.name, problem.noun);

    /* Stray spaces and blank lines break real solutions, so they stay. No judge sends the rest. */
    if (ending == CASES_WARNED || !can_read_again || !try_read_file(path, SIZE_MAX, &input->text) ||
        !text_is_ascii(text_whole(&input->text))) {
        text_free(&input->text);
        input->text = cases_as_input(&input->batch);
        input->origin = TRY_TIDIED;
    }
    char name[TEXT_QUOTE_SIZE];
    text_put(input->name, text_quote(name, text_span_of(source.name)));
    (void)sprintf(input->progress, "trying %s", name);
}

try_inputs try_list_inputs(char *const *files, size_t count) {
    try_inputs inputs = {text_need(malloc((count + GENERATED_INPUTS) * sizeof(try_input))), count};
    for (size_t i = 0; i < count; i++)
        load(files[i], &inputs.items[i]);
    if (count == 0)
        inputs.count = list_generated(inputs.items);
    return inputs;
}

void try_free_inputs(try_inputs *inputs) {
    for (size_t i = 0; i < inputs->count; i++) {
        cases_free(&inputs->items[i].batch);
        text_free(&inputs->items[i].text);
    }
    free(inputs->items);
}
