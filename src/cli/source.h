/* Raw bytes, read so that a file is fast and a terminal is never kept waiting. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct cli_source {
    /* Reads from 1 to `size` bytes; 0 at the end, or on setting `error`. Tests put in their own. */
    size_t (*read)(struct cli_source *source, unsigned char *bytes, size_t size);
    const char *name; /* for messages */
    bool seekable;    /* so reading ahead cannot block */
    int error;        /* an errno value */

    FILE *file;
    size_t streamed;
} cli_source;

/* Opens `path`, or standard input for "-". Says why and returns false if it cannot. */
bool cli_source_open(cli_source *source, const char *path);

void cli_source_close(cli_source *source);

#endif
