#include "cli/verdict.h"

#include "cli/align.h"
#include "cli/message.h"

#include <inttypes.h>
#include <string.h>

const char cli_lost_output[] =
    "A solution may be using files such as input.txt, and not stdin and stdout.\n"
    "Or a crash or a time-out may have lost the output that was still buffered.\n";

/* Keeps only the first. `cases` is NULL for a remark about no case. */
static void remark(cli_remark *slot, const cli_cases *cases, const char *text) {
    if (slot->text[0] || !text[0])
        return;
    const char *name = cases ? problem_name(cases->current) : "";
    slot->number = cases ? cases->count : 0;
    if (*name)
        judge_quote(slot->name, name, strlen(name), 32);
    (void)snprintf(slot->text, sizeof slot->text, "%s", text);
}

static void add_note(cli_verdict *verdict, const cli_cases *cases, const char *note) {
    cli_remark *slot = verdict->notes;
    while (note && slot < &verdict->notes[CLI_NOTES_MAX - 1] && slot->text[0] &&
           strcmp(slot->text, note) != 0)
        slot++;
    remark(slot, cases, note ? note : "");
}

static void add_finding(cli_verdict *verdict, const cli_cases *cases, const judge_finding *found) {
    const judge_grade grade = found->grade;
    const bool is_first_failure = grade > JUDGE_FORM && verdict->grade <= JUDGE_FORM;
    if (verdict->grade <= JUDGE_FORM && grade > verdict->grade)
        verdict->grade = grade;
    remark(&verdict->extra, cases, found->extra);
    if (grade == JUDGE_SPACING || grade >= JUDGE_FORM)
        remark(grade == JUDGE_SPACING ? &verdict->spacing
               : grade == JUDGE_FORM  ? &verdict->form
                                      : &verdict->failure,
               cases, found->text);
    for (size_t i = 0; i < JUDGE_NOTES_MAX && grade < JUDGE_FORM; i++)
        add_note(verdict, cases, found->notes[i]);
    if (cases && (grade == JUDGE_WRONG || is_first_failure) && !verdict->is_empty)
        add_note(verdict, cases, problem_caveat(cases->current));
}

/* Adds the cases after `passed` and up to `last` to the list, while there is room. */
static void list_failed(cli_verdict *verdict, uint64_t passed, uint64_t last) {
    char range[48];
    char *end = verdict->failed + strlen(verdict->failed);
    if (last == passed || (end > verdict->failed && end[-1] == '.'))
        return;
    const int length = last == passed + 1
                           ? sprintf(range, " %" PRIu64, last)
                           : sprintf(range, " %" PRIu64 "-%" PRIu64, passed + 1, last);
    judge_put(end, end - verdict->failed + length <= 68 ? range : " ...");
}

static void judge_ending(cli_verdict *verdict, judge_matcher *output, bool saw_invisible) {
    judge_matcher_begin(output);
    const size_t place = judge_matcher_place(output);
    if (judge_matcher_peek(output) != JUDGE_EOF) {
        judge_matcher_extra(output, place);
    } else if (judge_matcher_has_gap(output)) {
        judge_matcher_fault(output, JUDGE_SPACING,
                            "expected nothing after the last answer, found white space");
    } else if (saw_invisible) {
        judge_matcher_fault(output, JUDGE_SPACING,
                            "found an invisible character such as U+00A0 or Ctrl-Z; "
                            "retype any text that came from a web page");
    }
    add_finding(verdict, NULL, judge_matcher_finding(output));
}

static void judge_cases(cli_verdict *verdict, cli_cases *cases, judge_matcher *output,
                        const input_decoder *decoder) {
    cli_aligner aligner = {.output = output};
    uint64_t last_passed = 0;
    while (cli_cases_solve_next(cases)) {
        if (cases->count == 1)
            verdict->is_empty = judge_matcher_peek(output) == JUDGE_EOF;
        const judge_finding found = cli_align(&aligner, cases);
        add_finding(verdict, cases, &found);
        if (found.grade >= JUDGE_FORM)
            continue;
        verdict->passed++;
        list_failed(verdict, last_passed, cases->count - 1);
        last_passed = cases->count;
    }
    verdict->count = cases->count;
    list_failed(verdict, last_passed, cases->count);
    if (cli_cases_ran_out(cases) && !aligner.is_lost)
        judge_ending(verdict, output, decoder->saw_invisible);
    if (judge_matcher_is_endless(output) && verdict->grade <= JUDGE_STOPPED) {
        verdict->grade = JUDGE_MISSING;
        verdict->is_empty = false;
        verdict->failure = (cli_remark){.text = "the output goes on with nothing but white space"};
    }
}

bool cli_judge(cli_verdict *verdict, problem_case *current, input_source *input,
               input_source *output) {
    cli_cases cases;
    input_decoder decoder;
    judge_matcher *matcher = judge_matcher_new(&decoder.reader);
    memset(verdict, 0, sizeof *verdict);
    input_decoder_start(&decoder, output);
    cli_cases_start(&cases, current, input);
    if (matcher)
        judge_cases(verdict, &cases, matcher, &decoder);
    if (!judge_matcher_free(matcher))
        return cli_no_memory();
    return cli_was_read(&decoder, output) && cli_cases_finish(&cases);
}

static void write_remark(const cli_remark *said, bool numbered, judge_text *text) {
    if (!said->text[0])
        return;
    if (numbered && said->number > 0)
        judge_print(text, "%s %" PRIu64 "%s%s: ", problem.noun, said->number,
                    said->name[0] ? " " : "", said->name);
    judge_print(text, "%s\n", said->text);
}

void cli_write_faults(const cli_verdict *verdict, bool numbered, judge_text *text) {
    if (verdict->grade == JUDGE_SPACING)
        write_remark(&verdict->spacing, numbered, text);
    if (verdict->extra.text[0]) { /* it lies between two answers, so it belongs to neither case */
        const uint64_t before =
            verdict->extra.number > 0 ? verdict->extra.number - 1 : verdict->count;
        judge_print(text, "found an extra line, %s", verdict->extra.text);
        if (before > 0)
            judge_print(text, ", after %" PRIu64 " answer%s", before, before == 1 ? "" : "s");
        judge_print(
            text, "\nIs it debug output? The judge reads all of stdout, so send that to stderr.\n");
    }
    write_remark(&verdict->form, numbered, text);
    write_remark(&verdict->failure, numbered, text);
}

void cli_write_notes(const cli_verdict *verdict, bool numbered, judge_text *text) {
    for (size_t i = 0; i < CLI_NOTES_MAX && verdict->notes[i].text[0]; i++) {
        judge_print(text, "note: ");
        write_remark(&verdict->notes[i], numbered, text);
    }
}
