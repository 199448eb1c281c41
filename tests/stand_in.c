/* Stands in for a compiler where there is none. If its first argument can be read, it copies the
 * program STAND_IN_FOR, from the environment, to the name after -o. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int copy(const char *from, const char *to) {
    static char bytes[1 << 22];
    FILE *in = fopen(from, "rb");
    const size_t size = in ? fread(bytes, 1, sizeof bytes, in) : 0;
    FILE *out = in && fclose(in) == 0 && to ? fopen(to, "wb") : NULL;
    const size_t written = out ? fwrite(bytes, 1, size, out) : size;
    return size == 0 || written != size || (to && (!out || fclose(out) != 0));
}

int main(int argc, char **argv) {
    const char *program = getenv("STAND_IN_FOR");
    for (int i = 2; program && i + 1 < argc; i++)
        if (strcmp(argv[i], "-o") == 0)
            return copy(argv[1], NULL) || copy(program, argv[i + 1]);
    return EXIT_FAILURE;
}
