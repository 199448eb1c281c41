/* A trace is a message and then its frames: one line for each call that was in progress. We know a
 * message by a few words in it, and take the innermost frame that lies in the user's file.
 * Indented lines are never messages, as they may quote the user's own code. */
#include "try/trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where to find the line number. Only Python's traceback lists the innermost frame last. */
typedef enum { IN_MESSAGE, FIRST_FRAME, LAST_FRAME } line_place;

typedef struct {
    const char *words;
    try_finding_kind kind;
    line_place place;
} known_message;

/* The first row that fits a message explains it. */
static const known_message known_messages[] = {
    /* gcc and clang, and the checks in their C++ libraries */
    {"[-Wuninitialized]", TRY_FOUND_UNSET_VARIABLE, IN_MESSAGE},
    {"assignment used as truth value", TRY_FOUND_ASSIGNMENT, IN_MESSAGE},
    {"assignment as a condition", TRY_FOUND_ASSIGNMENT, IN_MESSAGE},
    {"&&' within", TRY_FOUND_AND_IN_OR, IN_MESSAGE},
    {"&&\xE2\x80\x99 within", TRY_FOUND_AND_IN_OR, IN_MESSAGE}, /* with a curly quote */
    {": runtime error: ", TRY_FOUND_UNDEFINED, IN_MESSAGE},
    {"Error: attempt to ", TRY_FOUND_NO_SUCH_ITEM, FIRST_FRAME},
    {"Assertion '", TRY_FOUND_NO_SUCH_ITEM, FIRST_FRAME},
    /* AddressSanitizer */
    {"-buffer-", TRY_FOUND_BAD_INDEX, FIRST_FRAME},
    {"Sanitizer: stack-overflow", TRY_FOUND_FULL_STACK, FIRST_FRAME},
    {"Sanitizer: requested allocation", TRY_FOUND_HUGE_ALLOCATION, FIRST_FRAME},
    {"Sanitizer: UNKNOWN SIGNAL", TRY_FOUND_STOPPED, FIRST_FRAME},
    {" on unknown address", TRY_FOUND_CRASH, FIRST_FRAME},
    {"ERROR: AddressSanitizer: ", TRY_FOUND_BAD_MEMORY, FIRST_FRAME},
    /* Java */
    {"java.lang.StackOverflowError", TRY_FOUND_FULL_STACK, FIRST_FRAME},
    {"Exception in thread \"", TRY_FOUND_CRASH, FIRST_FRAME},
    /* Python; up to 3.10, it dies when its stack is full */
    {"Fatal Python error: Segmentation fault", TRY_FOUND_FULL_STACK, FIRST_FRAME},
    {"Traceback (most recent call last)", TRY_FOUND_CRASH, LAST_FRAME},
    /* watch.py and TryWatch.java */
    {"most recent call first", TRY_FOUND_STOPPED, FIRST_FRAME},
};

int try_line_named(text_span message, const char *copy_name) {
    const char *const name = text_find(message, copy_name);
    if (!name)
        return 0;
    /* The number follows as in solution.c:7, or as in "solution.py", line 7. */
    const text_span rest = {name + strlen(copy_name), message.end};
    const char *const python_words = "\", line ";
    const bool is_python = text_starts_with(rest, python_words);
    const char *const number = is_python ? rest.start + strlen(python_words) : text_skip(rest, ":");
    return number < message.end ? (int)strtol(number, NULL, 10) : 0;
}

static bool is_indented(text_span line) {
    return line.start < line.end && text_is_blank(*line.start);
}

/* Takes lines off `frames`, up to the next frame in the user's file. Returns its line, or 0. */
static int take_frame(text_span *frames, const char *copy_name) {
    while (frames->start < frames->end) {
        const text_span frame = text_take_line(frames);
        const int line = is_indented(frame) ? try_line_named(frame, copy_name) : 0;
        if (line > 0)
            return line;
    }
    return 0;
}

static int last_frame(text_span frames, const char *copy_name) {
    int last = 0;
    for (int line; (line = take_frame(&frames, copy_name)) > 0;)
        last = line;
    return last;
}

/* In endless recursion, the stack may run out inside some other function that it calls. The
 * recursive call is the first line that is in the frames twice. Returns 0 if none is. */
static int repeated_frame(text_span frames, const char *copy_name) {
    for (int line; (line = take_frame(&frames, copy_name)) > 0;) {
        text_span later = frames;
        for (int other; (other = take_frame(&later, copy_name)) > 0;)
            if (other == line)
                return line;
    }
    return 0;
}

static bool has_message(text_span messages, const char *words) {
    while (messages.start < messages.end) {
        const text_span line = text_take_line(&messages);
        if (!is_indented(line) && text_find(line, words))
            return true;
    }
    return false;
}

static const known_message *look_up(text_span message) {
    if (is_indented(message))
        return NULL;
    for (size_t i = 0; i < sizeof known_messages / sizeof *known_messages; i++)
        if (text_find(message, known_messages[i].words))
            return &known_messages[i];
    return NULL;
}

static int line_at(line_place place, text_span message, text_span frames, const char *copy_name) {
    if (place == IN_MESSAGE)
        return try_line_named(message, copy_name);
    if (place == FIRST_FRAME)
        return take_frame(&frames, copy_name);
    return last_frame(frames, copy_name);
}

/* `frames` is all that follows the message. */
static try_finding read_finding(const known_message *known, text_span message, text_span frames,
                                const char *copy_name) {
    try_finding found = {.kind = known->kind};
    /* Python names its error only after the frames. */
    if (known->place == LAST_FRAME && has_message(frames, "RecursionError: "))
        found.kind = TRY_FOUND_FULL_STACK;

    if (found.kind == TRY_FOUND_FULL_STACK)
        found.line = repeated_frame(frames, copy_name);
    if (found.line == 0)
        found.line = line_at(known->place, message, frames, copy_name);

    if (found.kind == TRY_FOUND_UNDEFINED) { /* the rest of the message is the detail */
        const char *const detail = text_find(message, known->words) + strlen(known->words);
        (void)snprintf(found.detail, sizeof found.detail, "%.*s", (int)(message.end - detail),
                       detail);
    }
    return found;
}

static try_finding *slot_for(try_finding_kind kind, try_trace *trace) {
    if (kind == TRY_FOUND_ASSIGNMENT || kind == TRY_FOUND_AND_IN_OR)
        return &trace->warning;
    const bool is_an_end = kind == TRY_FOUND_FULL_STACK || kind == TRY_FOUND_HUGE_ALLOCATION ||
                           kind == TRY_FOUND_CRASH || kind == TRY_FOUND_STOPPED;
    return is_an_end ? &trace->end : &trace->fault;
}

static bool says_out_of_memory(text_span messages) {
    if (has_message(messages, "std::bad_alloc")) /* C++ */
        return true;
    if (has_message(messages, "MemoryError")) /* Python; and Java, in OutOfMemoryError */
        return true;
    /* Python says this when endless recursion has taken all the memory. */
    return has_message(messages, "without exception set");
}

try_trace try_read_trace(text_span messages, const char *copy_name) {
    try_trace trace = {.is_out_of_memory = says_out_of_memory(messages),
                       .lacks_module = has_message(messages, "No module named ")};
    if (!text_find(messages, copy_name))
        return trace;
    while (messages.start < messages.end) {
        const text_span message = text_take_line(&messages);
        const known_message *const known = look_up(message);
        if (!known)
            continue;
        try_finding *const slot = slot_for(known->kind, &trace);
        if (slot->line == 0)
            *slot = read_finding(known, message, messages, copy_name);
    }
    return trace;
}
