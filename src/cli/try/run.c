#include "cli/message.h"
#include "cli/try/try.h"

#include <errno.h>
#include <string.h>

/* Output is capped at this, plus more than the answers to the input can take. */
enum { OUTPUT_MAX = 1 << 21, OUTPUT_PER_BYTE = 4, ERRORS_MAX = 1 << 16 };

void try_no_memory(try_state *self) {
    if (!self->is_broken)
        cli_no_memory();
    self->is_broken = true;
}

uint32_t try_hash(uint32_t hash, const judge_text *text) {
    const char *bytes = judge_string(text);
    for (size_t i = 0; i < text->length; i++) /* FNV-1a */
        hash = (hash ^ (unsigned char)bytes[i]) * UINT32_C(16777619);
    return hash;
}

/* Adds at most `most` bytes of a file to `text`. False if it cannot be opened or read. */
static bool read_file(const char *path, size_t most, judge_text *text) {
    char block[BUFSIZ];
    FILE *file = fopen(path, "rb");
    for (size_t count = 1; file && count > 0; most -= count) {
        count = fread(block, 1, most < sizeof block ? most : sizeof block, file);
        judge_append(text, block, count);
    }
    return file && !(ferror(file) | fclose(file));
}

try_presence try_compare_file(try_state *self, const char *path, const judge_text *text) {
    judge_text found = {0};
    const bool exists = read_file(path, text->length + 1, &found);
    const bool is_same =
        found.length == text->length && !strcmp(judge_string(&found), judge_string(text));
    grid_buffer_free(&found.buffer);
    if (found.failed)
        try_no_memory(self);
    return !exists ? TRY_ABSENT : is_same ? TRY_SAME : TRY_OTHER;
}

bool try_write_file(const char *path, const judge_text *text) {
    FILE *file = fopen(path, "wb");
    const bool is_whole = file && fwrite(judge_string(text), 1, text->length, file) == text->length;
    return file && fclose(file) == 0 && is_whole;
}

void try_write_input(try_state *self, const try_case *cases, size_t count) {
    uint64_t kept = 0;
    for (size_t i = 0; i < count; i++)
        kept += !self->marks || self->marks[i] == JUDGE_KEPT;
    self->input.length = 0;
    judge_print(&self->input, problem.opening, kept);
    for (size_t i = 0; i < count; i++)
        if (!self->marks || self->marks[i] == JUDGE_KEPT)
            judge_append(&self->input, judge_string(&self->texts) + cases[i].start,
                         cases[i].length);
    judge_print(&self->input, "%s", problem.closing);
    if (self->input.failed || self->texts.failed)
        try_no_memory(self);
}

problem_case *try_solve(try_state *self, const try_case *list, size_t count) {
    cli_cases cases;
    try_write_input(self, list, count);
    input_source source = input_from_memory(&self->input);
    problem_case *current = problem_new(self->options->judge, true);
    cli_cases_start(&cases, current, &source);
    while (current && !self->is_broken && cases.count < count && cli_cases_read_next(&cases, NULL))
        continue;
    if (cases.count == count && problem_solve(current))
        return current;
    problem_free(current);
    try_no_memory(self); /* the case has been read before, so nothing else can go wrong */
    return NULL;
}

/* A failure to read or write a work file. */
static bool cannot(const try_state *self, const char *verb, try_file file) {
    cli_complain("cannot %s %s: %s", verb, self->shell.paths[file], strerror(errno));
    return false;
}

static try_kind kind_of(const try_state *self, bool is_flood) {
    const try_ending *ending = &self->latest.ending;
    const judge_grade grade = self->latest.verdict.grade;
    if (is_flood)
        return TRY_FLOOD;
    if (ending->stalled)
        return TRY_STALLED;
    if (ending->timed_out)
        return TRY_SLOW;
    if (ending->status != 0)
        return TRY_CRASH;
    return grade == JUDGE_RIGHT ? TRY_RIGHT : grade == JUDGE_SPACING ? TRY_SPACING : TRY_WRONG;
}

static bool run_and_judge(try_state *self, problem_case *current, judge_text *output) {
    const size_t output_max = OUTPUT_MAX + OUTPUT_PER_BYTE * self->input.length;
    if (!try_write_file(self->shell.paths[TRY_IN], &self->input))
        return cannot(self, "write", TRY_IN);
    if (!try_shell_run(&self->shell, output_max, &self->latest.ending))
        return false;
    if (!read_file(self->shell.paths[TRY_OUT], output_max, output))
        return cannot(self, "read", TRY_OUT);
    if (!current || output->failed)
        return cli_no_memory();
    input_source input = input_from_memory(&self->input);
    input_source theirs = input_from_memory(output);
    if (!cli_judge(&self->latest.verdict, current, &input, &theirs))
        return false;
    self->latest.kind = kind_of(self, output->length == output_max);
    if (output->length > OUTPUT_MAX) /* where a flood is cut off depends on the input */
        output->length = OUTPUT_MAX;
    self->latest.output_hash = try_hash(1, output);
    return true;
}

try_kind try_run(try_state *self, const try_case *cases, size_t count) {
    problem_case *current = problem_new(self->options->judge, true);
    judge_text output = {0};
    try_write_input(self, cases, count);
    self->is_broken = self->is_broken || !run_and_judge(self, current, &output);
    grid_buffer_free(&output.buffer);
    problem_free(current);
    if (self->is_broken)
        self->latest.kind = TRY_RIGHT;
    return self->latest.kind;
}

void try_keep_failure(try_state *self) {
    self->failure = self->latest;
    self->errors.length = 0;
    if (!read_file(self->shell.paths[TRY_ERR], ERRORS_MAX, &self->errors))
        self->is_broken = !cannot(self, "read", TRY_ERR);
    if (self->errors.failed)
        try_no_memory(self);
}
