/* Each way to run the solution fills in a `request` for `run`, near the end of this file. `run`
 * starts the solution, judges the output, charges the budget and adds to the history. */
#include "try/harness.h"

#include "try/needs.h"

static void forget_failures(try_history *history) {
    for (try_kind kind = 0; kind < TRY_NO_FAILURE; kind++) {
        cases_free(&history->first[kind].batch);
        history->first[kind] = (try_failure){0};
        history->runs_showing[kind] = 0;
    }
}

void try_reset(try_harness *harness) {
    try_history *const history = &harness->history;
    forget_failures(history);
    grid_buffer_free(&history->input_hashes);
    grid_buffer_free(&history->needed_files.room);
    text_free(&history->last_output);
    *harness =
        (try_harness){.solution = harness->solution, .run = harness->run, .clock = harness->clock};
}

/* The budget */

void try_set_deadline(try_harness *harness, int seconds) {
    if (harness->budget.deadline == 0) {
        harness->budget.start = harness->clock(NULL);
        harness->budget.cpu_spent = 0;
    }
    harness->budget.deadline = seconds;
}

/* Java uses several CPUs at once, so its CPU time may run ahead of the clock. The larger counts. */
static double seconds_left(const try_harness *harness) {
    const try_budget *const budget = &harness->budget;
    const double clock_spent =
        difftime(harness->clock(NULL), budget->start) - budget->free_run_seconds;
    const double spent = clock_spent > budget->cpu_spent ? clock_spent : budget->cpu_spent;
    return budget->deadline - spent;
}

bool try_has_time(const try_harness *harness) {
    return harness->budget.deadline == 0 || seconds_left(harness) > 0;
}

static try_limits within_budget(const try_harness *harness, try_limits limits) {
    const double left = seconds_left(harness);
    if (harness->budget.deadline > 0 && left > 0 && left < limits.clock_seconds)
        limits.clock_seconds = left;
    return limits;
}

/* Limits for a run */

try_limits try_ample_limits(const try_harness *harness, double cpu_seconds) {
    /* Only the CPU limit is lowered. A solution that sleeps needs all its time on the clock. */
    try_limits limits = harness->solution->limits;
    const double plenty = 1 + 3 * cpu_seconds;
    if (plenty < limits.cpu_seconds)
        limits.cpu_seconds = (int)plenty;
    return limits;
}

try_limits try_brief_limits(const try_harness *harness) {
    try_limits limits = harness->solution->limits;
    const double for_the_shell = 0.1;
    const double to_start = 2 * harness->history.quickest;
    double for_the_cases = limits.cpu_seconds / 10.0;
    if (for_the_cases > 0.5)
        for_the_cases = 0.5;
    limits.clock_seconds = for_the_shell + to_start + for_the_cases;
    return limits;
}

try_limits try_limits_to_repeat(const try_harness *harness, const try_failure *failure) {
    if (try_is_endless(failure->kind)) /* the failing run never ended, so its time is no guide */
        return try_brief_limits(harness);
    return try_ample_limits(harness, failure->outcome.exit.seconds);
}

/* The history */

/* Excused failures are of interest only until we see one that counts. */
static void remember_failure(try_history *history, const try_failure *failure) {
    const bool counts = try_excuse_for(failure) == NULL;
    if (counts && !history->has_failure_that_counts) {
        forget_failures(history);
        history->has_failure_that_counts = true;
    }
    if (!counts && history->has_failure_that_counts)
        return;

    if (history->runs_showing[failure->kind] == 0)
        try_replace_failure(&history->first[failure->kind], failure);
    history->runs_showing[failure->kind]++;
}

static void remember_time(try_history *history, double seconds) {
    if (!history->has_finished || seconds < history->quickest)
        history->quickest = seconds;
    if (seconds > history->slowest)
        history->slowest = seconds;
    history->has_finished = true;
}

static void remember_texts(try_history *history, text_span input, text_span output) {
    uint32_t *const hashes =
        text_need(grid_buffer_reserve(&history->input_hashes, history->runs + 1, sizeof *hashes));
    hashes[history->runs] = text_hash(1, input);
    if (hashes[history->runs] != hashes[0])
        history->inputs_differ = true;
    if (history->runs > 0 && text_order(output, text_whole(&history->last_output)) != 0)
        history->outputs_differ = true;
    text_free(&history->last_output);
    text_append(&history->last_output, output);
}

try_kind try_first_to_mend(const try_history *history) {
    try_kind kind = 0;
    while (kind < TRY_NO_FAILURE && history->runs_showing[kind] == 0)
        kind++;
    return kind;
}

bool try_is_forgotten(const try_history *history, const try_failure *failure) {
    return try_excuse_for(failure) && history->has_failure_that_counts;
}

bool try_has_run(const try_history *history, const cases_batch *batch) {
    const uint32_t *const hashes = history->input_hashes.items;
    text_buffer input = cases_as_input(batch);
    const uint32_t hash = text_hash(1, text_whole(&input));
    text_free(&input);
    for (size_t i = 0; i < history->runs; i++)
        if (hashes[i] == hash)
            return true;
    return false;
}

