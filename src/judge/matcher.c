#include "judge/matcher.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Searches that find nothing may cover WASTE_MAX in all, so that checking takes linear time. */
enum { REACH = 1 << 24, WASTE_MAX = 2 * REACH, SHORT_REACH = 1 << 10, NINE_DIGITS = 100000000 };

/* The white space from `start` up to a visible byte, and where its last line begins. */
typedef struct {
    size_t start, end, line_start;
} gap;

struct judge_matcher {
    judge_reader *reader;
    judge_text window; /* the output read so far, less what earlier answers are done with */
    size_t start;      /* where the answer begins */
    gap ahead;         /* from the first byte not yet taken; its end is known after a peek */
    gap long_gap;      /* the latest long one, so that coming back to it costs nothing */
    size_t mark, first_extra, wasted;
    bool is_endless;
    char line[JUDGE_LINE_MAX];
    judge_finding finding;
};

judge_matcher *judge_matcher_new(judge_reader *reader) {
    judge_matcher *self = malloc(sizeof *self);
    if (self)
        *self = (judge_matcher){.reader = reader};
    return self;
}

bool judge_matcher_free(judge_matcher *self) {
    const bool had_memory = self && !self->window.failed;
    if (self)
        grid_buffer_free(&self->window.buffer);
    free(self);
    return had_memory;
}

static int byte_at(judge_matcher *self, size_t place) {
    judge_reader *reader = self->reader;
    while (place >= self->window.length) {
        if (self->is_endless || self->window.failed || judge_peek(reader) == JUDGE_EOF)
            return JUDGE_EOF;
        judge_append(&self->window, reader->next, (size_t)(reader->end - reader->next));
        reader->next = reader->end;
    }
    return ((const unsigned char *)self->window.buffer.items)[place];
}

static const char *text_at(const judge_matcher *self, size_t place) {
    return judge_string(&self->window) + place;
}

/* The length of the line from `place` on, or `most` if that is less. */
static size_t line_length(judge_matcher *self, size_t place, size_t most) {
    size_t length = 0;
    while (length < most && !judge_ends_line(byte_at(self, place + length)))
        length++;
    return length;
}

static const char *quote_line(judge_matcher *self, size_t place, size_t limit,
                              char quote[JUDGE_QUOTE_SIZE]) {
    const size_t length = line_length(self, place, JUDGE_QUOTE_SIZE);
    return judge_quote(quote, text_at(self, place), length, limit);
}

void judge_matcher_begin(judge_matcher *self) {
    self->start = self->ahead.start;
    if (self->start > self->window.length / 2 + 1) { /* one byte stays, to show if a line ended */
        char *text = self->window.buffer.items;
        self->window.length -= self->start - 1;
        memmove(text, text + self->start - 1, self->window.length);
        self->start = 1;
        self->long_gap = (gap){0};
    }
    self->mark = self->start;
    judge_matcher_restart(self, self->start);
}

size_t judge_matcher_place(const judge_matcher *self) {
    return self->ahead.start;
}

void judge_matcher_go(judge_matcher *self, size_t place) {
    self->ahead = place == self->long_gap.start ? self->long_gap : (gap){place, place, place};
}

bool judge_matcher_next_line(judge_matcher *self) {
    const size_t from = self->ahead.start;
    const size_t last = self->start + (self->wasted < WASTE_MAX ? REACH : SHORT_REACH);
    judge_matcher_peek(self);
    size_t end = self->ahead.end;
    end += line_length(self, end, end < last ? last - end : 0);
    if (end < last && byte_at(self, end) == '\n') {
        judge_matcher_go(self, end + 1);
        if (judge_matcher_peek(self) != JUDGE_EOF)
            return true;
    }
    if (self->wasted < WASTE_MAX)
        self->wasted += end - self->start;
    judge_matcher_go(self, from);
    return false;
}

void judge_matcher_pass_line(judge_matcher *self) {
    judge_matcher_peek(self);
    size_t end = self->ahead.end + line_length(self, self->ahead.end, SHORT_REACH);
    end += byte_at(self, end) == '\n';
    judge_matcher_go(self, end);
}

