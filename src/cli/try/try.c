#include "cli/try/try.h"

#include "cli/message.h"

#include <inttypes.h>
#include <string.h>

enum { REDUCE_SECONDS = 20 };

static void add_case(try_state *self, grid_buffer *list, size_t *count, try_case one) {
    try_case *cases = grid_buffer_reserve(list, *count + 1, sizeof *cases);
    if (cases)
        cases[(*count)++] = one;
    else
        try_no_memory(self);
}

/* Cuts an input into its cases. */
static void load(try_state *self, input_source *source, int origin) {
    problem_case *current = problem_new(NULL, true);
    cli_cases cases;
    if (!current || self->input.failed)
        try_no_memory(self);
    cli_cases_start(&cases, current, source);
    for (size_t start = self->texts.length;
         !self->is_broken && cli_cases_read_next(&cases, &self->texts); start = self->texts.length)
        add_case(self, &self->all, &self->all_count,
                 (try_case){start, self->texts.length - start, origin, cases.count,
                            problem_caveat(current), false});
    self->is_broken = self->is_broken || !cli_cases_finish(&cases);
    problem_free(current);
}

/* A solution may pass the tidy cases and still fail the file as it was saved. */
static void note_if_tidied(try_state *self, const input_source *file) {
    try_write_input(self, self->all.items, self->all_count);
    if (!file->seekable || file->file == stdin ||
        try_compare_file(self, file->name, &self->input) != TRY_SAME)
        judge_print(&self->notes, "note: the %ss were given tidy spacing and line ends first\n",
                    problem.noun);
}

static void generate(try_state *self, problem_case *current, int origin) {
    if (origin == TRY_LARGEST && !problem.write_largest)
        return;
    self->input.length = 0;
    judge_print(&self->input, problem.opening, (uint64_t)PROBLEM_ROUND);
    for (uint64_t index = 0; index < PROBLEM_ROUND; index++) {
        if (origin == TRY_LARGEST)
            problem.write_largest(&self->input);
        else
            problem_generate(current, (uint64_t)origin, index, &self->input);
    }
    judge_print(&self->input, "%s", problem.closing);
    input_source source = input_from_memory(&self->input);
    load(self, &source, origin);
}

bool try_is_held_back(const try_case *one) {
    return one->caveat && one->origin != TRY_FILE;
}

static void choose(try_state *self, int stage) {
    const try_case *all = self->all.items;
    self->count = 0;
    for (size_t i = 0; i < self->all_count; i++)
        if (stage == (try_is_held_back(&all[i]) ? TRY_HELD_BACK : all[i].origin))
            add_case(self, &self->chosen, &self->count, all[i]);
}

static void announce(const try_state *self, int stage) {
    if (stage == TRY_FILE)
        cli_complain("trying %s", self->options->input);
    else if (stage == 1)
        cli_complain("trying the generated %ss of seeds 1 to %d", problem.noun, TRY_SEEDS);
    else if (stage > TRY_SEEDS)
        cli_complain("trying %lu %ss %s", (unsigned long)self->count, problem.noun,
                     stage == TRY_LARGEST ? "of the largest kind" : "that the judge may never ask");
}

static void count_passed(try_state *self) {
    const cli_remark *notes = self->latest.verdict.notes;
    self->passed += self->count;
    for (size_t i = 0; i < CLI_NOTES_MAX && notes[i].text[0]; i++)
        if (!strstr(judge_string(&self->notes), notes[i].text))
            judge_print(&self->notes, "note: %s\n", notes[i].text);
}

static void refuse_command(try_state *self) {
    char quote[JUDGE_QUOTE_SIZE];
    const char *command = self->options->solution;
    const char *errors = judge_string(&self->errors);
    cli_complain("cannot start %s (%.*s); give a command as you would type it, such as ./mine or "
                 "'python3 a.py'",
                 judge_quote(quote, command, strlen(command), sizeof quote),
                 (int)strcspn(errors, "\r\n"), errors);
    self->is_broken = true;
}

/* Leaves the cases of the first input that fails chosen. White space waits for anything worse. */
static void find_failure(try_state *self, int first, int last) {
    int spacing_stage = -1;
    for (int stage = first; stage <= last && !self->is_broken; stage++) {
        choose(self, stage);
        if (self->count == 0 || (stage == TRY_HELD_BACK && spacing_stage >= 0))
            continue;
        announce(self, stage);
        const try_kind kind = try_run(self, self->chosen.items, self->count);
        if (kind >= TRY_WRONG || (kind == TRY_SPACING && spacing_stage < 0))
            try_keep_failure(self);
        if (stage == first && self->latest.ending.not_found && self->latest.verdict.is_empty &&
            !self->is_broken)
            refuse_command(self);
        if (kind >= TRY_WRONG)
            return;
        if (kind == TRY_RIGHT)
            count_passed(self);
        else if (spacing_stage < 0)
            spacing_stage = stage;
    }
    choose(self, spacing_stage);
}

int cli_try(problem_case *current, const cli_options *options, input_source *file) {
    const time_t start = time(NULL);
    try_state self = {.options = options,
                      .shell = {.command = options->solution, .seconds = options->seconds}};
    if (file)
        load(&self, file, TRY_FILE);
    if (file && self.all_count == 0 && !self.is_broken) {
        cli_complain("%s: there is no %s to try", file->name, problem.noun);
        self.is_broken = true;
    }
    if (file && !self.is_broken)
        note_if_tidied(&self, file);
    /* Even with a FILE, seed 1 shows whether a solution reads its input. */
    for (int origin = 1; origin <= (file ? 1 : TRY_LARGEST) && !self.is_broken; origin++)
        generate(&self, current, origin);
    self.is_broken = self.is_broken || !try_shell_open(&self.shell);
    find_failure(&self, file ? TRY_FILE : 1, file ? TRY_FILE : TRY_HELD_BACK);

    /* If the runs that passed were slow, there is less time left for reducing. */
    const time_t latest_start = start + 4 * (time_t)options->seconds;
    self.deadline = (time(NULL) < latest_start ? time(NULL) : latest_start) + REDUCE_SECONDS;
    if (self.failure.kind != TRY_RIGHT && !self.is_broken)
        try_reduce(&self);
    self.is_broken |= !try_shell_close(&self.shell);
    const int code = self.is_broken ? CLI_EXIT_NO_VERDICT : try_report(&self);

    grid_buffer *const buffers[] = {
        &self.trial.text.buffer, &self.texts.buffer, &self.input.buffer, &self.errors.buffer,
        &self.notes.buffer,      &self.all,          &self.chosen};
    for (size_t i = 0; i < sizeof buffers / sizeof(grid_buffer *); i++)
        grid_buffer_free(buffers[i]);
    return code;
}
