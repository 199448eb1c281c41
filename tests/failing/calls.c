/* A name in parentheses is the real function, not the macro. */
#include "calls.h"

#include <errno.h>
#include <stdbool.h>

static long allocations, blocks, bytes_read;
static const FILE *broken;

static long setting(const char *name) {
    const char *value = getenv(name);
    return value ? atol(value) : -1;
}

static void report_leak(void) {
    if (blocks != 0)
        (void)fprintf(stderr, "leaked %ld blocks\n", blocks);
}

static bool may_allocate(const void *old) {
    if (++allocations == 1 && atexit(report_leak) != 0)
        return false;
    if (allocations == setting("FAIL_ALLOCATION")) {
        (void)remove("not-refused");
        return false;
    }
    blocks += !old;
    return true;
}

void *failing_calloc(size_t count, size_t size) {
    return may_allocate(NULL) ? (calloc)(count, size) : NULL;
}

void *failing_realloc(void *old, size_t size) {
    return may_allocate(old) ? (realloc)(old, size) : NULL;
}

void failing_free(void *old) {
    blocks -= old != NULL;
    (free)(old);
}

FILE *failing_fopen(const char *path, const char *mode) {
    errno = EIO;
    return setting("FAIL_OPEN") > 0 ? NULL : (fopen)(path, mode);
}

int failing_fseek(FILE *file, long offset, int origin) {
    errno = EIO;
    return origin == SEEK_SET && setting("FAIL_SEEK") > 0 ? -1 : (fseek)(file, offset, origin);
}

int failing_getc(FILE *file) {
    static long bad_byte;
    if (bytes_read == 0) /* asking for each byte would be slow */
        bad_byte = setting("FAIL_READ");
    if (bytes_read++ == bad_byte)
        broken = file;
    if (file != broken)
        return (getc)(file);
    errno = EIO;
    return EOF;
}

size_t failing_fread(void *bytes, size_t size, size_t count, FILE *file) {
    size_t done = 0;
    for (int byte = 0; done < size * count && (byte = failing_getc(file)) != EOF; done++)
        ((unsigned char *)bytes)[done] = (unsigned char)byte;
    return done / size;
}

int failing_ferror(FILE *file) {
    return file == broken || (ferror)(file);
}