int judge_matcher_peek(judge_matcher *self) {
    gap *ahead = &self->ahead;
    int byte = 0;
    while ((byte = byte_at(self, ahead->end)) == '\n' || judge_is_blank(byte)) {
        ahead->end++;
        ahead->line_start = byte == '\n' ? ahead->end : ahead->line_start;
        if (ahead->end - ahead->start == REACH) {
            self->is_endless = true;
            self->window.length = ahead->end;
        }
    }
    if (ahead->end - ahead->start > SHORT_REACH)
        self->long_gap = *ahead;
    return byte;
}

bool judge_matcher_is_endless(const judge_matcher *self) {
    return self->is_endless;
}

bool judge_matcher_has_gap(judge_matcher *self) {
    judge_matcher_peek(self);
    return self->ahead.end > self->ahead.start;
}

int judge_matcher_indent(judge_matcher *self) {
    judge_matcher_peek(self);
    const size_t first = self->ahead.line_start;
    return first == 0 || byte_at(self, first - 1) == '\n' ? (int)(self->ahead.end - first) : -1;
}

const char *judge_matcher_mark(judge_matcher *self) {
    judge_matcher_peek(self);
    self->mark = self->ahead.end;
    size_t length = 0;
    for (int byte = 0; length < sizeof self->line - 1 &&
                       !judge_ends_line(byte = byte_at(self, self->mark + length));)
        self->line[length++] = (char)(byte ? byte : '?');
    while (length > 0 && judge_is_blank(self->line[length - 1]))
        length--;
    self->line[length] = '\0';
    return self->line;
}

size_t judge_matcher_place_of(const judge_matcher *self, const char *in_line) {
    return self->mark + (size_t)(in_line - self->line);
}

const char *judge_matcher_found(judge_matcher *self, char quote[JUDGE_QUOTE_SIZE]) {
    return quote_line(self, self->mark, JUDGE_QUOTE_SIZE, quote);
}

bool judge_matcher_sees(judge_matcher *self, const char *text) {
    const judge_finding before = self->finding;
    const size_t place = self->ahead.start;
    const bool seen = *text && judge_matcher_match(self, text);
    self->finding = before;
    judge_matcher_go(self, place);
    return seen;
}

/* The white space that was just peeked past, in words. */
static const char *describe_gap(judge_matcher *self, char quote[JUDGE_QUOTE_SIZE]) {
    const size_t length = self->ahead.end - self->ahead.start;
    const size_t blanks = line_length(self, self->ahead.start, length < 16 ? length : 16);
    const bool starts_line = self->ahead.start == 0 || byte_at(self, self->ahead.start - 1) == '\n';
    if (blanks == 0)
        return length == 0 ? "no space" : starts_line ? "a blank line" : "a line break";
    if (byte_at(self, self->ahead.start) == '\t')
        return "a tab";
    return judge_quote(quote, text_at(self, self->ahead.start), blanks, 8);
}

static void spacing_fault(judge_matcher *self, const char *expected, const char *found) {
    char near[JUDGE_QUOTE_SIZE];
    judge_matcher_fault(self, JUDGE_SPACING, "expected %s, found %s, near %s", expected, found,
                        quote_line(self, self->mark, 24, near));
}

/* Takes the white space that was just peeked past, and the byte after it. */
static void take(judge_matcher *self, const char *blanks, size_t length) {
    char quote[JUDGE_QUOTE_SIZE];
    char found[JUDGE_QUOTE_SIZE];
    if (self->ahead.end - self->ahead.start != length ||
        memcmp(text_at(self, self->ahead.start), blanks, length) != 0)
        spacing_fault(self, length ? judge_quote(quote, blanks, length, 8) : "no space",
                      describe_gap(self, found));
    judge_matcher_go(self, self->ahead.end + 1);
}

