#include "input/input.h"

#include <string.h>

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

size_t input_remove_invisible(unsigned char *text, size_t length, bool *found) {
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
