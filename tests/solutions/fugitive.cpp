// FIRST
#include <cstdio>
#include <cstring>

const int opens[8] = {0, 15, 5, 10, 3, 6, 12, 9};
const int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
int pipes[50][50], hour[50][50], waiting[2500];

int next() {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

int main() {
    // START
    for (int number = 1, cases = next(); number <= cases; number++) {
        const int rows = next(), cols = next(), row = next(), col = next(), hours = next();
        for (int i = 0; i < rows * cols; i++)
            pipes[i / cols][i % cols] = next();
        memset(hour, 0, sizeof hour);
        int tail = 0;
        hour[row][col] = 1;
        waiting[tail++] = row * 50 + col;
        for (int head = 0; head < tail; head++) {
            const int y = waiting[head] / 50, x = waiting[head] % 50;
            for (int side = 0; side < 4 && hour[y][x] < hours; side++) {
                const int r = y + down[side], c = x + across[side];
                if (r < 0 || r >= rows || c < 0 || c >= cols || hour[r][c])
                    continue;
                if (opens[pipes[y][x]] >> side & 1 && opens[pipes[r][c]] >> (side ^ 2) & 1) {
                    hour[r][c] = hour[y][x] + 1;
                    waiting[tail++] = r * 50 + c;
                }
            }
        }
        printf("#%d %d\n", number, tail);
    }
    return 0;
}
