/* Generated inputs come from fixed seeds, so that a rerun meets the same cases. The smallest case
 * goes first, as a solution that fails everything is then found at least cost. */
#include "try/inputs.h"

#include "check/check.h"
#include "try/source/file.h"
#include "try/system/file.h"

#include <stdlib.h>
#include <string.h>

enum { NO_NUMBER = 0 }; /* the cases of an input are numbered from 1 */
enum { SEEDS = 10 };
enum { GENERATED_INPUTS = SEEDS + 3 }; /* with the smallest, the hardest and those held back */

cases_batch try_generate(uint64_t seed, uint64_t first, uint64_t count) {
    problem_case *const current = problem_new(NULL, true);
    cases_batch batch = {0};
    for (uint64_t index = first; index < first + count; index++) {
        text_buffer text = {0};
        problem_generate(current, seed, index, &text);
        cases_add(&batch, text_string(&text), index + 1);
        text_free(&text);
    }
    problem_free(current);
    return batch;
}

cases_batch try_small_case(uint64_t index) {
    cases_batch batch = try_generate(1, index, 1);
    batch.items[0].number = NO_NUMBER;
    return batch;
}

bool try_is_from_no_input(const cases_batch *batch) {
    return batch->items[0].number == NO_NUMBER;
}

bool try_is_smallest_case(const cases_batch *batch) {
    cases_batch smallest = try_small_case(TRY_SMALLEST_INDEX);
    const bool is_same =
        batch->count == 1 && strcmp(batch->items[0].text, smallest.items[0].text) == 0;
    cases_free(&smallest);
    return is_same;
}

/* Returns the seed's cases that have no caveat, and adds the others to `held_back`. */
static cases_batch cases_of_seed(int seed, cases_batch *held_back) {
    cases_batch all = try_generate((uint64_t)seed, 0, PROBLEM_ROUND), usual = {0};
    for (const cases_item *item = all.items; item < all.items + all.count; item++) {
        if (cases_caveat(item->text))
            cases_add(held_back, item->text, held_back->count + 1);
        else
            cases_add(&usual, item->text, item->number);
    }
    cases_free(&all);
    return usual;
}

static cases_batch hardest_cases(void) {
    cases_batch batch = {0};
    text_buffer text = {0};
    while (problem_generate_hardest(batch.count, &text)) {
        cases_add(&batch, text_string(&text), batch.count + 1);
        text_free(&text);
    }
    return batch;
}

static void add_generated(try_inputs *inputs, try_origin origin, const char *name,
                          cases_batch batch) {
    try_input *const input = &inputs->items[inputs->count++];
    *input = (try_input){.origin = origin, .batch = batch, .text = cases_as_input(&batch)};
    text_put(input->name, name);
}

static void add_all_generated(try_inputs *inputs) {
    cases_batch held_back = {0};
    add_generated(inputs, TRY_SMALLEST, "seed 1", try_generate(1, TRY_SMALLEST_INDEX, 1));
    for (int seed = 1; seed <= SEEDS; seed++) {
        char name[16];
        (void)sprintf(name, "seed %d", seed);
        add_generated(inputs, seed == 1 ? TRY_FIRST_SEED : TRY_LATER_SEED, name,
                      cases_of_seed(seed, &held_back));
    }
    add_generated(inputs, TRY_HARDEST, "the hardest kind", hardest_cases());
    if (held_back.count > 0)
        add_generated(inputs, TRY_HELD_BACK, "those held back", held_back);
}

static try_input load(const char *path) {
    try_input input = {.origin = TRY_AS_SAVED};
    input_source source;
    cases_loop loop;
    cases_open(&source, path);
    text_quote(input.name, text_span_of(source.name));
    cases_start(&loop, problem_new(NULL, true), &source);
    while (cases_add_next(&input.batch, &loop))
        continue;
    if (loop.status == JUDGE_BAD_INPUT && source_language_of(path))
        text_quit("%s is a source file, and no input; try one solution at a time", path);
    const cases_ending ending = cases_finish(&loop);
    const bool can_read_again = source.seekable && source.file != stdin;
    input_close(&source);
    if (ending == CASES_FAILED)
        exit(CHECK_EXIT_NO_VERDICT);
    if (input.batch.count == 0)
        text_quit("%s: there is no %s to try", source.name, problem.noun);

    /* A judge's files may have stray spaces and blank lines, so a FILE keeps those. But no judge
     * sends a file that is not ASCII or that gets a warning, so such a FILE is tidied. */
    const bool is_read =
        ending == CASES_CLEAN && can_read_again && try_read_file(path, SIZE_MAX, &input.text);
    if (is_read && text_is_ascii(text_whole(&input.text)))
        return input;
    text_free(&input.text);
    input.text = cases_as_input(&input.batch);
    input.origin = TRY_TIDIED;
    return input;
}

try_inputs try_list_inputs(char *const *files, size_t count) {
    try_inputs inputs = {.count = count, .are_files = count > 0};
    inputs.items = text_need(malloc((count > 0 ? count : GENERATED_INPUTS) * sizeof *inputs.items));
    for (size_t i = 0; i < count; i++)
        inputs.items[i] = load(files[i]);
    if (count == 0)
        add_all_generated(&inputs);
    return inputs;
}

void try_free_inputs(try_inputs *inputs) {
    for (size_t i = 0; i < inputs->count; i++) {
        cases_free(&inputs->items[i].batch);
        text_free(&inputs->items[i].text);
    }
    free(inputs->items);
}

const try_input *try_find_input(const try_inputs *inputs, try_origin origin) {
    for (size_t i = 0; i < inputs->count; i++)
        if (inputs->items[i].origin == origin)
            return &inputs->items[i];
    return NULL;
}

bool try_is_tidy(const try_input *input) {
    text_buffer tidy = cases_as_input(&input->batch);
    const bool is_same = text_order(text_whole(&tidy), text_whole(&input->text)) == 0;
    text_free(&tidy);
    return is_same;
}

void try_announce(const try_input *input) {
    const unsigned long count = (unsigned long)input->batch.count;
    if (input->origin == TRY_FIRST_SEED)
        text_complain("trying the generated %ss of seeds 1 to %d", problem.noun, SEEDS);
    if (input->origin == TRY_HARDEST)
        text_complain("trying %lu %ss of the hardest kind", count, problem.noun);
    if (input->origin == TRY_HELD_BACK)
        text_complain("trying %lu %ss that the judge may never ask", count, problem.noun);
    if (input->origin == TRY_AS_SAVED || input->origin == TRY_TIDIED)
        text_complain("trying %s", input->name);
}
