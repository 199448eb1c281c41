/* A typical solution with one mistake switched on:  wrong_fugitive [FAULT | join FROM SIDE TO] */
#include "../naive/fugitive.h"
#include "fault.h"

typedef struct {
    int row, col, hour;
} visit;

static int joins[8][4][8];
static bool seen[SIDE + 1][SIDE + 1];
static visit queue[SIDE * SIDE];
static int head, tail;

static int inside(int row, int col) {
    if (FAULT("row_col_swap") && (row >= cols || col >= rows))
        return 0;
    if ((FAULT("no_top_edge") && row == 0) || (FAULT("no_bottom_edge") && row == rows - 1) ||
        (FAULT("no_left_edge") && col == 0) || (FAULT("no_right_edge") && col == cols - 1))
        return 0;
    if ((FAULT("only_49_rows") && row == 49) || (FAULT("only_49_columns") && col == 49))
        return 0;
    if (FAULT("crash_past_the_last_row") && row >= 0) /* it looks at the cell before the bounds */
        checked(row, rows);
    return row >= 0 && col >= 0 && row < rows + FAULT("stale_row") &&
           col < cols + FAULT("stale_column");
}

static int can_step(visit from, int side, visit *to) {
    *to = (visit){from.row + row_step[side], from.col + col_step[side], from.hour + 1};
    if (FAULT("negative_index_wraps"))
        to->col += to->col < 0 ? cols : 0;
    if ((FAULT("rows_run_together") && to->col == cols) || (FAULT("row_wrap_50") && to->col == 50))
        *to = (visit){to->row + 1, 0, to->hour};
    if (!inside(to->row, to->col))
        return 0;
    const int shape = FAULT("manhole_is_a_cross") && from.hour == 1 ? 1 : map[from.row][from.col];
    if (FAULT("one_way"))
        return opens[shape][side] && map[to->row][to->col];
    return joins[shape][side][map[to->row][to->col]];
}

static int depth_first(visit at) {
    int count = 1;
    visit next;
    seen[at.row][at.col] = 1;
    for (int side = 0; side < 4 && at.hour < hours; side++)
        if (can_step(at, side, &next) && !seen[next.row][next.col])
            count += depth_first(next);
    if (FAULT("dfs_all_paths"))
        seen[at.row][at.col] = 0;
    return count;
}

static visit *slot(int index) {
    if (FAULT("wide_frontier") || FAULT("ring_of_256"))
        return &queue[index % (FAULT("ring_of_256") ? 256 : 200)];
    return &queue[checked(index, FAULT("queue_of_700") ? 700 : SIDE * SIDE)];
}

static int breadth_first(visit start) {
    int count = 1;
    if (!FAULT("queue_left_over"))
        head = tail = 0;
    *slot(tail++) = start;
    seen[start.row][start.col] = 1;
    for (visit next; head < tail; head++) {
        const visit at = *slot(head);
        seen[at.row][at.col] = 1;
        if (FAULT("count_on_pop_break") && at.hour == hours)
            return head + 1;
        if (at.hour >= hours && !FAULT("ignores_hours") && !(FAULT("l_equals_1") && hours == 1))
            break;
        for (int side = 0; side < 4; side++) {
            if (!can_step(at, side, &next) || seen[next.row][next.col])
                continue;
            seen[next.row][next.col] = !FAULT("mark_on_pop");
            *slot(tail++) = next;
            count++;
        }
    }
    return count;
}

/* Right, but it spreads again from every cell that it reaches no later than before. */
static void spread_again(visit at, int arrival[][SIDE]) {
    visit next;
    arrival[at.row][at.col] = at.hour;
    for (int side = 0; side < 4 && at.hour < hours; side++)
        if (can_step(at, side, &next) &&
            (!arrival[next.row][next.col] || arrival[next.row][next.col] >= next.hour))
            spread_again(next, arrival);
}

static int solve(void) {
    const visit start = {start_row, start_col, !FAULT("manhole_is_hour_1")};
    static int previous = 1;
    static int previous_hours;
    const bool tidies = !FAULT("stale_seen") &&
                        !(FAULT("l_equals_1_is_untidy") && previous_hours == 1) &&
                        !(FAULT("l_equals_2_is_untidy") && previous_hours == 2);
    for (int row = 0; row <= rows && tidies; row++)
        memset(seen[row], 0, (size_t)cols + 1);
    previous_hours = hours;
    if (FAULT("l_equals_1_keeps_the_answer") && hours == 1)
        return previous;
    if (FAULT("dfs_all_paths")) /* right, but only after trying every path */
        depth_first(start);
    if (FAULT("slow_on_ties"))
        spread_again(start, (int[SIDE][SIDE]){{0}});
    const int count = FAULT("dfs_marks_cells") ? depth_first(start) : breadth_first(start);
    previous = count;
    if ((FAULT("manhole_counts") && count == 1) || (FAULT("l_equals_2") && hours == 2))
        return count - 1;
    return FAULT("count_in_a_byte") ? count % 256 : count;
}

int main(int argc, char **argv) {
    for (int i = 0; i < 8 * 4 * 8; i++)
        joins[i / 32][i / 8 % 4][i % 8] = opens[i / 32][i / 8 % 4] && opens[i % 8][(i / 8 % 4) ^ 1];
    if (argc == 5)
        joins[atoi(argv[2])][atoi(argv[3])][atoi(argv[4])] ^= 1;
    chosen_fault = argc == 2 ? argv[1] : "";
    const int count = read_number();
    for (int number = 1; number <= count; number++) {
        read_case();
        printf("#%d %d\n", number, solve());
    }
    return 0;
}
