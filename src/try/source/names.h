/* What a name means in a source file, as far as the tokens beside it tell. */
#ifndef SOURCE_NAMES_H
#define SOURCE_NAMES_H

#include "try/source/scan.h"

/* Whether `name` is a function or class that the file itself defines. The first is for C, C++ and
 * Java. */
typedef bool source_definition_test(const source_code *code, const source_token *name);
source_definition_test source_c_like_defines, source_python_defines;

/* The same for a class alone, in C, C++ or Java. */
bool source_defines_class(const source_code *code, const source_token *name);

/* Whether a variable of one of the `types` is declared at this very token, as is b in
 * "String a, b;". */
bool source_declares(const source_token *name, const char *types);

/* Whether that is so anywhere in the file, for a variable of this name. */
bool source_has_type(const source_code *code, const source_token *name, const char *types);

/* Where a library's `word` is first imported; or else first called, with no "." before it. NULL if
 * there is no such place. */
const source_token *source_first_use(const source_code *code, const source_token *word,
                                     source_definition_test *defines);

#endif
