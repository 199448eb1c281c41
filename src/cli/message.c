#include "cli/message.h"

#include "judge/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* If stderr fails there is nobody left to tell, so results go unchecked here. */
static void say(const char *program, const char *format, va_list arguments) {
    char line[FILENAME_MAX + 512] = "";
    (void)vsnprintf(line, sizeof line, format, arguments);
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7F) /* a file name may hold anything */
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
    say(problem.program, format, arguments);
    va_end(arguments);
}

bool cli_print(judge_text *text) {
    if (!text->failed)
        (void)fwrite(judge_string(text), 1, text->length, stdout); /* cli_flush checks it */
    text->length = 0;
    return !text->failed;
}

bool cli_flush(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    cli_complain("cannot write the output: %s", strerror(errno));
    return false;
}
