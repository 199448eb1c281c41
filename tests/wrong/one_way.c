/* A solution to SWEA 1953 with a common mistake, for the README's example of --try. */
#include <stdio.h>
#include <string.h>

static const int opens[8] = {0, 15, 5, 10, 3, 6, 12, 9}; /* a bit each for N, E, S and W */
static const int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
static int pipes[50][50], hour[50][50], queue[2500];

static int next(void) {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

static int count_cells(void) {
    const int rows = next(), cols = next(), row = next(), col = next(), hours = next();
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            pipes[r][c] = next();
    memset(hour, 0, sizeof hour);
    int tail = 0;
    hour[row][col] = 1;
    queue[tail++] = row * 50 + col;
    for (int head = 0; head < tail; head++) {
        const int y = queue[head] / 50, x = queue[head] % 50;
        for (int side = 0; side < 4 && hour[y][x] < hours; side++) {
            const int r = y + down[side], c = x + across[side];
            if (r < 0 || r >= rows || c < 0 || c >= cols || hour[r][c] != 0)
                continue;
            if ((opens[pipes[y][x]] >> side & 1) && pipes[r][c] != 0) {
                hour[r][c] = hour[y][x] + 1;
                queue[tail++] = r * 50 + c;
            }
        }
    }
    return tail;
}

int main(void) {
    (void)freopen("input.txt", "r", stdin);
    const int cases = next();
    for (int number = 1; number <= cases; number++)
        printf("#%d %d\n", number, count_cells());
    return 0;
}
