/* Finds where a solution goes wrong in what its language's own checks say about one more run. */
#include "try/source/source.h"

#include <stdlib.h>
#include <string.h>

enum { MESSAGES_MAX = 1 << 23, ROOM_FOR_CHECKS = 8 /* MB of stack */ };

/* A fault is one under any verdict. An ending counts only under those verdicts that it explains. */
enum { FAULT = 1 << TRY_RIGHT, CRASH = 1 << TRY_CRASH, ENDLESS = 1 << TRY_SLOW | 1 << TRY_FLOOD };

/* The first row that fits a message explains it. Its frames follow, up to an empty line. */
typedef struct {
    const char *key;
    unsigned counts_as;
    enum { INNERMOST, REPEATED, OWN_LINE, QUOTED } place; /* QUOTED adds the words after the key */
    const char *words;
} sign;

static const sign signs[] = {
    {"[-Wuninitialized]", FAULT, OWN_LINE, "it uses a variable that is never set"},
    {": runtime error: ", FAULT, QUOTED, "undefined behaviour: "},
    {"Error: attempt to ", FAULT, INNERMOST, "the container has no such item"},
    {"Assertion '", FAULT, INNERMOST, "the container has no such item"},
    {"-buffer-", FAULT, INNERMOST, "it reads or writes outside an array"},
    {"Sanitizer: stack-overflow", CRASH | ENDLESS, REPEATED,
     "the stack runs out, by deep recursion or a large local array"},
    {"Sanitizer: requested allocation", CRASH, INNERMOST, "it asks for too much memory"},
    {"Sanitizer: UNKNOWN SIGNAL", ENDLESS, INNERMOST, "it was here when it was stopped"},
    {"most recent call first", ENDLESS, INNERMOST, "it was here when it was stopped"},
    {" on unknown address", CRASH, INNERMOST, "it crashes here"},
    {"ERROR: AddressSanitizer: ", FAULT, INNERMOST,
     "it misuses memory; look at each delete or free"},
};

typedef struct {
    int line; /* 0 if there is nothing */
    const char *words;
    text_span detail;
} finding;

int source_line_named(const source_file *file, text_span message) {
    const char *const name = text_find(message, file->language->copy);
    if (!name)
        return 0;
    const char *const number =
        text_skip((text_span){name + strlen(file->language->copy), message.end}, ":\", line");
    return number < message.end ? (int)strtol(number, NULL, 10) : 0;
}

/* The first of the frames that is in the user's file. In a recursion, it is the first that comes
 * again, which is the call itself. */
static int line_in_frames(const source_file *file, text_span frames, bool is_recursion) {
    int innermost = 0;
    for (bool has_begun = false;
         frames.start < frames.end && !(has_begun && *frames.start == '\n');) {
        const text_span frame = text_take_line(&frames);
        has_begun |= *frame.start == ' ';
        const int line = source_line_named(file, frame);
        innermost = innermost ? innermost : line;
        for (text_span later = frames; is_recursion && line && *later.start == ' ';)
            if (source_line_named(file, text_take_line(&later)) == line)
                return line;
    }
    return innermost;
}

/* The first message that counts as one of the `wanted` things, and names a line. */
static finding find(const source_file *file, text_span said, unsigned wanted) {
    while (said.start < said.end) {
        const text_span message = text_take_line(&said);
        const sign *row = signs, *const end = signs + sizeof signs / sizeof *signs;
        while (row < end && !text_find(message, row->key))
            row++;
        if (row == end || !(row->counts_as & wanted))
            continue;
        const int line = row->place >= OWN_LINE
                             ? source_line_named(file, message)
                             : line_in_frames(file, said, row->place == REPEATED);
        const char *const detail =
            row->place == QUOTED ? text_find(message, row->key) + strlen(row->key) : message.end;
        if (line > 0)
            return (finding){line, row->words, {detail, message.end}};
    }
    return (finding){0};
}

text_buffer source_find_lines(const source_file *file, try_runner watched, const cases_batch *batch,
                              const try_failure *failure) {
    text_buffer list = {0};
    const bool is_compiled = file->language->kind <= SOURCE_CPP;
    const unsigned verdict = 1U << failure->outcome.kind |
                             (failure->evidence & TRY_MEMORY && is_compiled ? ENDLESS : 0U);
    if (!is_compiled && !(verdict & ENDLESS)) /* a crash has its own trace */
        return list;
    watched.job.stack_megabytes +=
        is_compiled && !(failure->evidence & TRY_STACK) ? ROOM_FOR_CHECKS : 0;
    watched.job.seconds = 1;
    /* On a busy machine that second takes long, and only the limit on CPU time gives a line. */
    watched.job.patience *= failure->outcome.ending.was_idle ? 1 : 4;
    (void)try_run_batch(&watched, batch);

    text_buffer said = try_folder_read(".stderr", MESSAGES_MAX);
    text_buffer warnings =
        is_compiled ? try_folder_read("checked.log", MESSAGES_MAX) : (text_buffer){0};
    const finding found[] = {find(file, text_whole(&said), FAULT),
                             find(file, text_whole(&said), verdict & ~(unsigned)FAULT),
                             find(file, text_whole(&warnings), FAULT)};
    for (size_t i = 0; i < sizeof found / sizeof *found; i++)
        if (found[i].line > 0 && (i != 1 || found[1].line != found[0].line))
            source_note(file, found[i].line, &list, "%s%.*s", found[i].words,
                        (int)text_length(found[i].detail), found[i].detail.start);
    text_free(&warnings);
    text_free(&said);
    return list;
}
