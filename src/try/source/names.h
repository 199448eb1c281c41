/* The names that a source file defines or uses, as far as the tokens beside them tell. */
#ifndef SOURCE_NAMES_H
#define SOURCE_NAMES_H

#include "try/source/scan.h"

/* Whether the token is the name in "class A", "enum A" or the like. */
bool source_is_class_name(const source_token *token);

/* All such names in the file, as a list for source_is_any. The caller frees it. */
text_buffer source_class_names(const source_code *code);

/* Where the file first uses a `word` of the library's: it imports it, as in "import sys", or else
 * calls it, as in "system(...)", and does not define it. NULL if there is no use. */
const source_token *source_first_use(const source_code *code, const source_token *word);

#endif
