/* Seeded random inputs that owe nothing to src/:  random_cases PROGRAM SEED COUNT LEAST MOST
 * Each side is from LEAST to MOST. When the two are equal, every case is as hard as it gets:
 * well connected and, past the judge's size, searched whole. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t seed;

static int between(int low, int high) {
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int)(seed >> 33) % (high - low + 1);
}

static void print_map(int least, int most) {
    const int rows = between(least, most);
    const int cols = between(least, most);
    const int crosses = least == most ? 75 : between(0, 90);
    const int row = between(0, rows - 1);
    const int col = between(0, cols - 1);
    const int hours = least < most ? between(1, 45) : most > 50 ? most * most : 20;
    printf("%d %d %d %d %d\n", rows, cols, row, col, hours);
    for (int i = 0; i < rows * cols; i++) {
        const int is_cross = between(0, 99) < crosses || (least == most && i == row * cols + col);
        putchar(is_cross ? '1' : '0' + between(0, 7));
        putchar((i + 1) % cols ? ' ' : '\n');
    }
}

static void print_maze(int least, int most) {
    static const char *const orders[] = {"LFR", "LRF", "FLR", "FRL", "RLF", "RFL"};
    const int side = between(least, most);
    const int signed_in_100 = least == most ? 90 : between(30, 100);
    int ends[4]; /* on a small maze, often one point */
    for (int i = 0; i < 4; i++)
        ends[i] = between(1, side);
    if (least == most && most > 9)
        ends[2] = side + 2;
    printf("Maze%d\n%d %d %c %d %d\n", side, ends[0], ends[1], "NESW"[between(0, 3)], ends[2],
           ends[3]);
    for (int i = 0; i < side * side; i++) {
        printf("%d %d", i / side + 1, i % side + 1);
        for (int heading = 0; heading < 4; heading++) {
            const int arrows = between(1, 3);
            if (between(0, 99) < signed_in_100)
                printf(" %c%.*s", "NESW"[heading], arrows, orders[between(0, 5)]);
        }
        printf(" *\n");
    }
    printf("0\n");
}

int main(int argc, char **argv) {
    if (argc != 6)
        return EXIT_FAILURE;
    const int mazes = strcmp(argv[1], "dmaze") == 0;
    const int count = atoi(argv[3]);
    seed = (uint64_t)atoi(argv[2]);
    if (!mazes)
        printf("%d\n", count);
    for (int i = 0; i < count; i++)
        (mazes ? print_maze : print_map)(atoi(argv[4]), atoi(argv[5]));
    if (mazes)
        printf("END\n");
    return 0;
}
