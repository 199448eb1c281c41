/* Reads standard input and does nothing with it: the least that any solver can cost. */
#include <stdio.h>

int main(void) {
    static char block[1 << 16];
    while (fread(block, 1, sizeof block, stdin) > 0)
        continue;
    return ferror(stdin);
}
