/* The statement, taken literally: each hour, look at every cell. No queue. */
#include "fugitive.h"

static int arrival[SIDE][SIDE];

static int can_enter(int row, int col, int hour) {
    for (int side = 0; side < 4; side++) {
        const int r = row + row_step[side];
        const int c = col + col_step[side];
        if (r >= 0 && r < rows && c >= 0 && c < cols && arrival[r][c] > 0 && arrival[r][c] < hour &&
            opens[map[row][col]][side] && opens[map[r][c]][side ^ 1])
            return 1;
    }
    return 0;
}

/* With any argument, prints each case's widest level and what one more hour would add instead. */
int main(int argc, char **argv) {
    const int count = read_number();
    (void)argv;
    for (int number = 1; number <= count; number++) {
        int total = 1;
        int widest = 1;
        int added = 0;
        read_case();
        for (int i = 0; i < rows * cols; i++)
            arrival[i / cols][i % cols] = i == start_row * cols + start_col;
        for (int hour = 2; hour <= hours + 1; hour++) {
            total += added;
            widest = added > widest ? added : widest;
            added = 0;
            for (int i = 0; i < rows * cols; i++) {
                if (!arrival[i / cols][i % cols] && can_enter(i / cols, i % cols, hour)) {
                    arrival[i / cols][i % cols] = hour;
                    added++;
                }
            }
        }
        if (argc > 1)
            printf("%d %d\n", widest, added);
        else
            printf("#%d %d\n", number, total);
    }
    return 0;
}
