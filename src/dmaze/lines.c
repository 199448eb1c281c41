/* Tells the lines of someone's output apart: a result, or else a name or debug text. */
#include "dmaze/dmaze.h"

#include <ctype.h>
#include <string.h>

static bool is_all_points(text_span text) {
    return text_skip(text, "(0123456789,) \t") == text.end;
}

static const char *find(text_span text, char byte) {
    return memchr(text.start, byte, text_length(text));
}

bool dmaze_means_no_route(text_span text) {
    char lower[32] = "";
    text = text_trim(text);
    for (size_t i = 0; i < sizeof lower - 1 && i < text_length(text); i++)
        lower[i] = (char)tolower((unsigned char)text.start[i]);
    return strcmp(lower, "impossible") == 0 || strstr(lower, "no sol") == lower ||
           strstr(lower, "nosol") == lower ||
           (strstr(lower, "no ") == lower && strstr(lower, "possible"));
}

/* Where the next name starts, if no line end came before it; or else NULL. */
static const char *next_name(text_span result) {
    const size_t wording = strlen(DMAZE_BOJ_NO_ROUTE);
    const char *start = result.end;
    while (start > result.start && start[-1] != ')')
        start--;
    const text_span opening = {result.start,
                               text_length(result) > wording ? result.start + wording : result.end};
    if (!text_order(opening, text_span_of(DMAZE_BOJ_NO_ROUTE)) ||
        !text_order(opening, text_span_of(DMAZE_UVA_NO_ROUTE)))
        start = opening.end;
    const text_span name = text_trim((text_span){start, result.end});
    const bool is_word =
        name.start < name.end && isalnum((unsigned char)*name.start) && !find(name, ' ');
    return is_word && start > result.start ? start : NULL;
}

problem_line problem_first_line(text_span output) {
    const text_span text = text_take_line(&output);
    const text_span words = text_trim(text);
    const char *point = find(words, '(');
    problem_line line = {text, {text.end, text.end}, PROBLEM_OTHER_TEXT};

    /* Debug output has points too, but seldom a row of them, nothing else, or an indent. */
    const bool is_route = point == words.start &&
                          (is_all_points(words) || find((text_span){point + 1, words.end}, '('));
    if (is_route || dmaze_means_no_route(words)) {
        const char *end = next_name(words);
        line.text.end = end ? end : text.end;
        line.likeness = words.start > text.start ? PROBLEM_RESULT : PROBLEM_MAYBE_RESULT;
        if (!end && line.likeness == PROBLEM_MAYBE_RESULT && !is_route)
            line.label = words; /* a maze may be named NoSolution */
        return line;
    }
    const bool has_route = point && is_all_points((text_span){point, words.end}) &&
                           find((text_span){point, words.end}, ',');
    line.label = has_route ? text_trim((text_span){words.start, point}) : words;
    return line;
}
