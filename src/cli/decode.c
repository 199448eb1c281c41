#include "cli/decode.h"

#include "cli/invisible.h"
#include "cli/message.h"

#include <string.h>

/* Turns CR and CRLF into LF in place, even a CRLF that two calls split. Returns the new length. */
static size_t unify_line_ends(cli_decoder *self, unsigned char *text, size_t length) {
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
    if (text[CLI_BLOCK - 1] >= 0xC0)
        return CLI_BLOCK - 1;
    return text[CLI_BLOCK - 2] >= 0xE0 ? CLI_BLOCK - 2 : CLI_BLOCK;
}

/* Reads until the block holds a line end, and returns how much of it is ready. */
static size_t gather_lines(cli_decoder *self) {
    while (self->filled < CLI_BLOCK) {
        const size_t start = self->filled;
        const size_t count =
            cli_unicode_read(&self->unicode, self->text + start, CLI_BLOCK - start);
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

static bool refill(judge_reader *reader) {
    cli_decoder *self = reader->source;
    size_t length = 0;
    do {
        self->filled -= self->used;
        memmove(self->text, self->text + self->used, self->filled);
        self->used = gather_lines(self);
        length = cli_remove_invisible(self->text, self->used, &self->saw_invisible);
    } while (length == 0 && self->used > 0);
    reader->next = self->text;
    reader->end = self->text + length;
    return length > 0;
}

void cli_decoder_start(cli_decoder *self, cli_source *source) {
    memset(self, 0, sizeof *self);
    self->reader.refill = refill;
    self->reader.source = self;
    self->reader.next = self->reader.end = self->text;
    self->unicode.source = source;
}

bool cli_decoder_check(const cli_decoder *self) {
    if (self->error)
        cli_complain("%s: cannot read: %s", self->unicode.source->name, strerror(self->error));
    return !self->error;
}
