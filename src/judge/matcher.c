#include "judge/matcher.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIND_MAX = 1 << 20, NINE_DIGITS = 100000000 };

struct judge_matcher {
    judge_reader *reader;
    judge_fault fault; /* of the current case */

    /* The white space before the next visible byte, cut off when longer than any right gap. */
    char gap[JUDGE_LINE_MAX];
    size_t gap_length;
    bool gap_ends_line, after_digit;
    char found[JUDGE_QUOTE_SIZE]; /* the start of the text at the last mark */
    size_t found_length;
    size_t taken; /* bytes since the mark */
    bool mark_starts_line;
};

judge_matcher *judge_matcher_new(judge_reader *reader) {
    judge_matcher *self = malloc(sizeof *self);
    if (self)
        *self = (judge_matcher){.reader = reader, .gap_ends_line = true};
    return self;
}

judge_fault *judge_matcher_result(judge_matcher *self) {
    return &self->fault;
}

int judge_matcher_gap_end(const judge_matcher *self) {
    return self->gap_length > 0 ? self->gap[self->gap_length - 1] : 0;
}

int judge_matcher_peek(judge_matcher *self) {
    int byte = 0;
    for (; judge_is_blank(byte = judge_peek(self->reader)) || byte == '\n'; self->reader->next++) {
        if (self->gap_length < sizeof self->gap)
            self->gap[self->gap_length++] = (char)byte;
        self->gap_ends_line |= byte == '\n';
        self->taken++;
    }
    return byte;
}

/* Takes the visible byte that was just peeked at. */
static void take(judge_matcher *self) {
    self->after_digit = isdigit(*self->reader->next++);
    self->gap_length = 0;
    self->gap_ends_line = false;
    self->taken++;
}

static void spacing_fault(judge_matcher *self, const char *expected) {
    char found[JUDGE_QUOTE_SIZE];
    char near[JUDGE_QUOTE_SIZE];
    const char *line_end = memchr(self->gap, '\n', self->gap_length);
    const size_t blanks = line_end ? (size_t)(line_end - self->gap) : self->gap_length;
    judge_quote(found, self->gap, blanks, 8);
    judge_matcher_fault(self, JUDGE_SPACING, "expected %s, found %s, near %s", expected,
                        blanks     ? found
                        : line_end ? "a line break"
                                   : "no space",
                        judge_quote(near, self->found, self->found_length, 24));
}

static void compare_gap(judge_matcher *self, const char *expected, size_t length) {
    char quote[JUDGE_QUOTE_SIZE];
    if (self->gap_length != length || memcmp(self->gap, expected, length) != 0)
        spacing_fault(self, length ? judge_quote(quote, expected, length, 8) : "no space");
}

void judge_matcher_mark(judge_matcher *self) {
    judge_matcher_peek(self);
    self->found_length = self->taken = 0;
    self->mark_starts_line = self->gap_ends_line;
    for (const unsigned char *at = self->reader->next;
         at < self->reader->end && *at != '\n' && self->found_length < sizeof self->found; at++)
        self->found[self->found_length++] = (char)*at;
}

bool judge_matcher_match(judge_matcher *self, const char *text) {
    for (; *text && *text != '\n'; text++) {
        const char *gap = text;
        while (judge_is_blank(*text))
            text++;
        const size_t length = (size_t)(text - gap);
        if (judge_matcher_peek(self) != (unsigned char)*text)
            return false;
        if (self->after_digit && isdigit((unsigned char)*text) && !length != !self->gap_length)
            return false; /* between digits, a space changes the numbers */
        compare_gap(self, gap, length);
        take(self);
    }
    return true;
}

bool judge_matcher_number(judge_matcher *self, int *number) {
    if (!isdigit(judge_matcher_peek(self)))
        return false;
    compare_gap(self, "", 0);
    *number = 0;
    do {
        *number = *number * 10 + (*self->reader->next - '0');
        take(self);
    } while (*number > 0 && *number < NINE_DIGITS && isdigit(judge_peek(self->reader)));
    return true;
}

bool judge_matcher_line_end(judge_matcher *self, bool may_run_on) {
    char near[JUDGE_QUOTE_SIZE];
    const bool at_end = judge_matcher_peek(self) == JUDGE_EOF;
    if (!at_end && !self->gap_ends_line && !may_run_on)
        return false;
    if (self->gap_length > 0 ? self->gap[0] != '\n' : !at_end)
        spacing_fault(self, "the end of the line");
    /* What follows the last line end belongs to the next line. */
    size_t used = self->gap_length;
    while (used > 0 && self->gap[used - 1] != '\n')
        used--;
    if (used > 1)
        judge_matcher_fault(self, JUDGE_SPACING, "expected no blank line, found one after %s",
                            judge_quote(near, self->found, self->found_length, 24));
    self->gap_length -= used;
    memmove(self->gap, self->gap + used, self->gap_length);
    self->after_digit = false;
    return true;
}

bool judge_matcher_sees(judge_matcher *self, const char *line) {
    const judge_reader *reader = self->reader;
    const size_t length = strcspn(line, " \n");
    judge_matcher_peek(self);
    const size_t left = (size_t)(reader->end - reader->next);
    return left >= length && memcmp(reader->next, line, length) == 0 &&
           (left == length || judge_ends_word(reader->next[length]));
}

bool judge_matcher_find(judge_matcher *self, const char *line) {
    for (long skipped = 0; skipped < FIND_MAX && judge_matcher_peek(self) != JUDGE_EOF; skipped++) {
        if (self->gap_ends_line && judge_matcher_sees(self, line)) {
            self->gap_length = 0;
            self->after_digit = false;
            return true;
        }
        take(self);
    }
    return false;
}

void judge_matcher_fault(judge_matcher *self, judge_grade grade, const char *format, ...) {
    if (grade <= self->fault.grade)
        return;
    va_list arguments;
    va_start(arguments, format);
    self->fault.grade = grade;
    (void)vsnprintf(self->fault.text, sizeof self->fault.text, format, arguments);
    va_end(arguments);
}

void judge_matcher_mismatch(judge_matcher *self, const char *expected) {
    char found[JUDGE_QUOTE_SIZE];
    const bool empty = self->found_length == 0;
    const bool stopped = judge_matcher_peek(self) == JUDGE_EOF && (empty || !self->gap_ends_line);
    judge_quote(found, self->found, self->found_length, sizeof found);
    judge_matcher_fault(self, stopped ? JUDGE_STOPPED : JUDGE_WRONG, "expected %s, found %s%s",
                        expected, empty ? "the end of the output" : found,
                        stopped && !empty ? " and then nothing" : "");
    if (self->taken < self->found_length) { /* so the reader's buffer still holds the mark */
        self->reader->next -= self->taken;
        self->gap_ends_line = self->mark_starts_line;
        self->taken = 0;
    }
}

void judge_matcher_wrong_line(judge_matcher *self, const char *line) {
    char quote[JUDGE_QUOTE_SIZE];
    judge_matcher_mismatch(self, judge_quote(quote, line, strcspn(line, "\n"), sizeof quote));
}
