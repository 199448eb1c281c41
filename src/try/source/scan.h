/* Finds the words of a source file that stand outside comments and quotes. This is no parser. */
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

/* Four tokens of kind SOURCE_NOTHING lie at each end, so it is safe to look that far from any
 * token, as in token[-2]. */
typedef struct {
    text_span text;
    source_range tokens;
    grid_buffer room;
} source_code;

/* `text` must outlast the result. */
source_code source_scan(const char *text, const source_syntax *syntax);
void source_free_code(source_code *code);

/* Whether the token is `word`; or one of `words`, which have one space between them. */
bool source_is(const source_token *token, const char *word);
bool source_is_any(const source_token *token, const char *words);
bool source_has_any(source_range range, const char *words);
bool source_is_same(const source_token *a, const source_token *b);

/* The bracket that closes `opening`; or if there is none, the end of the tokens. */
const source_token *source_closing(const source_token *opening);

/* The token after this one; or after an opening bracket, the one after its closing bracket. */
const source_token *source_step_over(const source_token *token);

/* Argument `index`, from 0, in the brackets that start at `opening`. Empty if there is none. */
source_range source_argument(const source_token *opening, int index);

/* The text that the tokens cover. */
text_span source_text_of(source_range range);

/* A changed copy in the making. Begin with the start of the code's text as `copied`. */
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
