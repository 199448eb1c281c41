/* What the tests of both problems' known mistakes share. */
#ifndef TESTS_UNIT_MISTAKES_H
#define TESTS_UNIT_MISTAKES_H

#include "check/check.h"
#include "unit.h"

#include <string.h>

/* The cases of seed 1 that the judge might ask, as text and solved. */
static cases_batch batch;
static problem_case *solved[PROBLEM_ROUND];

static int make_cases(void **state) {
    problem_case *scratch = problem_new(NULL, true);
    (void)state;
    for (uint64_t i = 0; i < PROBLEM_ROUND; i++) {
        text_buffer text = {0};
        problem_generate(scratch, 1, i, &text);
        if (!cases_caveat(text_string(&text))) {
            solved[batch.count] = cases_solve(NULL, text_string(&text));
            cases_add(&batch, text_string(&text), i + 1);
        }
        text_free(&text);
    }
    problem_free(scratch);
    return 0;
}

static int free_cases(void **state) {
    (void)state;
    for (size_t i = 0; i < batch.count; i++)
        problem_free(solved[i]);
    cases_free(&batch);
    return 0;
}

/* What is said of `output` must hold `words`, across any line break; or be nothing, for NULL. */
static problem_mistake assert_named(text_span output, const char *words) {
    problem_mistake named = check_name_mistake(&batch, output);
    if (!words) {
        assert_string_equal(named.text, "");
        return named;
    }
    size_t column = 0;
    for (char *at = named.text; *at; at++) {
        column = *at == '\n' ? 0 : column + 1;
        assert_true(column < 100);
        if (*at == '\n')
            *at = ' ';
    }
    assert_int_equal(column, 0);
    if (!strstr(named.text, words))
        fail_msg("\"%s\" lacks \"%s\"", named.text, words);
    return named;
}

/* The same, and it frees the output. */
static problem_mistake expect_named(text_buffer output, const char *words) {
    const problem_mistake named = assert_named(text_whole(&output), words);
    text_free(&output);
    return named;
}

#endif