/* Running */

typedef struct {
    const text_buffer *command;
    const cases_batch *batch;
    const text_buffer *text; /* the batch as saved, or NULL for tidy spacing */
    try_limits limits;
    bool enters_history;
    bool ignores_budget; /* so it starts even with no time left */
} request;

static void remember(try_harness *harness, const cases_batch *batch, text_span input,
                     const try_run *raw, const try_outcome *outcome) {
    try_history *const history = &harness->history;
    for (try_kind kind = 0; kind < TRY_NO_FAILURE; kind++) {
        if (!try_shows(outcome, kind))
            continue;
        const try_failure seen = {
            .kind = kind, .input = harness->input, .batch = *batch, .outcome = *outcome};
        remember_failure(history, &seen);
    }
    remember_texts(history, input, text_whole(&raw->output));
    if (outcome->end == TRY_FINISHED)
        remember_time(history, outcome->exit.seconds);
    if (outcome->check.passed > 0)
        history->has_passed_a_case = true;
    if (raw->answer_file.name[0])
        history->answer_file = raw->answer_file;
    history->runs++;
}

/* Looks once for the files that the solution needs. Returns whether this call has found some. */
static bool finds_needed_files(try_harness *harness, const try_run *raw, const try_outcome *outcome,
                               try_limits limits) {
    try_history *const history = &harness->history;
    if (history->has_looked_for_needs || !try_may_need_a_file(raw, outcome))
        return false;
    /* It may be looping on garbage, so do not wait as long again. */
    if (outcome->end == TRY_TIMED_OUT)
        limits.cpu_seconds = 1;
    history->needed_files = try_find_needed_files(harness->solution, harness->run, limits);
    history->has_looked_for_needs = true;
    return history->needed_files.count > 0;
}

static try_outcome run(try_harness *harness, request asked) {
    const try_solution *const solution = harness->solution;
    if (!try_has_time(harness) && !asked.ignores_budget)
        return (try_outcome){.end = TRY_CUT_SHORT};
    text_buffer tidy = {0};
    if (!asked.text)
        tidy = cases_as_input(asked.batch);
    try_order order = {.command = text_string(asked.command),
                       .limits = asked.limits,
                       .input = text_whole(asked.text ? asked.text : &tidy),
                       .input_files = harness->history.needed_files};
    try_run raw = harness->run(solution, order);
    try_outcome outcome = try_outcome_of(solution, &raw, order.limits, order.input);
    /* A watched run tells nothing about files, as its checks use some too. */
    const bool is_watched = asked.command == &solution->watch_command;
    if (!is_watched && finds_needed_files(harness, &raw, &outcome, order.limits)) {
        try_free_run(&raw);
        order.input_files = harness->history.needed_files;
        raw = harness->run(solution, order);
        outcome = try_outcome_of(solution, &raw, order.limits, order.input);
    }
    harness->budget.cpu_spent += outcome.exit.seconds;
    if (asked.enters_history)
        remember(harness, asked.batch, order.input, &raw, &outcome);
    try_free_run(&raw);
    text_free(&tidy);
    return outcome;
}

void try_set_input(try_harness *harness, const try_input *input) {
    harness->input = input;
}

try_outcome try_run_input(try_harness *harness, const try_input *input) {
    try_set_input(harness, input);
    return run(harness, (request){.command = &harness->solution->command,
                                  .batch = &input->batch,
                                  .text = &input->text,
                                  .limits = within_budget(harness, harness->solution->limits),
                                  .enters_history = true});
}

try_outcome try_run_cases(try_harness *harness, const cases_batch *batch, try_limits limits) {
    return run(harness, (request){.command = &harness->solution->command,
                                  .batch = batch,
                                  .limits = within_budget(harness, limits),
                                  .enters_history = true});
}

try_outcome try_run_to_confirm(try_harness *harness, const cases_batch *batch, try_limits limits) {
    if (harness->budget.has_used_free_run)
        return try_run_cases(harness, batch, limits);
    const time_t start = harness->clock(NULL);
    const try_outcome outcome = run(harness, (request){.command = &harness->solution->command,
                                                       .batch = batch,
                                                       .limits = limits,
                                                       .enters_history = true,
                                                       .ignores_budget = true});
    if (outcome.end == TRY_TIMED_OUT) { /* give its time back */
        harness->budget.has_used_free_run = true;
        harness->budget.free_run_seconds = difftime(harness->clock(NULL), start);
        harness->budget.cpu_spent -= outcome.exit.seconds;
    }
    return outcome;
}

try_outcome try_run_watched(try_harness *harness, const cases_batch *batch, try_limits limits) {
    return run(harness, (request){.command = &harness->solution->watch_command,
                                  .batch = batch,
                                  .limits = within_budget(harness, limits)});
}

try_outcome try_run_with_more_room(try_harness *harness, const cases_batch *batch,
                                   try_limits limits) {
    return run(harness, (request){.command = &harness->solution->command,
                                  .batch = batch,
                                  .limits = within_budget(harness, limits)});
}
