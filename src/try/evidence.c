/* Each question is an experiment: change one thing about the failing run, and see what follows. */
#include "try/evidence.h"

#include <string.h>

/* Watching: a run with the language's own checks switched on. */

enum {
    WATCH_CPU_SECONDS = 1,   /* by then a loop that never ends has begun */
    WATCH_CLOCK_SECONDS = 9, /* a busy machine may need this long to give it that CPU time */
    IDLE_CLOCK_SECONDS = 3,  /* for a solution that only waits, and so uses no CPU time */
    STACK_FOR_CHECKS = 8     /* in MB; the checks make every frame larger */
};

/* "More room than the judge gives" is this many more MB of stack, or this many times the memory. */
enum { MORE_STACK = 128, TIMES_THE_MEMORY = 4 };

static try_limits watch_limits(const try_solution *solution) {
    try_limits limits = solution->limits;
    limits.cpu_seconds = WATCH_CPU_SECONDS;
    limits.clock_seconds = WATCH_CLOCK_SECONDS;
    if (solution->has_hidden_faults) /* then its watched build has the checks that find them */
        limits.stack_megabytes += STACK_FOR_CHECKS;
    return limits;
}

static try_finding watch_for_fault(try_harness *harness, const cases_batch *batch) {
    if (!harness->solution->has_hidden_faults)
        return (try_finding){0};
    return try_run_watched(harness, batch, watch_limits(harness->solution)).trace.fault;
}

/* A crash in a second thread leaves the exit status at 0, and shows only as missing answers. */
static bool may_have_crashed(const try_failure *failure) {
    return failure->kind == TRY_CRASH ||
           (failure->kind == TRY_WRONG && try_lacks_last_answers(&failure->outcome.check));
}

/* A program with no memory left may be unable to print a trace. That often happens in Python. */
static bool lost_its_trace(const try_failure *failure) {
    const try_trace *const trace = &failure->outcome.trace;
    return trace->is_out_of_memory && trace->end.line == 0;
}

static try_trace watch_failure(try_harness *harness, const try_failure *failure) {
    try_limits limits = watch_limits(harness->solution);
    /* With more memory, its time runs out first. The trace then shows what was using the memory. */
    if (lost_its_trace(failure))
        limits.memory_megabytes *= TIMES_THE_MEMORY;
    if (failure->outcome.exit.was_idle)
        limits.clock_seconds = IDLE_CLOCK_SECONDS;
    return try_run_watched(harness, &failure->batch, limits).trace;
}

/* Whether the watched run went wrong as the failing run did, so that its last line is worth
 * showing. It may not have: it is slower and has less time, so we may have stopped it before its
 * crash. */
static bool went_wrong_alike(try_finding_kind watched, const try_failure *failure) {
    if (try_is_endless(failure->kind))
        return watched == TRY_FOUND_STOPPED || watched == TRY_FOUND_FULL_STACK;
    /* Wherever we stopped it, that is likely to be in the loop that fills the memory. */
    if (failure->kind == TRY_CRASH && failure->outcome.trace.is_out_of_memory)
        return true;
    return failure->kind == TRY_CRASH && watched != TRY_FOUND_STOPPED;
}

bool try_has_line(const try_lines *lines) {
    return lines->end.line > 0 || lines->fault.line > 0 || lines->unset_variable.line > 0;
}

try_lines try_find_lines(try_harness *harness, const try_failure *failure) {
    const try_solution *const solution = harness->solution;
    try_lines lines = {.unset_variable = solution->unset_variable};
    if (!solution->is_source)
        return lines;
    if (may_have_crashed(failure)) /* Java and Python print a trace even when not watched */
        lines.end = failure->outcome.trace.end;
    if (solution->has_hidden_faults || try_is_endless(failure->kind) || lost_its_trace(failure)) {
        const try_trace watched = watch_failure(harness, failure);
        lines.fault = watched.fault;
        if (watched.end.line > 0 && went_wrong_alike(watched.end.kind, failure))
            lines.end = watched.end;
    }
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
    /* Take away the extra stack that a watched run gets, or it may not run out. */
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

/* Whether the failure goes away under these limits. A crash has gone if the run now gets to its
 * end, even with a wrong answer. */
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
    /* Take the language's word for it. A queue that never stops growing would fill any memory, so
     * the experiments below would miss it. */
    if (trace->is_out_of_memory)
        return TRY_SHORT_OF_MEMORY;
    const bool names_another_error = trace->end.line > 0 && trace->end.kind == TRY_FOUND_CRASH;
    if (names_another_error)
        return TRY_NO_SHORTAGE;

    try_limits more_stack = try_limits_to_repeat(harness, failure);
    more_stack.stack_megabytes += MORE_STACK;
    if (goes_away(harness, failure, more_stack))
        return TRY_SHORT_OF_STACK;

    try_limits more_memory = try_limits_to_repeat(harness, failure);
    more_memory.memory_megabytes *= TIMES_THE_MEMORY;
    return goes_away(harness, failure, more_memory) ? TRY_SHORT_OF_MEMORY : TRY_NO_SHORTAGE;
}

