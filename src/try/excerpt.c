#include "try/excerpt.h"

#include "judge/quote.h"
#include "judge/reader.h"

#include <string.h>

enum { WIDTH = 200, LINES_ABOVE = 3 };

void try_show_lines(judge_span text, size_t most, judge_text *shown) {
    size_t lines = 0;
    for (; text.start < text.end; lines++) {
        char escaped[WIDTH];
        judge_span line = judge_take_line(&text);
        const judge_span words = judge_trim(line);
        if (lines >= most)
            continue;
        const size_t indent = words.start < words.end ? (size_t)(words.start - line.start) : 0;
        const char *more = judge_escape(escaped, sizeof escaped, words);
        judge_print(shown, "  %*s%s%s\n", (int)(indent < WIDTH ? indent : WIDTH), "", escaped,
                    more);
    }
    if (lines > most)
        judge_print(shown, "  ... and %lu more line%s\n", (unsigned long)(lines - most),
                    lines - most == 1 ? "" : "s");
}

static const char *line_start(judge_span text, const char *at) {
    while (at > text.start && at[-1] != '\n')
        at--;
    return at;
}

/* A message has no indent. Python's trace comes above it, and Java's below. */
judge_span try_last_error(judge_span errors) {
    errors.end = judge_trim(errors).end;
    if (judge_skip_space(errors) == errors.end)
        return (judge_span){errors.end, errors.end};
    const char *start = line_start(errors, errors.end);
    while (start > errors.start && judge_ends_word((unsigned char)*start))
        start = line_start(errors, start - 1);
    for (int above = 0; above < LINES_ABOVE && start > errors.start; above++)
        start = line_start(errors, start - 1);
    return (judge_span){start, errors.end};
}

judge_span try_without(judge_span errors, const char *words) {
    const judge_span last = {line_start(errors, judge_trim(errors).end), errors.end};
    const char *found = try_search(last, words);
    if (found) /* bash starts a line of its own with its name; dash just adds the words */
        errors.end = try_search(last, "sh: ") == last.start ? last.start : found;
    return errors;
}

void try_replace(judge_text *text, const char *from, const char *to) {
    judge_text changed = {0};
    judge_span rest = judge_whole(text);
    for (const char *found; (found = try_search(rest, from)) != NULL;
         rest.start = found + strlen(from)) {
        judge_append(&changed, (judge_span){rest.start, found});
        judge_append(&changed, judge_span_of(to));
    }
    judge_append(&changed, rest);
    judge_free(text);
    *text = changed;
}

const char *try_search(judge_span text, const char *words) {
    for (const size_t length = strlen(words); judge_length(text) >= length; text.start++)
        if (*text.start == *words && memcmp(text.start, words, length) == 0)
            return text.start;
    return NULL;
}
