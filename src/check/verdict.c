/* Adds the answers up, and words the result. A verdict keeps the first fault of each kind and each
 * different note, so its size does not depend on the number of cases. */
#include "check/steps.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { NAME_WIDTH = 36, FAILED_WIDTH = 68 }; /* so that their lines fit a terminal */

/* Keeps only the first. */
static void remark(check_remark *slot, uint64_t number, const char *name, const char *text) {
    if (slot->text[0])
        return;
    slot->number = number;
    if (*name)
        text_quote_within(slot->name, NAME_WIDTH, text_span_of(name));
    (void)snprintf(slot->text, sizeof slot->text, "%s", text);
}

static check_remark *slot_for(check_verdict *verdict, judge_grade grade) {
    switch (grade) {
    case JUDGE_SPACING:
        return &verdict->spacing;
    case JUDGE_EXTRA:
        return &verdict->extra;
    case JUDGE_FORM:
        return &verdict->form;
    default:
        return &verdict->failure;
    }
}

bool check_has_failed(const check_verdict *verdict) {
    return verdict->grade > JUDGE_FORM || verdict->is_unclear;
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
        remark(slot_for(verdict, fault->grade), number, name, fault->text);
}

/* Lists the cases since the last that passed, while there is room. */
static void end_failed_range(check_verdict *verdict) {
    const uint64_t first = verdict->last_passed + 1, last = verdict->count;
    const size_t used = strlen(verdict->failed);
    const bool is_full = used > 0 && verdict->failed[used - 1] == '.';
    if (first > last || is_full)
        return;
    char range[48];
    if (first == last)
        (void)sprintf(range, " %" PRIu64, last);
    else
        (void)sprintf(range, " %" PRIu64 "-%" PRIu64, first, last);
    text_put(verdict->failed + used, used + strlen(range) <= FAILED_WIDTH ? range : " ...");
}

void check_add_case(check_verdict *verdict, const char *name, const judge_fault *fault) {
    if (fault->grade < JUDGE_FORM) {
        end_failed_range(verdict);
        verdict->passed++;
        verdict->last_passed = verdict->count + 1;
    }
    verdict->count++;
    check_add_fault(verdict, verdict->count, name, fault);
}

void check_add_doubtful_case(check_verdict *verdict, text_span result) {
    char quote[TEXT_QUOTE_SIZE];
    verdict->count++;
    if (check_has_failed(verdict))
        return;
    verdict->is_unclear = true;
    verdict->grade = JUDGE_EXTRA;
    verdict->extra = verdict->form = (check_remark){0};
    (void)snprintf(verdict->extra.text, sizeof verdict->extra.text,
                   "cannot tell whether %s is a result or debug output\n"
                   "The judge reads all of stdout, so take any debug lines out, and check again.",
                   text_quote_line(quote, result));
}

void check_keep_note(check_remark notes[CHECK_NOTES_MAX], uint64_t number, const char *name,
                     const char *note) {
    for (size_t i = 0; i < CHECK_NOTES_MAX; i++) {
        if (!notes[i].text[0]) /* it is new, and here is room for it */
            remark(&notes[i], number, name, note);
        if (strcmp(notes[i].text, note) == 0)
            return;
    }
}

void check_add_note(check_verdict *verdict, const char *name, const char *note) {
    if (note)
        check_keep_note(verdict->notes, verdict->count, name, note);
}

static const char *advice_on_extra(problem_line line) {
    if (text_order(text_trim(line.text), text_trim(text_span_of(problem.closing))) == 0)
        return "That line ends the input, and is no name. Look at how it stops at END.";
    if (line.likeness == PROBLEM_RESULT && text_length(line.label) > 0)
        return "Is it debug output, or an answer that is repeated or out of order?";
    return "Is it debug output? The judge reads all of stdout, so take those lines out.";
}

void check_add_extra(check_verdict *verdict, text_span text) {
    if (verdict->extra.text[0])
        return;
    /* After an answer that makes no sense, more lines may be more of it, and no debug output. */
    const bool last_case_failed = verdict->last_passed < verdict->count;
    if (verdict->grade > JUDGE_FORM && last_case_failed)
        return;

    char quote[TEXT_QUOTE_SIZE];
    char after[48] = "";
    text.start = text_skip_space(text);
    if (verdict->count > 0)
        (void)sprintf(after, ", after %" PRIu64 " answer%s", verdict->count,
                      verdict->count == 1 ? "" : "s");
    const judge_fault fault =
        judge_fault_of(JUDGE_EXTRA, "found an extra line, %s%s\n%s", text_quote_line(quote, text),
                       after, advice_on_extra(problem_first_line(text)));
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
    if (verdict->unreadable)
        return;
    for (size_t i = 0; i < CHECK_NOTES_MAX && verdict->notes[i].text[0]; i++) {
        text_print(text, "note: ");
        write_remark(&verdict->notes[i], numbered, text);
    }
}

void check_write_failed(check_verdict verdict, text_buffer *text) {
    end_failed_range(&verdict);
    if (verdict.failed[0] && !verdict.unreadable && !verdict.is_unclear)
        text_print(text, "failed:%s\n", verdict.failed);
}
