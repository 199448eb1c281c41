/* Prepares a solution that is a command, and keeps the list of reminders. A source file needs far
 * more preparing, which is done in source/. */
#include "try/solution.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

try_limits try_limits_of(int cpu_seconds) {
    /* On a busy machine, a run gets only part of a CPU. */
    return (try_limits){.cpu_seconds = cpu_seconds, .clock_seconds = 2.0 * cpu_seconds + 2};
}

try_solution try_solution_of_command(const char *command, const char *judge, int seconds) {
    try_solution solution = {.judge = judge};
    text_print(&solution.command, "%s", command);
    solution.limits = try_limits_of(seconds > 0 ? seconds : TRY_DEFAULT_SECONDS);
    return solution;
}

void try_free_solution(try_solution *solution) {
    text_free(&solution->command);
    text_free(&solution->watch_command);
    grid_buffer_free(&solution->respellings.room);
}

void try_add_respelling(try_respellings *list, const char *ours, text_span theirs) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].ours, ours) == 0)
            return;
    list->items = text_need(grid_buffer_reserve(&list->room, list->count + 1, sizeof *list->items));
    try_respelling *const added = &list->items[list->count++];
    (void)snprintf(added->ours, sizeof added->ours, "%s", ours);
    (void)snprintf(added->theirs, sizeof added->theirs, "%.*s", (int)text_length(theirs),
                   theirs.start);
}

void try_undo_respellings(const try_respellings *list, text_buffer *text) {
    for (size_t i = list->count; i > 0; i--)
        if (strstr(text_string(text), list->items[i - 1].ours)) /* far quicker than a copy */
            text_replace(text, list->items[i - 1].ours, list->items[i - 1].theirs);
}

void try_add_reminder(try_reminders *reminders, int line, const char *format, ...) {
    if (reminders->count == TRY_REMINDERS_MAX) {
        reminders->left_out++;
        return;
    }
    /* Move the reminders on later lines up by one, to make a place for this reminder. */
    size_t place = reminders->count++;
    for (; place > 0 && reminders->items[place - 1].line > line; place--)
        reminders->items[place] = reminders->items[place - 1];
    try_reminder *const reminder = &reminders->items[place];
    reminder->line = line;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reminder->words, sizeof reminder->words, format, arguments);
    va_end(arguments);
}
