/* Serves a solution that opens files. */
#include "try/source/calls.h"
#include "try/source/source.h"

enum { PROGRAM_MAX = 1 << 26 };

try_work_files source_use_work_files(const source_file *file, text_buffer *code) {
    const source_kind kind = file->language->kind;
    const source_syntax syntax = {kind == SOURCE_PYTHON ? "#" : "//", kind != SOURCE_PYTHON,
                                  kind <= SOURCE_CPP};
    source_call_finder *const call_at = kind == SOURCE_PYTHON ? source_python_call_at
                                        : kind == SOURCE_JAVA ? source_java_call_at
                                                              : source_c_call_at;
    source_code scanned = source_scan(text_string(code), &syntax);
    try_work_files files = {0};
    const text_buffer changed = source_redirect_files(&scanned, call_at, &files);
    source_free_code(&scanned);
    text_free(code);
    *code = changed;
    return files;
}

void source_note_files(const source_file *file, const try_work_files *files, text_buffer *notes) {
    const bool is_c = file->language->kind <= SOURCE_CPP;
    text_buffer program =
        try_folder_read(is_c ? SOURCE_PROGRAM : file->language->copy, PROGRAM_MAX);
    for (const try_work_file *at = files->items; at < files->items + files->count; at++) {
        if (!text_find(text_whole(&program), at->name)) /* it was compiled out */
            continue;
        if (at->use == TRY_READS)
            source_note(file, at->line, notes, "read standard input; the judge has no such file");
        if (at->use == TRY_REPLACES_STDOUT)
            source_note(file, at->line, notes, "print to standard output; the judge reads no file");
    }
    text_free(&program);
}
