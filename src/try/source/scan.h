/* Splits a source file into tokens, leaving out its comments. This is no parser. */
#ifndef SOURCE_SCAN_H
#define SOURCE_SCAN_H

#include "text/text.h"

typedef struct {
    const char *line_comment; /* what starts one */
    bool has_block_comments;
    bool joins_lines; /* a backslash at the end of a line carries a comment on to the next */
} source_syntax;

typedef enum {
    SOURCE_NOTHING, /* before the first token, and after the last */
    SOURCE_WORD,    /* a name or a number */
    SOURCE_QUOTED,  /* with its quotation marks */
    SOURCE_MARK     /* any other single character */
} source_token_kind;

typedef struct {
    source_token_kind kind;
    text_span text;
    int line; /* from 1 */
} source_token;

/* The tokens from `first` up to, but not with, `end`. */
typedef struct {
    const source_token *first, *end;
} source_range;

/* The tokens are an array, so `token + 1` is the next one. It has four spare tokens of kind
 * SOURCE_NOTHING at each end, so it is safe to look up to four places from any token. */
typedef struct {
    text_span text;
    source_range tokens;
    grid_buffer room;
} source_code;

/* `text` must outlast the result. */
source_code source_scan(const char *text, const source_syntax *syntax);
void source_free_code(source_code *code);

bool source_is(const source_token *token, const char *word);
bool source_is_same(const source_token *a, const source_token *b);

/* `words` is a list with spaces between, as in "fopen freopen". Whether the text, or the token, or
 * some token in the range, is one of those words. */
bool source_is_listed(text_span text, const char *words);
bool source_is_any(const source_token *token, const char *words);
bool source_has_any(source_range range, const char *words);

/* Whether the tokens just before or just after this one spell `code`, which has no spaces. In
 * System.in, the token "in" comes after "System.". */
bool source_comes_after(const source_token *token, const char *code);
bool source_comes_before(const source_token *token, const char *code);

/* The first token from this one on that is `word`; or if there is none, the end of the tokens. */
const source_token *source_next(const source_token *token, const char *word);

/* The bracket that closes `opening`; or if there is none, the end of the tokens. */
const source_token *source_closing(const source_token *opening);

/* The next token. If this one opens a bracket, it skips to just past the closing bracket. */
const source_token *source_step_over(const source_token *token);

/* The text that the tokens cover. */
text_span source_text_of(source_range range);

/* Makes a changed copy of a text, from left to right. Set `copied` to the start of the text, call
 * source_replace for each change, and then call source_finish_edits. */
typedef struct {
    const char *copied; /* the original has been dealt with up to here */
    text_buffer text;
} source_editor;

/* Puts `words` in place of `part`, which lies after all earlier parts. Line ends stay, so that
 * every line keeps its number. */
void source_replace(source_editor *editor, text_span part, const char *words);

/* Copies the rest, and returns the whole for the caller to free. */
text_buffer source_finish_edits(source_editor *editor);

#endif
