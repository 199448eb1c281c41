/* Goes through the text once. At each place it passes a comment or white space, or else takes one
 * token: a word, a quoted text or a single mark. The rest of the file asks about those tokens. */
#include "try/source/scan.h"

#include <ctype.h>
#include <string.h>

enum { PADDING = 4 };

static bool starts_with(const char *at, const char *start) {
    return strncmp(at, start, strlen(start)) == 0;
}

/* Where the comment that starts at `at` ends; `at` itself if none does. */
static const char *comment_end(const char *at, const source_syntax *syntax) {
    if (syntax->has_block_comments && starts_with(at, "/*")) {
        const char *const closing = strstr(at + 2, "*/");
        return closing ? closing + 2 : at + strlen(at);
    }
    if (!starts_with(at, syntax->line_comment))
        return at;
    const char *end = at + strcspn(at, "\n");
    while (syntax->joins_lines && *end == '\n' && end[-1] == '\\')
        end += 1 + strcspn(end + 1, "\n");
    return end;
}

/* The same for a comment or a byte of white space. */
static const char *gap_end(const char *at, const source_syntax *syntax) {
    return isspace((unsigned char)*at) ? at + 1 : comment_end(at, syntax);
}

/* A text in triple quotes may have several lines. Any other stops at the end of its line, even if
 * it has no closing mark. */
static const char *quoted_end(const char *opening) {
    const bool is_triple = opening[1] == opening[0] && opening[2] == opening[0];
    const size_t marks = is_triple ? 3 : 1;
    const char *at = opening + marks;
    while (*at && (is_triple || *at != '\n')) {
        if (strncmp(at, opening, marks) == 0)
            return at + marks;
        const bool is_escape = at[0] == '\\' && at[1];
        at += is_escape ? 2 : 1;
    }
    return at;
}

static bool is_in_word(char byte) {
    const unsigned char letter = (unsigned char)byte;
    return isalnum(letter) || letter == '_' || letter == '$' || letter >= 0x80;
}

static const char *word_end(const char *at) {
    const bool is_number = isdigit((unsigned char)*at);
    while (is_in_word(*at) || (is_number && *at == '\'')) /* C++ has 1'000 */
        at++;
    return at;
}

static source_token token_at(const char *at, int line) {
    if (*at == '"' || *at == '\'')
        return (source_token){SOURCE_QUOTED, {at, quoted_end(at)}, line};
    if (is_in_word(*at))
        return (source_token){SOURCE_WORD, {at, word_end(at)}, line};
    return (source_token){SOURCE_MARK, {at, at + 1}, line};
}

static int line_ends_in(text_span text) {
    int count = 0;
    for (const char *at = text.start; at < text.end; at++)
        count += *at == '\n';
    return count;
}

static void put_token(grid_buffer *room, size_t index, source_token token) {
    source_token *const tokens = text_need(grid_buffer_reserve(room, index + 1, sizeof token));
    tokens[index] = token;
}

source_code source_scan(const char *text, const source_syntax *syntax) {
    source_code code = {.text = text_span_of(text)};
    const source_token nothing = {SOURCE_NOTHING, {code.text.end, code.text.end}, 0};
    size_t count = 0;
    int line = 1;
    while (count < PADDING)
        put_token(&code.room, count++, nothing);
    for (const char *at = text; *at;) {
        const char *end = gap_end(at, syntax);
        if (end == at) { /* no gap starts here, so a token does */
            const source_token token = token_at(at, line);
            put_token(&code.room, count++, token);
            end = token.text.end;
        }
        line += line_ends_in((text_span){at, end});
        at = end;
    }
    for (size_t i = 0; i < PADDING; i++)
        put_token(&code.room, count + i, nothing);
    const source_token *const tokens = code.room.items;
    code.tokens = (source_range){tokens + PADDING, tokens + count};
    return code;
}

void source_free_code(source_code *code) {
    grid_buffer_free(&code->room);
}

bool source_is(const source_token *token, const char *word) {
    return text_order(token->text, text_span_of(word)) == 0;
}

bool source_is_listed(text_span text, const char *words) {
    while (*words) {
        const text_span word = {words, words + strcspn(words, " ")};
        if (text_order(text, word) == 0)
            return true;
        words = word.end + strspn(word.end, " ");
    }
    return false;
}

bool source_is_any(const source_token *token, const char *words) {
    return source_is_listed(token->text, words);
}

bool source_has_any(source_range range, const char *words) {
    for (const source_token *token = range.first; token < range.end; token++)
        if (source_is_any(token, words))
            return true;
    return false;
}

bool source_is_same(const source_token *a, const source_token *b) {
    return text_order(a->text, b->text) == 0;
}

bool source_comes_after(const source_token *token, const char *code) {
    text_span rest = text_span_of(code);
    while (rest.start < rest.end) {
        token--;
        const size_t length = text_length(token->text);
        if (length == 0 || length > text_length(rest))
            return false;
        rest.end -= length;
        if (strncmp(rest.end, token->text.start, length) != 0)
            return false;
    }
    return true;
}

bool source_comes_before(const source_token *token, const char *code) {
    while (*code) {
        token++;
        const size_t length = text_length(token->text);
        if (length == 0 || strncmp(code, token->text.start, length) != 0)
            return false;
        code += length;
    }
    return true;
}

const source_token *source_next(const source_token *token, const char *word) {
    while (token->kind != SOURCE_NOTHING && !source_is(token, word))
        token++;
    return token;
}

const source_token *source_closing(const source_token *opening) {
    const source_token *token = opening;
    for (int depth = 0; token->kind != SOURCE_NOTHING; token++) {
        if (source_is_any(token, "( [ {"))
            depth++;
        if (source_is_any(token, ") ] }"))
            depth--;
        if (depth == 0)
            break;
    }
    return token;
}

const source_token *source_step_over(const source_token *token) {
    const source_token *const last = source_is_any(token, "( [ {") ? source_closing(token) : token;
    return last->kind == SOURCE_NOTHING ? last : last + 1;
}

text_span source_text_of(source_range range) {
    const char *const start = range.first->text.start;
    return (text_span){start, range.first < range.end ? range.end[-1].text.end : start};
}

void source_replace(source_editor *editor, text_span part, const char *words) {
    text_append(&editor->text, (text_span){editor->copied, part.start});
    text_append(&editor->text, text_span_of(words));
    for (int count = line_ends_in(part); count > 0; count--)
        text_print(&editor->text, "\n");
    editor->copied = part.end;
}

text_buffer source_finish_edits(source_editor *editor) {
    text_append(&editor->text, text_span_of(editor->copied));
    return editor->text;
}
