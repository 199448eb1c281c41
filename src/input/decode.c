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

typedef struct {
    const char *bytes;
    size_t length;
    bool is_space;
} invisible;

static const invisible *invisible_at(const unsigned char *at, const unsigned char *end) {
    static const invisible known[] = {{"\xC2\xA0", 2, true},
                                      {"\xE3\x80\x80", 3, true},
                                      {"\xE2\x80\x8B", 3, false},
                                      {"\xEF\xBB\xBF", 3, false}};
    for (size_t i = 0; *at >= 0x80 && i < sizeof known / sizeof *known; i++)
        if ((size_t)(end - at) >= known[i].length && !memcmp(at, known[i].bytes, known[i].length))
            return &known[i];
    return NULL;
}

static bool line_is_foreign(const unsigned char *at, const unsigned char *end) {
    while (at < end && *at != '\n') {
        const invisible *character = invisible_at(at, end);
        if (!character && *at >= 0x80)
            return true;
        at += character ? character->length : 1;
    }
    return false;
}

/* With no early exit, the compiler checks many bytes at a time. */
static bool is_plain(const unsigned char *text, size_t length) {
    unsigned char bits = 0;
    for (size_t i = 0; i < length; i++)
        bits |= text[i];
    return bits < 0x80 && !memchr(text, INPUT_CTRL_Z, length);
}

static size_t remove_ctrl_z(unsigned char *text, size_t length, bool *found) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != INPUT_CTRL_Z) {
            *found |= kept < i;
            text[kept++] = text[i];
        }
    }
    return kept;
}

/* The last stage. Cleans whole lines in place and returns their new length. Ctrl-Z, U+200B and
 * U+FEFF are dropped; U+00A0 and U+3000 become spaces. A line with any other non-ASCII text loses
 * only its Ctrl-Z: it is a name, perhaps in CP949 or GBK, where the bytes of U+00A0 are a letter.
 * Sets *found on any change, but for a Ctrl-Z at the very end, where old editors put one. */
static size_t remove_invisible(unsigned char *text, size_t length, bool *found) {
    if (is_plain(text, length))
        return length;
    /* Ctrl-Z goes first, so that cleaning the result again would change nothing. */
    const unsigned char *const end = text + remove_ctrl_z(text, length, found);
    unsigned char *to = text;
    bool foreign = line_is_foreign(text, end);
    for (const unsigned char *from = text; from < end;) {
        const invisible *character = foreign ? NULL : invisible_at(from, end);
        const unsigned char byte = *from;
        from += character ? character->length : 1;
        if (character)
            *found = true;
        if (!character || character->is_space)
            *to++ = character ? ' ' : byte;
        if (byte == '\n')
            foreign = line_is_foreign(from, end);
    }
    return (size_t)(to - text);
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
        length = remove_invisible(self->text, self->used, &self->saw_invisible);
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
