#include "check/steps.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Keeps only the first. */
static void remark(check_remark *slot, uint64_t number, const char *name, const char *text) {
    if (slot->text[0])
        return;
    slot->number = number;
    if (*name)
        text_quote_within(slot->name, 36, text_span_of(name));
    (void)snprintf(slot->text, sizeof slot->text, "%s", text);
}

void check_add_fault(check_verdict *verdict, uint64_t number, const char *name,
                     const judge_fault *fault) {
    /* Other faults may all come from the debug lines. A result that is certainly wrong does not. */
    if (verdict->is_unclear && fault->grade != JUDGE_WRONG)
        return;
    verdict->is_unclear = false;
    if (verdict->grade <= JUDGE_FORM && fault->grade > verdict->grade)
        verdict->grade = fault->grade;
    if (fault->grade != JUDGE_RIGHT)
        remark(fault->grade == JUDGE_SPACING ? &verdict->spacing
               : fault->grade == JUDGE_EXTRA ? &verdict->extra
               : fault->grade == JUDGE_FORM  ? &verdict->form
                                             : &verdict->failure,
               number, name, fault->text);
}

/* Lists the cases since the last that passed, while there is room. */
static void end_failed_range(check_verdict *verdict) {
    char range[48];
    char *end = verdict->failed + strlen(verdict->failed);
    const uint64_t first = verdict->last_passed + 1, last = verdict->count;
    if (first > last || (end > verdict->failed && end[-1] == '.'))
        return;
    const int length = first == last ? sprintf(range, " %" PRIu64, last)
                                     : sprintf(range, " %" PRIu64 "-%" PRIu64, first, last);
    text_put(end, end - verdict->failed + length <= 68 ? range : " ...");
}

void check_add_case(check_verdict *verdict, const char *name, const judge_fault *fault) {
    if (fault->grade < JUDGE_FORM) {
        end_failed_range(verdict);
        verdict->passed++;
        verdict->last_passed = verdict->count + 1;
    }
    check_add_fault(verdict, ++verdict->count, name, fault);
}

void check_add_doubtful_case(check_verdict *verdict, text_span result) {
    char quote[TEXT_QUOTE_SIZE];
    verdict->count++;
    if (verdict->is_unclear || verdict->grade > JUDGE_FORM)
        return;
    verdict->is_unclear = true;
    verdict->grade = JUDGE_EXTRA;
    verdict->extra = verdict->form = (check_remark){0};
    (void)snprintf(verdict->extra.text, sizeof verdict->extra.text,
                   "cannot tell whether %s is a result or debug output\n"
                   "The judge reads all of stdout, so take any debug lines out, and check again.",
                   text_quote_line(quote, result));
}

void check_add_note(check_verdict *verdict, const char *name, const char *note) {
    if (!note)
        return;
    check_remark *slot = verdict->notes;
    while (slot < &verdict->notes[CHECK_NOTES_MAX - 1] && slot->text[0] &&
           strcmp(slot->text, note) != 0)
        slot++;
    remark(slot, verdict->count, name, note);
}

void check_add_extra(check_verdict *verdict, text_span text) {
    char quote[TEXT_QUOTE_SIZE];
    char after[48] = "";
    /* After an answer that makes no sense, more lines may be more of it, and no debug output. */
    if (verdict->extra.text[0] ||
        (verdict->grade > JUDGE_FORM && verdict->last_passed < verdict->count))
        return;
    text.start = text_skip_space(text);
    if (verdict->count > 0)
        (void)sprintf(after, ", after %" PRIu64 " answer%s", verdict->count,
                      verdict->count == 1 ? "" : "s");
    const problem_line line = problem_first_line(text);
    const bool is_answer = line.likeness == PROBLEM_RESULT && text_length(line.label) > 0;
    const bool is_closing =
        text_order(text_trim(line.text), text_trim(text_span_of(problem.closing))) == 0;
    const judge_fault fault = judge_fault_of(
        JUDGE_EXTRA, "found an extra line, %s%s\n%s", text_quote_line(quote, text), after,
        is_closing ? "That line ends the input, and is no name. Look at how it stops at END."
        : is_answer
            ? "Is it debug output, or an answer that is repeated or out of order?"
            : "Is it debug output? The judge reads all of stdout, so take those lines out.");
    check_add_fault(verdict, 0, "", &fault);
}

static void write_remark(const check_remark *said, bool numbered, text_buffer *text) {
    if (!said->text[0])
        return;
    if (numbered && said->number > 0)
        text_print(text, "%s %" PRIu64 "%s%s: ", problem.noun, said->number,
                   said->name[0] ? " " : "", said->name);
    text_print(text, "%s\n", said->text);
}

void check_write_faults(const check_verdict *verdict, bool numbered, text_buffer *text) {
    if (verdict->unreadable) {
        text_print(text, "%s\n", verdict->unreadable);
        return;
    }
    if (verdict->grade == JUDGE_SPACING)
        write_remark(&verdict->spacing, numbered, text);
    write_remark(&verdict->extra, numbered, text);
    write_remark(&verdict->form, numbered, text);
    write_remark(&verdict->failure, numbered, text);
}

void check_write_notes(const check_verdict *verdict, bool numbered, text_buffer *text) {
    for (size_t i = 0; i < CHECK_NOTES_MAX && verdict->notes[i].text[0] && !verdict->unreadable;
         i++) {
        text_print(text, "note: ");
        write_remark(&verdict->notes[i], numbered, text);
    }
}

void check_write_failed(check_verdict verdict, text_buffer *text) {
    end_failed_range(&verdict);
    if (verdict.failed[0] && !verdict.unreadable && !verdict.is_unclear)
        text_print(text, "failed:%s\n", verdict.failed);
}
