#include "input/input.h"

#include <string.h>

/* Turns CR and CRLF into LF in place, even a CRLF that two calls split. Returns the new length. */
static size_t unify_line_ends(input_decoder *self, unsigned char *text, size_t length) {
    const unsigned char *const end = text + length;
    const unsigned char *from = text + (self->after_cr && text[0] == '\n');
    unsigned char *to = text;
    self->after_cr = end[-1] == '\r';
    while (from < end) {
        const unsigned char *cr = memchr(from, '\r', (size_t)(end - from));
        const size_t run = (size_t)((cr ? cr : end) - from);
        if (to != from)
            memmove(to, from, run);
        to += run;
        if (!cr)
            break;
        *to++ = '\n';
        from = cr + 1 + (cr + 1 < end && cr[1] == '\n');
    }
    return (size_t)(to - text);
}

/* Where to cut a full block with no line end: before a UTF-8 character that may be unfinished. */
static size_t cut_long_line(const unsigned char *text) {
    if (text[INPUT_BLOCK - 1] >= 0xC0)
        return INPUT_BLOCK - 1;
    return text[INPUT_BLOCK - 2] >= 0xE0 ? INPUT_BLOCK - 2 : INPUT_BLOCK;
}

/* Reads until the block holds a line end, and returns how much of it is ready. */
static size_t gather_lines(input_decoder *self) {
    while (self->filled < INPUT_BLOCK) {
        const size_t start = self->filled;
        const size_t count =
            input_unicode_read(&self->unicode, self->text + start, INPUT_BLOCK - start);
        if (count == 0) {
            self->error = self->unicode.source->error;
            return self->error ? 0 : start; /* half a line could be mistaken for a whole one */
        }
        self->filled += unify_line_ends(self, self->text + start, count);
        for (size_t end = self->filled; end > start; end--)
            if (self->text[end - 1] == '\n')
                return end;
    }
    return cut_long_line(self->text);
}

static void tell_listener(const input_decoder *self, const unsigned char *end) {
    if (self->listener)
        self->listener(self->context, self->unheard, (size_t)(end - self->unheard));
}

static bool refill(text_reader *reader) {
    input_decoder *self = reader->source;
    size_t length = 0;
    tell_listener(self, reader->end);
    do {
        self->filled -= self->used;
        memmove(self->text, self->text + self->used, self->filled);
        self->used = gather_lines(self);
        length = input_remove_invisible(self->text, self->used, &self->saw_invisible);
    } while (length == 0 && self->used > 0);
    reader->next = self->unheard = self->text;
    reader->end = self->text + length;
    return length > 0;
}

void input_decoder_start(input_decoder *self, input_source *source) {
    *self = (input_decoder){.reader = {refill, self, .next = self->text, .end = self->text},
                            .unicode.source = source};
}

void input_listen(input_decoder *self, input_listener *listener, void *context) {
    tell_listener(self, self->reader.next);
    self->listener = listener;
    self->context = context;
    self->unheard = self->reader.next;
}
