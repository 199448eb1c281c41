/* Reads the helpers' log, and looks after the files that it names. */
#include "try/work_files.h"

#include "judge/problem.h"
#include "try/system/folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char log_name[] = ".files";

void try_add_work_file(try_work_files *files, const try_work_file *file) {
    files->items = text_need(grid_buffer_reserve(&files->room, files->count + 1, sizeof *file));
    files->items[files->count++] = *file;
}

void try_fill_work_files(const try_work_files *files, text_span input) {
    for (size_t i = 0; i < files->count; i++)
        try_folder_write(files->items[i].name, input);
}

void try_remove_work_files(const try_work_files *files) {
    for (size_t i = 0; i < files->count; i++)
        try_folder_remove(files->items[i].name);
}

void try_restore_paths(const try_work_files *files, text_buffer *text) {
    for (size_t i = 0; i < files->count; i++) {
        if (!strstr(text_string(text), "try-file-")) /* no work file's name is left in the text */
            break;
        text_replace(text, files->items[i].name, files->items[i].path);
    }
    try_folder_hide(text);
}

static text_buffer read_if_there(const char *name, size_t most) {
    char path[TRY_PATH_SIZE];
    text_buffer text = {0};
    (void)try_read_file(try_folder_path(path, name), most, &text);
    return text;
}

/* A solution may build a path from our folder's, or from a work file's. Neither should be shown. */
static void set_path(try_work_file *file, const char *logged, const try_work_files *earlier) {
    text_buffer whole = {0};
    text_print(&whole, "%s", logged);
    try_restore_paths(earlier, &whole);
    const char *const path = text_string(&whole);
    const size_t length = strlen(path), most = sizeof file->path - sizeof "...";
    if (length > most)
        (void)snprintf(file->path, sizeof file->path, "...%s", path + length - most);
    else
        text_put(file->path, path);
    text_free(&whole);
}

static bool is_no_such_file(int error) {
#ifdef ENOENT
    return error == ENOENT;
#else
    return error != 0;
#endif
}

static void add_from_log(try_work_files *files, const char *entry, size_t cap) {
    try_work_file file = {.name = ""};
    const int name_length = (int)strcspn(entry, " ");
    char *after_line = NULL;
    (void)snprintf(file.name, sizeof file.name, "%.*s", name_length, entry);
    file.line = (int)strtol(entry + name_length, &after_line, 10);
    if (*after_line != ' ') /* the run was stopped while the helper wrote this */
        return;
    set_path(&file, after_line + 1, files);
    char path[TRY_PATH_SIZE];
    text_buffer text = {0};
    const bool is_read = try_read_file(try_folder_path(path, file.name), cap, &text);
    file.is_vacant = is_read ? text.length == 0 : is_no_such_file(errno);
    file.size = text.length;
    text_free(&text);
    try_add_work_file(files, &file);
}

try_work_files try_take_log(size_t cap) {
    try_work_files files = {0};
    text_buffer log = read_if_there(log_name, cap);
    const text_span all = text_whole(&log);
    for (const char *entry = all.start; entry < all.end; entry += strlen(entry) + 1)
        add_from_log(&files, entry, cap);
    text_free(&log);
    try_folder_remove(log_name);
    return files;
}

static bool has_line_like(text_span text, problem_likeness likeness) {
    for (; text.start < text.end; text_take_line(&text))
        if (problem_first_line(text).likeness == likeness)
            return true;
    return false;
}

/* The first file that has a line of this likeness, and is no copy of the input; or NULL. */
static const try_work_file *find_file_with(const try_work_files *files, text_span input,
                                           problem_likeness likeness) {
    for (size_t i = 0; i < files->count; i++) {
        text_buffer text = read_if_there(files->items[i].name, files->items[i].size);
        const bool is_input = text_order(text_whole(&text), input) == 0;
        text_replace(&text, "\r\n", "\n");
        const bool is_found = !is_input && has_line_like(text_whole(&text), likeness);
        text_free(&text);
        if (is_found)
            return &files->items[i];
    }
    return NULL;
}

const try_work_file *try_find_answer_file(const try_work_files *files, text_span input,
                                          bool has_finished) {
    const try_work_file *const found = find_file_with(files, input, PROBLEM_RESULT);
    if (found || !has_finished)
        return found;
    return find_file_with(files, input, PROBLEM_MAYBE_RESULT);
}
