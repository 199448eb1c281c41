#include "judge/message.h"

#include "judge/problem.h"
#include "judge/quote.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int quit_code = EXIT_FAILURE;

static void say(const char *format, va_list arguments) {
    char line[FILENAME_MAX + 512] = "";
    char shown[sizeof line];
    (void)vsnprintf(line, sizeof line, format, arguments);
    judge_escape(shown, sizeof shown, judge_span_of(line)); /* a file name may hold anything */
    /* If stderr fails there is nobody left to tell, so results go unchecked here. */
    (void)fflush(stdout);
    (void)fprintf(stderr, "%s: %s\n", problem.program, shown);
}

void judge_complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

void judge_quit(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    exit(quit_code);
}

void judge_set_quit_code(int code) {
    quit_code = code;
}

void judge_no_memory(void) {
    judge_quit("out of memory");
}

void *judge_need(void *memory) {
    if (!memory)
        judge_no_memory();
    return memory;
}

bool judge_flush(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    judge_complain("cannot write the output: %s", strerror(errno));
    return false;
}
