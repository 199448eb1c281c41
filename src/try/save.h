/* Keeps a failing input where its owner can find it. */
#ifndef TRY_SAVE_H
#define TRY_SAVE_H

#include "try/file.h"

/* Saves the pair in the current folder, overwriting nothing. `name` gets the input's name; or if
 * that fails, the reason. */
bool try_save(text_span input, text_span answers, char name[TRY_NAME_SIZE]);

#endif
