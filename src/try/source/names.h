/* What a name means in a source file, as far as the tokens beside it tell. */
#ifndef SOURCE_NAMES_H
#define SOURCE_NAMES_H

#include "try/source/scan.h"

/* Whether the file itself defines a function or class of this name. If so, a call of "open", say,
 * is no call of the library's. Each language has one such test; C, C++ and Java share theirs. */
typedef bool source_definition_test(const source_code *code, const source_token *name);
source_definition_test source_c_like_defines, source_python_defines;

/* Whether a C, C++ or Java file defines a class of this name. */
bool source_defines_class(const source_code *code, const source_token *name);

/* Whether this very token declares a variable of one of the `types`. In "String a, b;" both a and b
 * declare a String. */
bool source_declares(const source_token *name, const char *types);

/* Whether a variable of this name is declared anywhere in the file with one of the `types`. */
bool source_has_type(const source_code *code, const source_token *name, const char *types);

/* Where the file first uses a `word` of the library's: it imports it, as in "import sys", or else
 * calls it, as in "system(...)". a.system(...) is no such call. NULL if there is no use. */
const source_token *source_first_use(const source_code *code, const source_token *word,
                                     source_definition_test *defines);

#endif
