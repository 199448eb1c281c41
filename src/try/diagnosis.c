/* Takes a prepared solution through the stages that run it, and settles the verdict. */
#include "try/diagnosis.h"

#include "try/reduce.h"

static try_verdict verdict_on(const try_failure *failure, try_shortage shortage) {
    /* A shortage is a crash even if the exit status is 0, as when it kills only one thread. */
    if (failure->kind == TRY_CRASH || shortage != TRY_NO_SHORTAGE)
        return TRY_IS_CRASHING;
    if (failure->kind == TRY_SLOW)
        return TRY_IS_TOO_SLOW;
    return failure->kind == TRY_SPACING ? TRY_IS_RIGHT_BUT_FOR_SPACING : TRY_IS_WRONG;
}

/* Whether the history has a failure that should be mended before this one. */
static bool is_outranked(const try_failure *failure, const try_history *history) {
    return try_is_forgotten(history, failure) || try_first_to_mend(history) != failure->kind;
}

static void add_failure(try_harness *harness, const try_inputs *inputs, try_diagnosis *diagnosis) {
    try_failure *const failure = &diagnosis->failure;
    try_reduce(harness, failure);
    /* Shrinking a crash may come upon a wrong result, say. Then we explain that instead, unless the
     * user has asked about FILEs: there it only goes under "also". */
    while (!inputs->are_files && is_outranked(failure, &harness->history)) {
        cases_free(&failure->batch);
        try_set_deadline(harness, TRY_CUTTING_DEADLINE); /* if that is past, it stays uncut */
        *failure = try_isolate_first_to_mend(harness);
        try_reduce(harness, failure);
    }
    diagnosis->excuse = try_excuse_for(failure);
    try_set_deadline(harness, TRY_BUDGET);
    if (diagnosis->excuse)
        return;
    diagnosis->explanation = try_explain(harness, inputs, failure);
    diagnosis->verdict = verdict_on(failure, diagnosis->explanation.shortage);
    diagnosis->fails_every_input =
        diagnosis->explanation.always_fails && !harness->history.has_passed_a_case;
}

try_diagnosis try_diagnose(try_harness *harness, const try_inputs *inputs) {
    const try_search_result found = try_search(harness, inputs);
    try_diagnosis diagnosis = {.cannot_start = found.cannot_start,
                               .verdict = TRY_IS_RIGHT,
                               .passed = found.passed,
                               .are_files = inputs->are_files,
                               .history = &harness->history,
                               .failure = found.failure};
    if (diagnosis.failure.kind != TRY_NO_FAILURE)
        add_failure(harness, inputs, &diagnosis);
    if (diagnosis.verdict == TRY_IS_RIGHT) /* it may pass in spite of a bad index */
        diagnosis.explanation.lines = try_find_hidden_lines(harness, inputs);
    return diagnosis;
}

int try_exit_code(try_verdict verdict) {
    if (verdict == TRY_IS_RIGHT)
        return CHECK_EXIT_RIGHT;
    return verdict == TRY_IS_RIGHT_BUT_FOR_SPACING ? CHECK_EXIT_SPACING : CHECK_EXIT_WRONG;
}
