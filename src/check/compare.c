/* Compares a right answer with someone's text. It walks both at once: a gap of white space, which
 * may be empty, then one visible character. The characters must be the same. Where only a gap
 * differs, the answer is still the same, and the first such gap is put into words. */
#include "check/steps.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { WORDS_SIZE = 32 };

static text_span gap_at(text_span text) {
    return (text_span){text.start, text_skip_space(text)};
}

static bool has_line_end(text_span text) {
    return memchr(text.start, '\n', text_length(text)) != NULL;
}

static bool starts_with_line_end(text_span gap) {
    return text_length(gap) > 0 && *gap.start == '\n';
}

static const char *describe(char words[WORDS_SIZE], text_span gap) {
    const size_t length = text_length(gap);
    if (length == 0)
        return "no space";
    if (starts_with_line_end(gap))
        return "a line break";
    if (has_line_end(gap))
        return "a trailing space";
    if (text_skip(gap, " ") != gap.end)
        return "a tab";
    (void)sprintf(words, "%lu space%s", (unsigned long)length, length == 1 ? "" : "s");
    return words;
}

/* The word of `text` that touches `at`. */
static text_span word_around(text_span text, const char *at) {
    text_span word = {at, at};
    while (word.start > text.start && !text_ends_word(word.start[-1]))
        word.start--;
    while (word.end < text.end && !text_ends_word(*word.end))
        word.end++;
    return word;
}

/* `wanted` is a gap in `right`, and their text has `found` in its place. */
static judge_fault spacing_fault(text_span right, text_span wanted, text_span found) {
    const bool is_first_gap = wanted.start == right.start;
    const bool is_last_gap = wanted.end == right.end;
    const char *const previous_word_end = wanted.start;

    /* If both end the line, what differs is the start of the next line. */
    const bool both_end_line = starts_with_line_end(wanted) && starts_with_line_end(found);
    if (both_end_line) {
        wanted.start++;
        found.start++;
    }
    const bool starts_line = is_first_gap || both_end_line;

    /* An indent is shown by the word after it, and any other gap by the word before it. */
    const bool is_indent = starts_line && !is_last_gap;
    const char *side = is_indent ? "before" : "after";
    if (!starts_line && text_length(wanted) == 0)
        side = "inside";
    char word[TEXT_QUOTE_SIZE];
    text_quote(word, word_around(right, is_indent ? wanted.end : previous_word_end));
    if (starts_line && has_line_end(found))
        return judge_fault_of(JUDGE_SPACING, "expected no blank line, found one %s %s", side, word);

    char wanted_words[WORDS_SIZE], found_words[WORDS_SIZE];
    const judge_fault fault =
        judge_fault_of(JUDGE_SPACING, "expected %s, found %s, %s %s",
                       describe(wanted_words, wanted), describe(found_words, found), side, word);

    /* Only in a result of several lines can a line break be out of place. */
    const bool is_past_first_line = has_line_end((text_span){right.start, wanted.start});
    if (is_past_first_line && !is_last_gap && has_line_end(wanted) != has_line_end(found))
        return judge_fault_of(JUDGE_SPACING, "%s; %s", fault.text, problem.line_rule);
    return fault;
}

/* Keeps only the first gap that differs. */
static void compare_gaps(check_match *match, text_span right, text_span wanted, text_span found) {
    if (match->spacing.grade == JUDGE_RIGHT && text_order(wanted, found) != 0)
        match->spacing = spacing_fault(right, wanted, found);
}

/* The gap after the last word. The next line's indent is no part of it. */
static text_span last_gap(text_span theirs) {
    text_span gap = gap_at(theirs);
    if (has_line_end(gap))
        gap.end = text_line_start(gap, gap.end);
    return gap;
}

bool check_is_allowed_ending(text_span ending) {
    if (problem.forgives_blank_end)
        return text_skip(ending, "\n") == ending.end;
    return text_length(ending) == 0;
}

/* Between digits, a space changes the numbers: "#1 3" is not "#13". */
static bool changes_numbers(text_span right, text_span wanted, text_span found) {
    const bool is_between_digits = wanted.start > right.start &&
                                   isdigit((unsigned char)wanted.start[-1]) &&
                                   isdigit((unsigned char)*wanted.end);
    const bool wants_space = text_length(wanted) > 0;
    const bool has_space = text_length(found) > 0;
    return is_between_digits && wants_space != has_space;
}

check_match check_compare(text_span right, text_span theirs) {
    check_match match = {.how = CHECK_DIFFERENT, .spacing = {JUDGE_RIGHT, ""}};
    text_span wanted = gap_at(right);
    while (wanted.end < right.end) {
        const text_span found = gap_at(theirs);
        if (found.end == theirs.end) {
            /* Text that ends its line too soon is wrong, and was not cut short. */
            const bool ends_line_early =
                wanted.start > right.start && has_line_end(found) && !has_line_end(wanted);
            match.how = ends_line_early ? CHECK_DIFFERENT : CHECK_CUT_SHORT;
            return match;
        }
        if (*found.end != *wanted.end || changes_numbers(right, wanted, found))
            return match;
        compare_gaps(&match, right, wanted, found);

        /* Step over the character that both have. */
        theirs.start = found.end + 1;
        wanted = gap_at((text_span){wanted.end + 1, right.end});
    }

    const text_span found = last_gap(theirs);
    if (!check_is_allowed_ending(theirs))
        compare_gaps(&match, right, wanted, found);
    match.how = CHECK_SAME;
    match.rest = found.end;
    return match;
}
