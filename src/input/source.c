#include "input/input.h"

#include <errno.h>
#include <string.h>

/* Nobody pastes more than this, so past it a stream is worth reading in blocks. */
enum { PASTE_MAX = 1 << 20 };

/* Stops after a NUL too, which is how a UTF-16LE line end finishes. fgets would hide it. */
static size_t read_line(FILE *file, unsigned char *bytes, size_t size) {
    size_t count = 0;
    int byte = 0;
    while (count < size && (byte = getc(file)) != EOF) {
        bytes[count++] = (unsigned char)byte;
        if (byte == '\n' || byte == '\r' || byte == '\0')
            break;
    }
    return count;
}

static size_t read_file(input_source *source, unsigned char *bytes, size_t size) {
    size_t count = 0;
    if (source->error || feof(source->file))
        return 0;
    errno = 0;
    if (source->seekable || source->streamed >= PASTE_MAX) {
        count = fread(bytes, 1, size, source->file);
    } else {
        count = read_line(source->file, bytes, size);
        source->streamed += count;
    }
    if (count < size && ferror(source->file))
        source->error = errno ? errno : -1; /* ISO C does not promise a reason */
    return count;
}

/* A terminal may let us seek, but only a file has a length. */
static bool has_length(input_source *source) {
    const long start = ftell(source->file);
    if (start < 0 || fseek(source->file, 0, SEEK_END) != 0)
        return false;
    const long length = ftell(source->file);
    if (fseek(source->file, start, SEEK_SET) != 0)
        source->error = errno;
    return length > start;
}

bool input_open(input_source *source, const char *path) {
    const bool is_stdin = strcmp(path, "-") == 0;
    *source = (input_source){.read = read_file, .name = is_stdin ? "<stdin>" : path};
    source->file = is_stdin ? stdin : fopen(path, "rb");
#ifdef EBADF
    if (is_stdin && ftell(stdin) < 0 && errno == EBADF) /* it has been closed */
        source->file = NULL;
#endif
    if (!source->file) {
        source->error = errno;
        return false;
    }
    source->seekable = has_length(source);
    return true;
}

void input_close(input_source *source) {
    if (source->file != stdin)
        (void)fclose(source->file); /* it was only read, so nothing can be lost */
}

static size_t read_memory(input_source *source, unsigned char *bytes, size_t size) {
    const size_t left = text_length(source->unread);
    const size_t count = left < size ? left : size;
    memcpy(bytes, source->unread.start, count);
    source->unread.start += count;
    return count;
}

input_source input_from_memory(text_span text) {
    return (input_source){
        .read = read_memory, .name = "<memory>", .seekable = true, .unread = text};
}
