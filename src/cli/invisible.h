/* The characters that come along when text is copied from a web page or saved by an old editor. */
#ifndef CLI_INVISIBLE_H
#define CLI_INVISIBLE_H

#include <stdbool.h>
#include <stddef.h>

enum { CLI_CTRL_Z = 0x1A };

/* Cleans whole lines in place and returns their new length. Ctrl-Z, U+200B and U+FEFF are dropped;
 * U+00A0 and U+3000 become spaces. A line with any other non-ASCII text loses only its Ctrl-Z: it
 * is a name, perhaps in CP949 or GBK, where the bytes of U+00A0 are a letter.
 * Sets *found on changing a non-ASCII character. */
size_t cli_remove_invisible(unsigned char *text, size_t length, bool *found);

#endif
