/* The stages that decode.c joins together. */
#ifndef INPUT_STAGES_H
#define INPUT_STAGES_H

#include "input/input.h"

enum { INPUT_CTRL_Z = 0x1A };

/* Cleans whole lines in place and returns their new length. Ctrl-Z, U+200B and U+FEFF are dropped;
 * U+00A0 and U+3000 become spaces. A line with any other non-ASCII text loses only its Ctrl-Z: it
 * is a name, perhaps in CP949 or GBK, where the bytes of U+00A0 are a letter.
 * Sets *found on any change, but for a Ctrl-Z at the very end, where old editors put one. */
size_t input_remove_invisible(unsigned char *text, size_t length, bool *found);

#endif
