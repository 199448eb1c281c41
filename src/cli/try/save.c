#include "cli/try/try.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* Leaves the chosen cases in `input`. */
static void write_answers(try_state *self, judge_text *answers) {
    char line[JUDGE_LINE_MAX];
    cli_cases cases;
    try_write_input(self, self->chosen.items, self->count);
    input_source source = input_from_memory(&self->input);
    problem_case *current = problem_new(self->options->judge, true);
    cli_cases_start(&cases, current, &source);
    while (current && cli_cases_solve_next(&cases))
        for (size_t i = 0; problem_answer(current, i, line); i++)
            judge_print(answers, "%s", line);
    problem_free(current);
    if (answers->failed || !cli_cases_ran_out(&cases))
        try_no_memory(self);
}

bool try_save(try_state *self, char name[TRY_NAME_SIZE]) {
    judge_text answers = {0};
    const judge_text *const texts[2] = {&self->input, &answers};
    char names[2][TRY_NAME_SIZE];
    try_presence found[2] = {TRY_OTHER, TRY_OTHER};
    write_answers(self, &answers);
    /* The name follows from the content. If it is taken, as by an edited copy, use the next. */
    for (uint32_t hash = try_hash(try_hash(1, &self->input), &answers) >> 8;
         (found[0] == TRY_OTHER || found[1] == TRY_OTHER) && !self->is_broken; hash++) {
        for (int i = 0; i < 2; i++) {
            (void)sprintf(names[i], "%s-fail-%06" PRIx32 ".%s", problem.program, hash,
                          i ? "out" : "in");
            found[i] = try_compare_file(self, names[i], texts[i]);
        }
    }
    int done = 0;
    while (done < 2 && !self->is_broken &&
           (found[done] == TRY_SAME || try_write_file(names[done], texts[done])))
        done++;
    if (done == 2)
        judge_put(name, names[0]);
    else
        (void)snprintf(name, TRY_NAME_SIZE, "%s", strerror(errno));
    for (int i = 0; done < 2 && i <= done && !self->is_broken; i++) /* half a pair is of no use */
        if (found[i] == TRY_ABSENT && try_compare_file(self, names[i], texts[i]) != TRY_ABSENT)
            (void)remove(names[i]);
    grid_buffer_free(&answers.buffer);
    return done == 2;
}
