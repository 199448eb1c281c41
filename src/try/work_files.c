/* Each call that opens a file has a work file of its own. They are laid out afresh for every run,
 * so that no run sees what an earlier one wrote. */
#include "try/work_files.h"

#include "judge/problem.h"
#include "try/system/folder.h"

#include <stdio.h>
#include <string.h>

const char *try_add_work_file(try_work_files *files, try_work_file file) {
    const size_t index = files->count++;
    files->items = text_need(grid_buffer_reserve(&files->room, files->count, sizeof file));
    (void)sprintf(file.name, "try-file-%lu.txt", (unsigned long)files->count);
    files->items[index] = file;
    return files->items[index].name;
}

void try_fill_work_files(const try_work_files *files, text_span input) {
    for (size_t i = 0; i < files->count; i++) {
        const try_work_file *const file = &files->items[i];
        try_folder_remove(file->name);
        if (file->use == TRY_READS || file->use == TRY_MAY_READ)
            try_folder_write(file->name, input);
    }
}

/* If the call that opens a file never ran, there is no such file. Then this adds nothing. */
static void read_if_there(const char *name, size_t most, text_buffer *text) {
    char path[TRY_PATH_SIZE];
    (void)try_read_file(try_folder_path(path, name), most, text);
}

void try_read_work_files(const try_work_files *files, try_use use, size_t most, text_buffer *text) {
    for (size_t i = 0; i < files->count; i++)
        if (files->items[i].use == use && text->length < most)
            read_if_there(files->items[i].name, most - text->length, text);
}

/* The first written file that has a line of this likeness, or NULL. */
static const try_work_file *find_file_with(const try_work_files *files, problem_likeness likeness,
                                           size_t most) {
    const try_work_file *found = NULL;
    for (size_t i = 0; i < files->count && !found; i++) {
        if (files->items[i].use != TRY_WRITES)
            continue;
        text_buffer text = {0};
        read_if_there(files->items[i].name, most, &text);
        text_replace(&text, "\r\n", "\n");
        for (text_span rest = text_whole(&text); rest.start < rest.end; text_take_line(&rest))
            if (problem_first_line(rest).likeness == likeness)
                found = &files->items[i];
        text_free(&text);
    }
    return found;
}

const try_work_file *try_find_answer_file(const try_work_files *files, bool has_finished,
                                          size_t most) {
    const try_work_file *const found = find_file_with(files, PROBLEM_RESULT, most);
    if (found || !has_finished)
        return found;
    return find_file_with(files, PROBLEM_MAYBE_RESULT, most);
}

static void add_if_full(const char *name, size_t cap, text_buffer *names) {
    text_buffer text = {0};
    read_if_there(name, cap, &text);
    if (text.length == cap && !strstr(text_string(names), name))
        text_print(names, "%s ", name);
    text_free(&text);
}

bool try_add_full_files(const try_work_files *files, size_t cap, text_buffer *names) {
    const size_t length_before = names->length;
    add_if_full(".stderr", cap, names);
    for (size_t i = 0; i < files->count; i++)
        if (files->items[i].use != TRY_READS && files->items[i].use != TRY_REPLACES_STDOUT)
            add_if_full(files->items[i].name, cap, names);
    return names->length > length_before;
}
