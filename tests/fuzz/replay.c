/* Stands in for libFuzzer: runs a target once on each file named. */
#include "fuzz.h"

int main(int argc, char **argv) {
    static uint8_t data[FUZZ_INPUT_MAX];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return 1;
        printf("%s\n", argv[i]);
        LLVMFuzzerTestOneInput(data, fread(data, 1, sizeof data, file));
        if (ferror(file) | fclose(file))
            return 1;
    }
    return argc < 2;
}
