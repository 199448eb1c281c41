#include "try/system.h"

#include "judge/problem.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool try_read_file(const char *path, size_t most, text_buffer *text) {
    char block[BUFSIZ];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    for (size_t count = 1; count > 0; most -= count) {
        count = fread(block, 1, most < sizeof block ? most : sizeof block, file);
        text_append(text, (text_span){block, block + count});
    }
    const bool is_read = !ferror(file);
    return fclose(file) == 0 && is_read;
}

bool try_write_file(const char *path, text_span text) {
    FILE *file = fopen(path, "wb");
    const bool is_whole =
        file && fwrite(text.start, 1, text_length(text), file) == text_length(text);
    return file && fclose(file) == 0 && is_whole;
}

typedef enum { ABSENT, SAME, OTHER } presence;

static presence compare_file(const char *path, text_span text) {
    text_buffer found = {0};
    const bool exists = try_read_file(path, text_length(text) + 1, &found);
    const bool is_same = text_order(text_whole(&found), text) == 0;
    text_free(&found);
    return !exists ? ABSENT : is_same ? SAME : OTHER;
}

/* FNV-1a */
static uint32_t hash_of(uint32_t hash, text_span text) {
    for (; text.start < text.end; text.start++)
        hash = (hash ^ (unsigned char)*text.start) * UINT32_C(16777619);
    return hash;
}

bool try_save(text_span input, text_span answers, char name[TRY_NAME_SIZE]) {
    const text_span texts[2] = {input, answers};
    char names[2][TRY_NAME_SIZE];
    presence found[2] = {OTHER, OTHER};
    /* The name follows from the content. If it is taken, as by an edited copy, use the next. */
    for (uint32_t hash = hash_of(hash_of(1, input), answers) >> 8;
         found[0] == OTHER || found[1] == OTHER; hash++) {
        for (int i = 0; i < 2; i++) {
            (void)sprintf(names[i], "%s-fail-%06" PRIx32 ".%s", problem.program, hash,
                          i ? "out" : "in");
            found[i] = compare_file(names[i], texts[i]);
        }
    }
    int done = 0;
    while (done < 2 && (found[done] == SAME || try_write_file(names[done], texts[done])))
        done++;
    (void)snprintf(name, TRY_NAME_SIZE, "%s", done == 2 ? names[0] : strerror(errno));
    for (int i = 0; done < 2 && i <= done; i++) /* half a pair is of no use */
        if (found[i] == ABSENT && compare_file(names[i], texts[i]) != ABSENT)
            (void)remove(names[i]);
    return done == 2;
}
