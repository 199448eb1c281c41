/* A path is known only by its look. To change a text that is no path would change what the solution
 * prints, so a text must start as a path does, and have a suffix or a folder's name as well. */
#include "try/source/paths.h"

#include <ctype.h>

/* The text between the quotation marks. It is empty for any other token, and for a header. */
static text_span inside_quotes(const source_token *token) {
    const text_span all = token->text;
    if (token->kind != SOURCE_QUOTED || text_length(all) < 2 ||
        source_comes_after(token, "#include"))
        return (text_span){all.start, all.start};
    return (text_span){all.start + 1, all.end - 1};
}

/* Whether the text starts with "..", "~" or a drive such as "C:", and then the separator. */
static bool starts_outside(text_span text, const char *separator) {
    const bool has_drive =
        text_length(text) >= 2 && isalpha((unsigned char)text.start[0]) && text.start[1] == ':';
    if (has_drive || text_starts_with(text, ".."))
        text.start += 2;
    else if (text_starts_with(text, "~"))
        text.start += 1;
    else
        return false;
    return text_starts_with(text, separator);
}

/* The letters after a slash that starts the text: "home" in "/home/me". */
static text_span top_folder(text_span text) {
    if (!text_starts_with(text, "/"))
        return (text_span){text.start, text.start};
    text_span name = {text.start + 1, text.start + 1};
    while (name.end < text.end && isalpha((unsigned char)*name.end))
        name.end++;
    return name;
}

/* Whether the text ends as a file's name does, with a dot and then letters or digits. */
static bool has_suffix(text_span text) {
    const char *start = text.end;
    while (start > text.start && isalnum((unsigned char)start[-1]))
        start--;
    return start < text.end && start > text.start && start[-1] == '.';
}

bool source_is_outside_file(const source_token *token) {
    const text_span text = inside_quotes(token);
    if (!has_suffix(text) || text_find(text, "%")) /* "/home/me/%d.txt" is not yet whole */
        return false;
    return text_length(top_folder(text)) > 0 || starts_outside(text, "/") ||
           starts_outside(text, "\\");
}

/* As in "/tmp/" and "/home/me". Not as in "/NESW", or "/n/n" with its mistyped line ends. */
static bool starts_in_top_folder(text_span text) {
    const text_span name = top_folder(text);
    const text_span after_name = {name.end, text.end};
    if (text_starts_with(text, "/dev/")) /* that has the streams */
        return false;
    return text_length(name) >= 3 && text_starts_with(after_name, "/");
}

text_span source_outside_folder(const source_token *token) {
    const text_span text = inside_quotes(token);
    /* A path doubles its backslashes, except in Python's r"C:\me". So "q:\n" is no path. */
    const bool is_raw = source_is_any(token - 1, "r rf fr");
    const char *const backslash = is_raw ? "\\" : "\\\\";
    const bool is_path =
        starts_in_top_folder(text) || starts_outside(text, "/") || starts_outside(text, backslash);
    if (!is_path)
        return (text_span){text.start, text.start};

    /* The fixed part stops at a gap that a format fills, or where the line is continued. */
    text_span fixed = text;
    const char *const stops[] = {"%", "{", "\\\n"};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        const char *const stop = text_find(fixed, stops[i]);
        if (stop)
            fixed.end = stop;
    }
    return fixed;
}
