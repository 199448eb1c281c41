/* Drops a byte order mark, and turns UTF-16 that has one into UTF-8. Other bytes pass through. */
#ifndef CLI_UNICODE_H
#define CLI_UNICODE_H

#include "cli/source.h"

typedef enum { CLI_UNSNIFFED, CLI_BYTES, CLI_UTF16_LE, CLI_UTF16_BE } cli_encoding;

enum { CLI_UNICODE_BLOCK = 2048 };

/* Begin with all zeros and a source. */
typedef struct {
    cli_source *source;
    cli_encoding encoding;
    unsigned char raw[CLI_UNICODE_BLOCK]; /* read, but not yet a whole character */
    size_t raw_count;
    unsigned char ready[2 * CLI_UNICODE_BLOCK]; /* converted, but not yet handed out */
    size_t ready_first, ready_end;
} cli_unicode;

/* Reads from 1 to `size` bytes, or 0 at the end. Broken UTF-16 comes out as U+FFFD. */
size_t cli_unicode_read(cli_unicode *self, unsigned char *bytes, size_t size);

#endif
