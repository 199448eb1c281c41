#include "text/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *program = "";
static int quit_code = EXIT_FAILURE;

void text_speak_as(const char *name, int code) {
    program = name;
    quit_code = code;
}

static void say(const char *format, va_list arguments) {
    char line[FILENAME_MAX + 512] = "";
    char shown[sizeof line];
    (void)vsnprintf(line, sizeof line, format, arguments);
    text_escape(shown, sizeof shown, text_span_of(line)); /* a file name may hold anything */
    /* If stderr fails there is nobody left to tell, so results go unchecked here. */
    (void)fflush(stdout);
    (void)fprintf(stderr, "%s: %s\n", program, shown);
}

void text_complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

void text_quit(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    exit(quit_code);
}

void text_no_memory(void) {
    text_quit("out of memory");
}

void *text_need(void *memory) {
    if (!memory)
        text_no_memory();
    return memory;
}

bool text_flush(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    text_complain("cannot write the output: %s", strerror(errno));
    return false;
}