bool judge_matcher_match(judge_matcher *self, const char *text) {
    for (; *text && *text != '\n'; text++) {
        const char *blanks = text;
        while (judge_is_blank(*text))
            text++;
        if (judge_matcher_peek(self) != (unsigned char)*text)
            return false;
        const bool after_digit =
            self->ahead.start > 0 && isdigit(byte_at(self, self->ahead.start - 1));
        if (after_digit && isdigit((unsigned char)*text) &&
            (text == blanks) != (self->ahead.end == self->ahead.start))
            return false; /* between digits, a space changes the numbers */
        take(self, blanks, (size_t)(text - blanks));
    }
    return true;
}

bool judge_matcher_number(judge_matcher *self, int *number) {
    if (!isdigit(judge_matcher_peek(self)))
        return false;
    *number = 0;
    do {
        *number = *number * 10 + (byte_at(self, self->ahead.end) - '0');
        take(self, "", 0);
    } while (*number > 0 && *number < NINE_DIGITS && isdigit(byte_at(self, self->ahead.start)));
    return true;
}

bool judge_matcher_line_end(judge_matcher *self, bool may_run_on) {
    char near[JUDGE_QUOTE_SIZE];
    const int indent = judge_matcher_indent(self);
    const bool runs_on = indent < 0 && judge_matcher_peek(self) != JUDGE_EOF;
    if (runs_on && !may_run_on)
        return false;
    if (!judge_ends_line(byte_at(self, self->ahead.start)))
        spacing_fault(self, "the end of the line",
                      runs_on ? "more text" : describe_gap(self, near));
    if (indent < 0)
        return true;
    const size_t next = self->ahead.line_start; /* the indent belongs to the next line */
    if (next > self->ahead.start + 1)
        judge_matcher_fault(self, JUDGE_SPACING, "expected no blank line, found one after %s",
                            quote_line(self, self->mark, 24, near));
    self->ahead.start = next;
    return true;
}

bool judge_matcher_empty_end(judge_matcher *self) {
    if (judge_matcher_peek(self) != JUDGE_EOF ||
        strspn(text_at(self, self->ahead.start), "\n") < self->ahead.end - self->ahead.start)
        return false;
    judge_matcher_go(self, self->ahead.end);
    return true;
}

const judge_finding *judge_matcher_finding(const judge_matcher *self) {
    return &self->finding;
}

void judge_matcher_restart(judge_matcher *self, size_t place) {
    self->finding = (judge_finding){JUDGE_RIGHT, "", "", {NULL}};
    judge_matcher_go(self, place);
}

void judge_matcher_fault(judge_matcher *self, judge_grade grade, const char *format, ...) {
    if (grade <= self->finding.grade)
        return;
    va_list arguments;
    va_start(arguments, format);
    self->finding.grade = grade;
    (void)vsnprintf(self->finding.text, sizeof self->finding.text, format, arguments);
    va_end(arguments);
}

void judge_matcher_mismatch(judge_matcher *self, judge_grade grade, const char *expected) {
    char found[JUDGE_QUOTE_SIZE];
    const bool empty = byte_at(self, self->mark) == JUDGE_EOF;
    const bool stopped =
        judge_matcher_peek(self) == JUDGE_EOF && (empty || judge_matcher_indent(self) < 0);
    judge_matcher_fault(self, stopped ? JUDGE_STOPPED : grade, "expected %s, found %s%s", expected,
                        empty ? "the end of the output" : judge_matcher_found(self, found),
                        stopped && !empty ? " and then nothing" : "");
}

void judge_matcher_wrong_line(judge_matcher *self, judge_grade grade, const char *line) {
    char quote[JUDGE_QUOTE_SIZE];
    judge_matcher_mismatch(self, grade,
                           judge_quote(quote, line, strcspn(line, "\n"), sizeof quote));
}

void judge_matcher_extra(judge_matcher *self, size_t place) {
    const gap here = self->ahead;
    if (!self->finding.extra[0] || place < self->first_extra) {
        judge_matcher_go(self, place);
        judge_matcher_peek(self);
        quote_line(self, self->ahead.end, 40, self->finding.extra);
        self->first_extra = place;
        self->ahead = here;
    }
    judge_matcher_fault(self, JUDGE_EXTRA, "an extra line");
}

void judge_matcher_note(judge_matcher *self, const char *note) {
    self->finding.notes[self->finding.notes[0] != NULL] = note;
}
