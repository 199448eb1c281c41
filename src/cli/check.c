#include "cli/cases.h"
#include "cli/message.h"
#include "cli/modes.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t passed;
    judge_fault fault; /* the one to report */
    uint64_t number;   /* its case; 0 if it belongs to none */
    bool unopened;     /* its answer does not even begin right */
    char name[JUDGE_QUOTE_SIZE + 1];
} verdict;

/* Keeps the first fault that fails a case; failing that, the first of the worst kind. */
static bool keep_fault(verdict *result, const judge_fault *fault, uint64_t number) {
    if (result->fault.grade >= JUDGE_STOPPED || fault->grade <= result->fault.grade)
        return false;
    *result = (verdict){.passed = result->passed, .fault = *fault, .number = number};
    return true;
}

static void check_cases(verdict *result, cli_cases *cases, judge_matcher *output) {
    const problem_case *current = cases->current;
    char line[JUDGE_LINE_MAX];
    bool lost = false;
    while (cli_cases_solve_next(cases)) {
        problem_answer(current, 0, line);
        /* A wrong answer may be any length, so look for where the next one begins. */
        lost = lost || (judge_matcher_result(output)->grade >= JUDGE_STOPPED &&
                        !judge_matcher_find(output, line));
        if (lost)
            continue;
        judge_matcher_result(output)->grade = JUDGE_RIGHT;
        const bool opened = judge_matcher_sees(output, line);
        problem_check(current, output);
        result->passed += judge_matcher_result(output)->grade < JUDGE_STOPPED;
        if (!keep_fault(result, judge_matcher_result(output), cases->count))
            continue;
        result->unopened = !opened;
        if (*problem_name(current)) {
            result->name[0] = ' ';
            judge_quote(result->name + 1, line, strcspn(line, "\n"), 32);
        }
    }
}

static void check_ending(verdict *result, judge_matcher *output, const input_decoder *decoder) {
    if (judge_matcher_result(output)->grade >= JUDGE_STOPPED)
        return;
    judge_matcher_result(output)->grade = JUDGE_RIGHT;
    judge_matcher_mark(output);
    if (judge_matcher_peek(output) != JUDGE_EOF)
        judge_matcher_mismatch(output, "nothing after the last answer");
    else if (judge_matcher_gap_end(output))
        judge_matcher_fault(output, JUDGE_SPACING,
                            "expected nothing after the last answer, found white space");
    else if (decoder->saw_invisible)
        judge_matcher_fault(output, JUDGE_SPACING,
                            "found an invisible character such as U+00A0; "
                            "retype any text that came from a web page");
    keep_fault(result, judge_matcher_result(output), 0);
}

/* `word` as a shell would need it, so that the commands we suggest can be pasted.
 * A backslash is taken for Windows' path separator. */
static const char *shell_word(char quoted[FILENAME_MAX], const char *word) {
    const char *at = word;
    while (isalnum((unsigned char)*at) || (*at && strchr("%+,-./:=@_\\", *at)))
        at++;
    if (*at == '\0')
        return word;
    char *end = judge_put(quoted, "\"");
    for (at = word; *at && end + sizeof "\\$\"" <= quoted + FILENAME_MAX; *end++ = *at++)
        if (strchr("\"$`", *at))
            *end++ = '\\';
    judge_put(end, "\"");
    return quoted;
}

static void suggest(const verdict *result, const cli_options *options, const cli_cases *cases) {
    char quoted[2][FILENAME_MAX];
    const char *program = shell_word(quoted[0], options->command);
    const char *input =
        strcmp(options->input, "-") ? shell_word(quoted[1], options->input) : "INPUT";
    const uint64_t number = result->number;
    cli_say("see it: %s --extract %" PRIu64 " %s | %s --draw", program, number, input, program);
    if (result->fault.grade == JUDGE_STOPPED && number < cases->count)
        cli_say("a crash loses buffered answers, so the culprit may be any later %s; flush after "
                "each answer, or try parts of: %s --extract %" PRIu64 "-%" PRIu64 " %s",
                problem.noun, program, number, cases->count, input);
    else if (result->fault.grade == JUDGE_WRONG && number > 1 && result->unopened)
        cli_say("or that line is an extra one from the %s before: %s --extract %" PRIu64 " %s",
                problem.noun, program, number - 1, input);
    else if (result->fault.grade == JUDGE_WRONG && number > 1)
        cli_say("if it passes alone, suspect leftover state: %s --extract 1-%" PRIu64 " %s",
                program, number, input);
}

static int report(const verdict *result, const cli_options *options, const cli_cases *cases) {
    static const struct {
        const char *title;
        int code;
    } grades[] = {[JUDGE_RIGHT] = {"right", CLI_EXIT_OK},
                  [JUDGE_NOTE] = {"right", CLI_EXIT_OK},
                  [JUDGE_SPACING] = {"right but for white space", CLI_EXIT_SPACING},
                  [JUDGE_STOPPED] = {"output stops early", CLI_EXIT_WRONG},
                  [JUDGE_WRONG] = {"wrong answer", CLI_EXIT_WRONG}};
    const char *noun = problem.noun;
    const judge_grade grade = result->fault.grade;
    cli_say("%s: %" PRIu64 " of %" PRIu64 " %s%s passed", grades[grade].title, result->passed,
            cases->count, noun, cases->count == 1 ? "" : "s");
    if (result->number > 0) {
        cli_say("%s %" PRIu64 "%s: %s", noun, result->number, result->name, result->fault.text);
        suggest(result, options, cases);
    } else if (grade != JUDGE_RIGHT) {
        cli_say("%s", result->fault.text);
    }
    return grades[grade].code;
}

int cli_check(problem_case *current, const cli_options *options, input_source *input,
              input_source *output) {
    verdict result = {0};
    cli_cases cases;
    input_decoder decoder;
    judge_matcher *theirs = judge_matcher_new(&decoder.reader);
    if (!theirs) {
        cli_complain("out of memory");
        return CLI_EXIT_NO_VERDICT;
    }
    input_decoder_start(&decoder, output);
    cli_cases_start(&cases, current, input);
    check_cases(&result, &cases, theirs);
    if (cli_cases_ran_out(&cases))
        check_ending(&result, theirs, &decoder);
    free(theirs);
    if (!cli_was_read(&decoder, output) || !cli_cases_finish(&cases))
        return CLI_EXIT_NO_VERDICT;
    return report(&result, options, &cases);
}
