/* No queue and no parents: relax each state's distance to the goal until nothing changes, then
 * walk downhill, taking the first arrow on each sign that does so. */
#include "dmaze.h"

enum { FAR = 9999 };

static int distances[SIDE + 2][SIDE + 2][4];

static int *distance(state at) {
    return &distances[at.row][at.col][at.heading];
}

static int relax(int first_time) {
    int changed = first_time;
    for (int i = 0; i < (SIDE + 2) * (SIDE + 2) * 4; i++) {
        const state at = {i / 4 / (SIDE + 2), i / 4 % (SIDE + 2), i % 4};
        if (first_time)
            *distance(at) = same_point(at, goal) ? 0 : FAR;
        for (const char *turn = signs[at.row][at.col][at.heading]; !first_time && *turn; turn++) {
            if (*distance(after(at, *turn)) + 1 < *distance(at)) {
                *distance(at) = *distance(after(at, *turn)) + 1;
                changed = 1;
            }
        }
    }
    return changed;
}

static void print_route(state at) {
    printf("  (%d,%d)", entrance.row, entrance.col);
    for (int printed = 1;; printed++) {
        printf("%s(%d,%d)", printed % 10 ? " " : "\n  ", at.row, at.col);
        if (same_point(at, goal))
            break;
        const char *turn = signs[at.row][at.col][at.heading];
        while (*distance(after(at, *turn)) != *distance(at) - 1)
            turn++;
        at = after(at, *turn);
    }
    printf("\n");
}

int main(void) {
    char name[32];
    while (scanf("%31s", name) == 1 && strcmp(name, "END") != 0) {
        memset(signs, 0, sizeof signs);
        read_ends();
        read_signs();
        for (int first_time = 1; relax(first_time);)
            first_time = 0;
        printf("%s\n", name);
        if (*distance(after(entrance, 'F')) == FAR)
            printf("  No solution possible\n");
        else
            print_route(after(entrance, 'F'));
    }
    return 0;
}
