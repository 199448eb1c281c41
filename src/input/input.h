/* From bytes to clean lines, so that nothing the eye cannot see changes an answer: UTF-16 becomes
 * UTF-8, every line end becomes LF, and Ctrl-Z and the invisible characters of web pages go away.
 * Nothing here prints. A failure is left in an `error` field, as an errno value. */
#ifndef INPUT_INPUT_H
#define INPUT_INPUT_H

#include "text/text.h"

#include <stdio.h>

/* Raw bytes, read so that a file is fast and a terminal is never kept waiting. */
typedef struct input_source {
    /* Reads from 1 to `size` bytes; 0 at the end, or on setting `error`. Tests put in their own. */
    size_t (*read)(struct input_source *source, unsigned char *bytes, size_t size);
    const char *name; /* for messages */
    bool seekable;    /* so reading ahead cannot block */
    int error;

    FILE *file;
    text_span unread; /* in place of a file */
    size_t streamed;
} input_source;

/* Opens `path`, or standard input for "-". If that fails, there is nothing to close. */
bool input_open(input_source *source, const char *path);
void input_close(input_source *source);

/* A source that reads `text`, and needs no closing. */
input_source input_from_memory(text_span text);

/* The reader gets whole lines, except that a line longer than a block comes in pieces.
 * INPUT_SLACK more bytes can always be read past its `end`, which the fast paths rely on. */
enum { INPUT_BLOCK = 1 << 16, INPUT_SLACK = 16, INPUT_UNICODE_BLOCK = 2048 };

/* The decoder's first stage. It starts as all zeros and a source. */
typedef struct {
    input_source *source;
    enum { INPUT_UNSNIFFED, INPUT_BYTES, INPUT_UTF16_LE, INPUT_UTF16_BE } encoding;
    unsigned char raw[INPUT_UNICODE_BLOCK]; /* read, but not yet a whole character */
    size_t raw_count;
    unsigned char ready[2 * INPUT_UNICODE_BLOCK]; /* converted, but not yet handed out */
    size_t ready_first, ready_end;
} input_unicode;

/* Reads from 1 to `size` bytes, or 0 at the end. Drops a byte order mark, and turns UTF-16 that has
 * one into UTF-8, with U+FFFD where it is broken. Other bytes pass through. */
size_t input_unicode_read(input_unicode *self, unsigned char *bytes, size_t size);

enum { INPUT_CTRL_Z = 0x1A };

typedef void input_listener(void *context, const unsigned char *bytes, size_t length);

typedef struct {
    text_reader reader;
    int error;          /* the source's, once the reader has had every whole line before it */
    bool saw_invisible; /* a web page's character, or a Ctrl-Z before the end, was removed */

    /* Private. */
    input_listener *listener;
    void *context;
    const unsigned char *unheard; /* the first byte that the listener has not had */
    input_unicode unicode;
    bool after_cr;
    size_t used, filled; /* text[used..filled) is the start of a line that has not ended yet */
    unsigned char text[INPUT_BLOCK + INPUT_SLACK];
} input_decoder;

/* The decoder must not move afterward, since its reader points into it. */
void input_decoder_start(input_decoder *self, input_source *source);

/* Passes `listener` all the text that the reader goes over between this call and the next, in
 * pieces. NULL passes it to nobody. */
void input_listen(input_decoder *self, input_listener *listener, void *context);

#endif
