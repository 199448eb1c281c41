#include "cli/message.h"
#include "cli/modes.h"
#include "cli/verdict.h"

#include <inttypes.h>

/* Only a wrong result is worth a drawing. For the rest, only running the solution can tell. */
static void suggest(const cli_verdict *verdict, const cli_options *options, judge_text *text) {
    const uint64_t number = verdict->failure.number;
    if (verdict->grade == JUDGE_WRONG) {
        judge_print(text, "see it: ");
        cli_write_program(options, text);
        judge_print(text, " --extract %" PRIu64 " ", number);
        cli_write_file(options->input, text);
        judge_print(text, " | ");
        cli_write_program(options, text);
        judge_print(text, " --draw\n");
    }
    if (verdict->grade > JUDGE_FORM && (verdict->grade != JUDGE_WRONG || number > 1)) {
        if (verdict->grade == JUDGE_WRONG)
            judge_print(text, "An earlier %s may play a part.\n", problem.noun);
        judge_print(text, "To find the cause, run this with your own command for ./mine:\n  ");
        cli_write_program(options, text);
        judge_print(text, " --try ./mine ");
        cli_write_file(options->input, text);
        judge_print(text, "\n");
    }
}

static void report(const cli_verdict *verdict, const cli_options *options, judge_text *text) {
    const judge_grade grade = verdict->grade;
    judge_print(text, "%s: %" PRIu64 " of %" PRIu64 " %s%s passed\n",
                grade == JUDGE_RIGHT     ? "right"
                : grade == JUDGE_SPACING ? "right but for white space"
                : grade == JUDGE_STOPPED ? "output stops early"
                                         : "wrong answer",
                verdict->passed, verdict->count, problem.noun, verdict->count == 1 ? "" : "s");
    if (verdict->is_empty)
        judge_print(text, "The output is empty.\n");
    else
        cli_write_faults(verdict, true, text);
    if (verdict->failed[0] && !verdict->is_empty)
        judge_print(text, "failed:%s\n", verdict->failed);
    if (grade == JUDGE_STOPPED)
        judge_print(text, "%s", cli_lost_output);
    cli_write_notes(verdict, true, text);
    suggest(verdict, options, text);
}

int cli_check(problem_case *current, const cli_options *options, input_source *input,
              input_source *output) {
    cli_verdict verdict;
    judge_text text = {0};
    if (!cli_judge(&verdict, current, input, output))
        return CLI_EXIT_NO_VERDICT;
    report(&verdict, options, &text);
    if (text.failed)
        cli_no_memory();
    else
        (void)fputs(judge_string(&text), stderr); /* if this fails, the exit code still tells */
    grid_buffer_free(&text.buffer);
    if (text.failed)
        return CLI_EXIT_NO_VERDICT;
    return verdict.grade == JUDGE_RIGHT     ? CLI_EXIT_OK
           : verdict.grade == JUDGE_SPACING ? CLI_EXIT_SPACING
                                            : CLI_EXIT_WRONG;
}
