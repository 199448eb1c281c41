/* Reads and writes whole files, and saves a failing case under a name made from its content. */
#include "try/system/file.h"

#include "judge/problem.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool try_read_file(const char *path, size_t most, text_buffer *text) {
    char block[BUFSIZ];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t count = 0;
    do {
        count = fread(block, 1, most < sizeof block ? most : sizeof block, file);
        text_append(text, (text_span){block, block + count});
        most -= count;
    } while (count > 0);
    const bool is_read = !ferror(file);
    return fclose(file) == 0 && is_read;
}

bool try_write_file(const char *path, text_span text) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    const bool is_whole = fwrite(text.start, 1, text_length(text), file) == text_length(text);
    return fclose(file) == 0 && is_whole;
}

typedef enum { ABSENT, SAME, OTHER } presence;

static presence compare_file(const char *path, text_span text) {
    text_buffer found = {0};
    const bool exists = try_read_file(path, text_length(text) + 1, &found);
    const bool is_same = text_order(text_whole(&found), text) == 0;
    text_free(&found);
    if (!exists)
        return ABSENT;
    return is_same ? SAME : OTHER;
}

/* Writes the file, unless it is there already. One that cannot be written whole is removed. */
static bool make_sure_of(const char *path, text_span text) {
    if (compare_file(path, text) == SAME || try_write_file(path, text))
        return true;
    const int error = errno;
    if (compare_file(path, text) != ABSENT)
        (void)remove(path);
    errno = error;
    return false;
}

try_saved try_save(text_span input, text_span answers) {
    try_saved saved = {0};
    char answers_name[TRY_NAME_SIZE];
    uint32_t hash = text_hash(text_hash(1, input), answers) >> 8; /* six hex digits */
    do { /* if a file of that name holds something else, try the next number */
        (void)sprintf(saved.name, "%s-fail-%06" PRIx32 ".in", problem.program, hash);
        (void)sprintf(answers_name, "%s-fail-%06" PRIx32 ".out", problem.program, hash);
        hash++;
    } while (compare_file(saved.name, input) == OTHER ||
             compare_file(answers_name, answers) == OTHER);

    const bool is_new = compare_file(saved.name, input) == ABSENT;
    if (!make_sure_of(saved.name, input))
        return (try_saved){.error = errno};
    if (make_sure_of(answers_name, answers))
        return saved;
    const try_saved failed = {.error = errno};
    if (is_new) /* half a pair is of no use */
        (void)remove(saved.name);
    return failed;
}