/* Other inputs. */

static bool passes(try_harness *harness, const try_failure *failure, const cases_batch *batch) {
    const try_outcome outcome =
        try_run_cases(harness, batch, try_limits_to_repeat(harness, failure));
    return try_passes(&outcome, failure->kind);
}

static bool every_run_shows(const try_history *history, try_kind kind) {
    return history->runs_showing[kind] == history->runs;
}

/* Only adds that run to the history. */
static void run_small_case(try_harness *harness, const try_failure *failure, uint64_t index) {
    cases_batch small = try_small_case(index);
    if (!try_has_run(&harness->history, &small))
        try_run_cases(harness, &small, try_limits_to_repeat(harness, failure));
    cases_free(&small);
}

bool try_always_fails(try_harness *harness, const try_failure *failure) {
    /* These small cases differ much: among the mazes, some have a route and some have none. */
    static const uint64_t indexes[] = {0, 2, 4, 6, 8};
    const try_history *const history = &harness->history;
    /* An endless failure would take too long on them. slow.c has given it one easy case. */
    const size_t count = try_is_endless(failure->kind) ? 0 : sizeof indexes / sizeof *indexes;
    for (size_t i = 0; i < count && every_run_shows(history, failure->kind); i++) {
        if (!try_has_time(harness))
            return false;
        run_small_case(harness, failure, indexes[i]);
    }
    return every_run_shows(history, failure->kind) && history->inputs_differ;
}

bool try_needs_name(try_harness *harness, const try_failure *failure) {
    if (!problem.plain_name)
        return false;
    cases_batch renamed = {0};
    bool is_changed = false;
    for (size_t i = 0; i < failure->batch.count; i++) {
        const cases_item *const item = &failure->batch.items[i];
        const char *const after_name = strchr(item->text, '\n'); /* the name is line 1 */
        text_buffer text = {0};
        text_print(&text, "%s%s", problem.plain_name, after_name);
        cases_add(&renamed, text_string(&text), item->number);
        if (strcmp(text_string(&text), item->text) != 0)
            is_changed = true;
        text_free(&text);
    }
    const bool needs_name = is_changed && passes(harness, failure, &renamed);
    cases_free(&renamed);
    return needs_name;
}

bool try_needs_earlier_cases(try_harness *harness, const try_failure *failure) {
    const size_t count = failure->batch.count;
    if (count < 2)
        return false;
    cases_batch earlier = cases_slice(&failure->batch, 0, count - 1);
    cases_batch last = cases_slice(&failure->batch, count - 1, 1);
    const bool both_pass = passes(harness, failure, &last) && passes(harness, failure, &earlier);
    cases_free(&earlier);
    cases_free(&last);
    return both_pass;
}

/* Known mistakes. */

enum { MORE_CASES = 3 }; /* at a time; one by one would take too many runs */

typedef struct {
    problem_mistake mistake; /* its text is "" if none fits */
    bool has_enough_answers;
} comparison;

/* Runs the first `count` cases of the seed, and compares the answers with the known mistakes. */
static comparison compare_first(try_harness *harness, const cases_batch *seed, size_t count) {
    if (!try_has_time(harness))
        return (comparison){.has_enough_answers = false};
    cases_batch prefix = cases_slice(seed, 0, count);
    const try_outcome outcome =
        try_run_cases(harness, &prefix, try_ample_limits(harness, harness->history.slowest));
    /* The outcome has only the start of the output. The history has all of it. */
    const text_span output = text_whole(&harness->history.last_output);
    const comparison compared = {.mistake = check_name_mistake(&prefix, output),
                                 .has_enough_answers = outcome.end == TRY_FINISHED ||
                                                       outcome.results >= PROBLEM_EVIDENCE};
    cases_free(&prefix);
    return compared;
}

problem_mistake try_find_mistake(try_harness *harness, const try_input *seed) {
    try_set_input(harness, seed);
    const comparison all = compare_first(harness, &seed->batch, seed->batch.count);
    if (all.has_enough_answers)
        return all.mistake;

    /* It crashed or hung on some case, and may have lost its buffered answers with that. So give it
     * more and more of the seed, for as long as it gets through. PROBLEM_EVIDENCE is the fewest
     * cases from which a mistake can be named. */
    problem_mistake mistake = {.text = ""};
    for (size_t count = PROBLEM_EVIDENCE; count < seed->batch.count; count += MORE_CASES) {
        const comparison part = compare_first(harness, &seed->batch, count);
        if (!part.has_enough_answers)
            break;
        mistake = part.mistake;
    }
    return mistake;
}
