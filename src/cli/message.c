#include "cli/message.h"

#include "judge/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void cli_complain(const char *format, ...) {
    char line[FILENAME_MAX + 512] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (size_t at = 0, length = strlen(line); at < length;
         at += judge_visible(line + at, length - at))
        if (!judge_visible(line + at, length - at)) /* a file name may hold anything */
            line[at] = '?';
    /* If stderr fails there is nobody left to tell, so results go unchecked here. */
    (void)fflush(stdout);
    (void)fprintf(stderr, "%s: %s\n", problem.program, line);
}

bool cli_no_memory(void) {
    cli_complain("out of memory");
    return false;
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
