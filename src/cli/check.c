#include "check/check.h"
#include "cli/cli.h"
#include "try/system/platform.h"

#include <inttypes.h>
#include <string.h>

static void write_file(const char *path, text_buffer *text) {
    const bool is_stdin = strcmp(path, "-") == 0;
    if (path[0] == '-' && !is_stdin) /* or it would be read as an option */
        text_print(text, "./");
    text_shell_word(text, is_stdin ? "INPUT" : path);
}

/* Only a wrong result is worth a drawing. For the rest, only running the solution can tell. */
static void suggest(const check_verdict *verdict, const char *program, const char *input,
                    text_buffer *text) {
    const uint64_t number = verdict->failure.number;
    const bool is_wrong = verdict->grade == JUDGE_WRONG && !verdict->unreadable;
    if (is_wrong) {
        text_print(text, "see it: %s --extract %" PRIu64 " ", program, number);
        write_file(input, text);
        text_print(text, " | %s --draw\n", program);
    }
    if (verdict->grade > JUDGE_FORM && (!is_wrong || number > 1)) {
        if (is_wrong)
            text_print(text, "An earlier %s may play a part.\n", problem.noun);
        text_print(text,
                   "To find the cause, run this with your source file or command in place of "
                   "%s:\n  %s --try %s ",
                   TRY_MINE, program, TRY_MINE);
        write_file(input, text);
        text_print(text, "\n");
    }
}

static void report(const check_verdict *verdict, const char *program, const char *input) {
    const judge_grade grade = verdict->grade;
    text_buffer text = {0};
    text_print(&text, "%s: %" PRIu64 " of %" PRIu64 " %s%s passed\n",
               grade == JUDGE_RIGHT     ? "right"
               : grade == JUDGE_SPACING ? "right but for white space"
               : grade == JUDGE_STOPPED ? "output stops early"
                                        : "wrong answer",
               verdict->passed, verdict->count, problem.noun, verdict->count == 1 ? "" : "s");
    check_write_faults(verdict, true, &text);
    check_write_failed(*verdict, &text);
    if (grade == JUDGE_STOPPED)
        text_print(&text,
                   "A solution may be using files such as input.txt, and not stdin and stdout.\n"
                   "Or a crash or a time-out may have lost the output that was still buffered.\n");
    check_write_notes(verdict, true, &text);
    suggest(verdict, program, input, &text);
    (void)fputs(text_string(&text), stderr); /* if this fails, the exit code still tells */
    text_free(&text);
}

int cli_check(const cli_options *options, const char *program) {
    input_source sources[2]; /* INPUT and OUTPUT */
    check_verdict verdict;
    /* If standard input is closed, the next file opened takes its place. So it goes first. */
    const size_t first = strcmp(options->files[1], "-") == 0;
    cases_open(&sources[first], options->files[first]);
    cases_open(&sources[!first], options->files[!first]);
    const bool has_verdict = check_output(&verdict, options->judge, &sources[0], &sources[1]);
    input_close(&sources[0]);
    input_close(&sources[1]);
    if (!has_verdict)
        return CHECK_EXIT_NO_VERDICT;
    report(&verdict, program, options->files[0]);
    return verdict.grade == JUDGE_RIGHT     ? CHECK_EXIT_RIGHT
           : verdict.grade == JUDGE_SPACING ? CHECK_EXIT_SPACING
                                            : CHECK_EXIT_WRONG;
}
