/* Feeds a reader from a source, so that nothing the eye cannot see changes the answer: every line
 * end becomes LF, and Ctrl-Z and the invisible characters of web pages go away. */
#ifndef CLI_DECODE_H
#define CLI_DECODE_H

#include "cli/unicode.h"
#include "judge/reader.h"

/* The reader gets whole lines, except that a line longer than a block comes in pieces.
 * CLI_SLACK more bytes can always be read past its `end`, which the fast paths rely on. */
enum { CLI_BLOCK = 1 << 16, CLI_SLACK = 16 };

typedef struct {
    judge_reader reader;
    int error;          /* the source's, once the reader has had every whole line before it */
    bool saw_invisible; /* a U+00A0, U+3000, U+200B or U+FEFF was replaced or dropped */

    cli_unicode unicode;
    bool after_cr;
    size_t used, filled; /* text[used..filled) is the start of a line that has not ended yet */
    unsigned char text[CLI_BLOCK + CLI_SLACK];
} cli_decoder;

/* The decoder must not move afterward, since its reader points into it. */
void cli_decoder_start(cli_decoder *self, cli_source *source);

/* Whether every read so far has worked. Complains if not. */
bool cli_decoder_check(const cli_decoder *self);

#endif
