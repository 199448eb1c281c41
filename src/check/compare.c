#include "check/steps.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { WORDS_SIZE = 32 };

static text_span gap_at(text_span text) {
    return (text_span){text.start, text_skip_space(text)};
}

static const char *line_end_in(text_span gap) {
    return memchr(gap.start, '\n', text_length(gap));
}

static const char *describe(char words[WORDS_SIZE], text_span gap) {
    const size_t length = text_length(gap);
    if (length == 0)
        return "no space";
    if (line_end_in(gap))
        return *gap.start == '\n' ? "a line break" : "a trailing space";
    if (text_skip(gap, " ") != gap.end)
        return "a tab";
    (void)sprintf(words, "%lu space%s", (unsigned long)length, length == 1 ? "" : "s");
    return words;
}

/* `wanted` is a gap in `right`, which has `found` in its place. */
static judge_fault spacing_fault(text_span right, text_span wanted, text_span found) {
    char words[2][WORDS_SIZE];
    char quote[TEXT_QUOTE_SIZE];
    bool starts_line = wanted.start == right.start;
    if (text_length(wanted) && text_length(found) && *wanted.start == '\n' &&
        *found.start == '\n') {
        wanted.start++;
        found.start++;
        starts_line = true;
    }
    const bool is_before = starts_line && wanted.end < right.end;
    text_span word = is_before ? (text_span){wanted.end, wanted.end}
                               : text_trim((text_span){right.start, wanted.start});
    for (word.start = word.end; word.start > right.start && !text_ends_word(word.start[-1]);)
        word.start--;
    while (word.end < right.end && !text_ends_word(*word.end))
        word.end++;
    text_quote(quote, word);
    const char *side = is_before ? "before" : "after";
    if (starts_line && line_end_in(found))
        return judge_fault_of(JUDGE_SPACING, "expected no blank line, found one %s %s", side,
                              quote);
    /* Only in a result of several lines can a line break be out of place. */
    const bool is_wrapped = line_end_in((text_span){right.start, wanted.start}) &&
                            wanted.end < right.end && !line_end_in(wanted) != !line_end_in(found);
    return judge_fault_of(JUDGE_SPACING, "expected %s, found %s, %s %s%s%s",
                          describe(words[0], wanted), describe(words[1], found), side, quote,
                          is_wrapped ? "; " : "", is_wrapped ? problem.line_rule : "");
}

/* The gap after the last word. The next line's indent is no part of it. */
static text_span last_gap(text_span theirs) {
    text_span gap = gap_at(theirs);
    while (line_end_in(gap) && gap.end[-1] != '\n')
        gap.end--;
    return gap;
}

check_match check_compare(text_span right, text_span theirs) {
    check_match match = {CHECK_DIFFERENT, {JUDGE_RIGHT, ""}, NULL};
    for (const char *at = right.start;; at++, theirs.start++) {
        const text_span wanted = gap_at((text_span){at, right.end});
        const bool is_last = wanted.end == right.end;
        const text_span found = is_last ? last_gap(theirs) : gap_at(theirs);
        const bool is_forgiven =
            is_last && found.end == theirs.end &&
            found.end == (problem.forgives_blank_end ? text_skip(found, "\n") : found.start);
        if (!is_forgiven && match.spacing.grade == JUDGE_RIGHT && text_order(wanted, found) != 0)
            match.spacing = spacing_fault(right, wanted, found);
        if (is_last)
            return (check_match){CHECK_SAME, match.spacing, found.end};

        /* A line that was ended too soon was not cut short. */
        if (found.end == theirs.end &&
            (at == right.start || line_end_in(wanted) || !line_end_in(found)))
            match.how = CHECK_CUT_SHORT;
        if (found.end == theirs.end || *found.end != *wanted.end)
            return match;
        if (at > right.start && isdigit((unsigned char)at[-1]) &&
            isdigit((unsigned char)*wanted.end) &&
            (wanted.end == wanted.start) != (found.end == found.start))
            return match; /* between digits, a space changes the numbers */
        at = wanted.end;
        theirs.start = found.end;
    }
}
