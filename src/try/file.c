#include "try/file.h"

#include "try/shell.h"

const char *try_join(char path[TRY_PATH_SIZE], const char *folder, const char *name) {
    (void)snprintf(path, TRY_PATH_SIZE, "%s" TRY_SEPARATOR "%s", folder, name);
    return path;
}

static bool read_and_close(FILE *file, size_t most, text_buffer *text) {
    char block[BUFSIZ];
    for (size_t count = 1; count > 0; most -= count) {
        count = fread(block, 1, most < sizeof block ? most : sizeof block, file);
        text_append(text, (text_span){block, block + count});
    }
    const bool is_read = !ferror(file);
    return fclose(file) == 0 && is_read;
}

bool try_read_file(const char *path, size_t most, text_buffer *text) {
    FILE *file = fopen(path, "rb");
    return file && read_and_close(file, most, text);
}

long try_read_end(const char *path, size_t most, text_buffer *text) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return -1;
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    const bool is_there = fseek(file, size > (long)most ? size - (long)most : 0, SEEK_SET) == 0;
    return read_and_close(file, most, text) && is_there ? size : -1;
}

bool try_write_file(const char *path, text_span text) {
    FILE *file = fopen(path, "wb");
    const bool is_whole =
        file && fwrite(text.start, 1, text_length(text), file) == text_length(text);
    return file && fclose(file) == 0 && is_whole;
}

try_presence try_compare_file(const char *path, text_span text) {
    text_buffer found = {0};
    const bool exists = try_read_file(path, text_length(text) + 1, &found);
    const bool is_same = text_order(text_whole(&found), text) == 0;
    text_free(&found);
    return !exists ? TRY_ABSENT : is_same ? TRY_SAME : TRY_OTHER;
}
