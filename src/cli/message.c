#include "cli/message.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool is_control(unsigned char byte) {
    return byte < ' ' || byte == 0x7F;
}

/* If stderr fails there is nobody left to tell, so results go unchecked here. */
static void say(const char *program, const char *format, va_list arguments) {
    char line[FILENAME_MAX + 512] = "";
    (void)vsnprintf(line, sizeof line, format, arguments);
    for (char *at = line; *at; at++)
        if (is_control((unsigned char)*at)) /* a file name may hold anything */
            *at = '?';
    (void)fprintf(stderr, "%s%s%s\n", program, *program ? ": " : "", line);
}

void cli_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("", format, arguments);
    va_end(arguments);
}

void cli_complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fflush(stdout);
    say(cli_program, format, arguments);
    va_end(arguments);
}

bool cli_flush(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    cli_complain("cannot write the output: %s", strerror(errno));
    return false;
}

/* The length of the character at `text` if it is UTF-8 that a terminal would show, or else 0. */
static size_t visible_length(const unsigned char *text, size_t length) {
    static const unsigned long least[] = {0, 0, 0xA1, 0x800, 0x10000};
    if (text[0] < 0x80)
        return is_control(text[0]) ? 0 : 1;
    const size_t size = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    if (text[0] < 0xC0 || text[0] > 0xF4 || size > length)
        return 0;
    unsigned long code = text[0] & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    const bool is_blank = (code >= 0x2000 && code <= 0x200F) ||
                          (code >= 0x2028 && code <= 0x202F) ||
                          (code >= 0x205F && code <= 0x206F) || code == 0x3000 || code == 0xFEFF;
    const bool is_valid = code >= least[size] && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11;
    return is_valid && !is_blank ? size : 0;
}

const char *cli_quote(char quote[CLI_QUOTE_SIZE], const char *text, size_t length, size_t limit) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t used = 0;
    size_t at = 0;
    quote[used++] = '"';
    while (at < length && at < limit && used + sizeof "\\xFF\"..." <= CLI_QUOTE_SIZE) {
        const size_t size = visible_length(bytes + at, length - at);
        memcpy(quote + used, text + at, size);
        used += size ? size : (size_t)sprintf(quote + used, "\\x%02X", bytes[at]);
        at += size ? size : 1;
    }
    (void)sprintf(quote + used, "\"%s", at < length ? "..." : "");
    return quote;
}
