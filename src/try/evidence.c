/* Each question is an experiment: change one thing about the failing run, and see what follows. */
#include "try/evidence.h"

#include <string.h>

enum { WATCH_SECONDS = 1, WATCH_CLOCK_SECONDS = 9, IDLE_CLOCK_SECONDS = 3 };
enum { STACK_FOR_CHECKS = 8, MORE_STACK = 128 }; /* in MB */
enum { TIMES_THE_MEMORY = 4, OTHER_INPUTS = 5 };

/* Watching: a run with the language's own checks switched on. */

static try_limits watch_limits(const try_solution *solution) {
    try_limits limits = solution->limits;
    limits.cpu_seconds = WATCH_SECONDS;
    limits.clock_seconds = WATCH_CLOCK_SECONDS;
    if (solution->has_hidden_faults)
        limits.stack_megabytes += STACK_FOR_CHECKS;
    return limits;
}

static try_finding watch_for_fault(try_harness *harness, const cases_batch *batch) {
    if (!harness->solution->has_hidden_faults)
        return (try_finding){0};
    return try_run_watched(harness, batch, watch_limits(harness->solution)).trace.fault;
}

/* A watched run is slower and has less time, so it may end in a way that the failure did not. */
static bool explains(const try_finding *end, const try_failure *failure) {
    if (try_is_endless(failure->kind))
        return end->kind == TRY_FOUND_STOPPED || end->kind == TRY_FOUND_FULL_STACK;
    if (failure->kind == TRY_CRASH)
        return end->kind != TRY_FOUND_STOPPED || failure->outcome.trace.is_out_of_memory;
    return false;
}

/* A crash in a thread of its own ends with status 0, and shows only as missing answers. */
static bool may_have_crashed(const try_failure *failure) {
    return failure->kind == TRY_CRASH ||
           (failure->kind == TRY_WRONG && failure->outcome.check.grade == JUDGE_STOPPED);
}

bool try_has_line(const try_lines *lines) {
    return lines->end.line > 0 || lines->fault.line > 0 || lines->unset_variable.line > 0;
}

try_lines try_find_lines(try_harness *harness, const try_failure *failure) {
    const try_solution *const solution = harness->solution;
    try_lines lines = {.unset_variable = solution->unset_variable};
    if (may_have_crashed(failure)) /* Java and Python leave a trace unasked */
        lines.end = failure->outcome.trace.end;
    /* With no memory left, Python cannot write one. */
    const bool lost_its_trace = failure->outcome.trace.is_out_of_memory && lines.end.line == 0;
    const bool is_worth_watching =
        solution->has_hidden_faults || try_is_endless(failure->kind) || lost_its_trace;
    if (!solution->is_source || !is_worth_watching)
        return lines;

    try_limits limits = watch_limits(solution);
    if (lost_its_trace) /* so that its time runs out first */
        limits.memory_megabytes *= TIMES_THE_MEMORY;
    if (failure->outcome.exit.was_idle) /* then only the clock will stop it */
        limits.clock_seconds = IDLE_CLOCK_SECONDS;
    const try_trace trace = try_run_watched(harness, &failure->batch, limits).trace;
    lines.fault = trace.fault;
    if (explains(&trace.end, failure))
        lines.end = trace.end;
    return lines;
}

try_lines try_find_hidden_lines(try_harness *harness, const try_inputs *inputs) {
    try_lines lines = {.unset_variable = harness->solution->unset_variable};
    for (size_t i = 0; i < inputs->count && lines.fault.line == 0; i++) {
        const try_input *const input = &inputs->items[i];
        const bool is_first_file = inputs->are_files && i == 0;
        if (is_first_file || input->origin == TRY_FIRST_SEED || input->origin == TRY_HARDEST)
            lines.fault = watch_for_fault(harness, &input->batch);
    }
    return lines;
}

try_finding try_find_full_stack(try_harness *harness, const try_failure *failure) {
    try_limits limits = watch_limits(harness->solution);
    limits.stack_megabytes = harness->solution->limits.stack_megabytes;
    const try_finding end = try_run_watched(harness, &failure->batch, limits).trace.end;
    return end.kind == TRY_FOUND_FULL_STACK ? end : (try_finding){0};
}

bool try_has_fault_alone(try_harness *harness, const try_failure *failure) {
    cases_batch first = cases_slice(&failure->batch, 0, 1);
    cases_batch last = cases_slice(&failure->batch, failure->batch.count - 1, 1);
    const bool has_fault =
        watch_for_fault(harness, &last).line > 0 || watch_for_fault(harness, &first).line > 0;
    cases_free(&first);
    cases_free(&last);
    return has_fault;
}

/* More room than the judge gives. */

/* A crash has gone if the run gets to its end, even with a wrong answer. */
static bool goes_away(try_harness *harness, const try_failure *failure, try_limits limits) {
    const try_outcome outcome = try_run_with_more_room(harness, &failure->batch, limits);
    if (failure->kind == TRY_CRASH)
        return outcome.end == TRY_FINISHED && outcome.trace.end.line == 0;
    return try_passes(&outcome, failure->kind);
}

try_shortage try_find_shortage(try_harness *harness, const try_failure *failure) {
    const try_trace *const trace = &failure->outcome.trace;
    const bool has_limits = harness->solution->limits.memory_megabytes > 0;
    if (!has_limits || !may_have_crashed(failure))
        return TRY_NO_SHORTAGE;
    /* More memory is no help to a queue that never stops growing, but the language says so. */
    if (trace->is_out_of_memory)
        return TRY_SHORT_OF_MEMORY;
    if (trace->end.line > 0 && trace->end.kind == TRY_FOUND_CRASH) /* it has named another cause */
        return TRY_NO_SHORTAGE;

    try_limits more_stack = try_brief_limits(harness, failure);
    more_stack.stack_megabytes += MORE_STACK;
    if (goes_away(harness, failure, more_stack))
        return TRY_SHORT_OF_STACK;

    try_limits more_memory = try_brief_limits(harness, failure);
    more_memory.memory_megabytes *= TIMES_THE_MEMORY;
    return goes_away(harness, failure, more_memory) ? TRY_SHORT_OF_MEMORY : TRY_NO_SHORTAGE;
}

/* Other inputs. */

static bool passes(try_harness *harness, const try_failure *failure, cases_batch batch) {
    const try_outcome outcome = try_run_cases(harness, &batch, try_brief_limits(harness, failure));
    cases_free(&batch);
    return try_passes(&outcome, failure->kind);
}

bool try_always_fails(try_harness *harness, const try_failure *failure) {
    const try_history *const history = &harness->history;
    const size_t *const failing_runs = &history->runs_showing[failure->kind];
    /* An endless failure has had its one other input, in slow.c. */
    const uint64_t others = try_is_endless(failure->kind) ? 0 : OTHER_INPUTS;
    /* Every second small case, among which are a maze with no route and some with one. */
    for (uint64_t i = 0; i < others && *failing_runs == history->runs; i++) {
        if (!try_has_time(harness))
            return false;
        cases_batch other = try_small_case(2 * i);
        if (!try_has_run(history, &other))
            try_run_cases(harness, &other, try_brief_limits(harness, failure));
        cases_free(&other);
    }
    return *failing_runs == history->runs && history->inputs_differ;
}

bool try_needs_name(try_harness *harness, const try_failure *failure) {
    if (!problem.plain_name)
        return false;
    cases_batch renamed = {0};
    bool is_changed = false;
    for (size_t i = 0; i < failure->batch.count; i++) {
        const cases_item *const item = &failure->batch.items[i];
        const char *const after_name = strchr(item->text, '\n');
        text_buffer text = {0};
        text_print(&text, "%s%s", problem.plain_name, after_name);
        cases_add(&renamed, text_string(&text), item->number);
        if (strcmp(text_string(&text), item->text) != 0)
            is_changed = true;
        text_free(&text);
    }
    if (is_changed)
        return passes(harness, failure, renamed);
    cases_free(&renamed);
    return false;
}

bool try_needs_earlier_cases(try_harness *harness, const try_failure *failure) {
    const size_t last = failure->batch.count - 1;
    return last > 0 && passes(harness, failure, cases_slice(&failure->batch, last, 1)) &&
           passes(harness, failure, cases_slice(&failure->batch, 0, last));
}

/* Known mistakes. */

typedef struct {
    problem_mistake mistake;
    bool has_enough_answers;
} comparison;

static comparison compare_first(try_harness *harness, const cases_batch *seed, size_t count) {
    if (!try_has_time(harness))
        return (comparison){.has_enough_answers = false};
    cases_batch prefix = cases_slice(seed, 0, count);
    const try_outcome outcome =
        try_run_cases(harness, &prefix, try_limits_like(harness, harness->history.slowest));
    const comparison compared = {
        .mistake = check_name_mistake(&prefix, text_whole(&harness->history.last_output)),
        .has_enough_answers = outcome.end == TRY_FINISHED || outcome.results >= PROBLEM_EVIDENCE};
    cases_free(&prefix);
    return compared;
}

/* A solution that breaks off on the last cases may lose its buffered output too. Then fewer cases
 * are run: first the fewest that will do, and if a mistake fits those, as many as it can answer. */
problem_mistake try_find_mistake(try_harness *harness, const cases_batch *seed) {
    const comparison all = compare_first(harness, seed, seed->count);
    if (all.has_enough_answers)
        return all.mistake;
    const comparison fewest = compare_first(harness, seed, PROBLEM_EVIDENCE);
    if (!fewest.mistake.text[0])
        return fewest.mistake;
    const size_t step = 3; /* each run that breaks off costs a second or more */
    for (size_t count = seed->count - 1; count > PROBLEM_EVIDENCE; count -= step) {
        const comparison more = compare_first(harness, seed, count);
        if (more.has_enough_answers)
            return more.mistake;
    }
    return fewest.mistake;
}
