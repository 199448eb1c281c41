/* A typical solution with one mistake switched on:  wrong_dmaze [FAULT] */
#include "../naive/dmaze.h"
#include "fault.h"

enum { STATES = (SIDE + 2) * (SIDE + 2) * 4 };

static bool seen[SIDE + 2][SIDE + 2][4];
static state parents[SIDE + 2][SIDE + 2][4];
static state queue[STATES + 4];
static state route[STATES + 2];
static int head, tail;

static int outside(state at) {
    return at.row < 1 || at.col < 1 || at.row > SIDE || at.col > SIDE;
}

/* The arrays have a border, except in a solution that trusts every move to stay on the grid. */
static bool *marks_at(state at, bool is_first_step) {
    if (is_first_step ? FAULT("first_step_off_the_maze") : FAULT("off_the_maze"))
        return seen[1 + checked(at.row - 1, SIDE)][1 + checked(at.col - 1, SIDE)];
    return seen[at.row][at.col];
}

static state *slot(int index) {
    return &queue[FAULT("wide_queue") ? index % 50 : FAULT("ring_of_100") ? index % 100 : index];
}

static void visit(state at, state parent) {
    if (FAULT("entrance_is_goal_west") && same_point(at, goal))
        at.heading = entrance.heading; /* one slot for the goal, whichever way it is entered */
    if (FAULT("edges_wrap"))
        at = (state){(at.row + SIDE - 1) % SIDE + 1, (at.col + SIDE - 1) % SIDE + 1, at.heading};
    bool *marks = marks_at(at, parent.row == 0);
    bool *mark = &marks[FAULT("cross_own_path") ? 0 : at.heading];
    if (FAULT("three_visits_a_point") && marks[0] + marks[1] + marks[2] + marks[3] == 3)
        return;
    if (*mark || (FAULT("entrance_is_closed") && same_point(at, entrance) && !same_point(at, goal)))
        return;
    *mark = !(FAULT("side_loop") && parent.row == 0);
    parents[at.row][at.col][at.heading] = parent;
    *slot(checked(tail++, FAULT("queue_of_256") ? 256 : STATES)) = at;
}

static const char *arrows_at(state at) {
    const char *arrows = signs[at.row][at.col][at.heading];
    return FAULT("no_sign_means_ahead") && !*arrows && !outside(at) ? "F" : arrows;
}

static void expand(state at) {
    const char *arrows = arrows_at(at);
    if (FAULT("tie_follows_sign_order")) {
        for (const char *turn = "LFR"; *turn; turn++)
            if (strchr(arrows, *turn))
                visit(after(at, *turn), at);
    } else {
        for (int i = 0; arrows[i] && !(FAULT("two_arrows") && i == 2); i++) {
            const state next = after(at, arrows[i]);
            if ((FAULT("stops_at_an_edge") && outside(next)) ||
                (FAULT("stops_at_a_seen_state") && seen[next.row][next.col][next.heading]))
                break;
            visit(next, at);
        }
    }
}

/* Fills in the route backward and returns its length. */
static int search(void) {
    const state nowhere = {0, 0, 0};
    int length = 0;
    head = tail = 0;
    memset(seen, 0, sizeof seen);
    seen[entrance.row][entrance.col][entrance.heading] = FAULT("entrance_state_is_seen");
    const bool start_has_a_slot = FAULT("entrance_is_goal_west");
    parents[entrance.row][entrance.col][entrance.heading] = nowhere;
    visit(after(entrance, 'F'), start_has_a_slot ? entrance : nowhere);
    for (const char *turn = arrows_at(entrance); FAULT("forced_first_step") && *turn; turn++)
        visit(after(entrance, *turn), nowhere);
    while (head < tail && length == 0) {
        state at = FAULT("depth_first") ? queue[--tail] : *slot(head++);
        if (!same_point(at, goal) || (FAULT("one_step") && head == 1) ||
            (FAULT("goal_needs_a_sign") && !*arrows_at(at))) {
            expand(at);
            continue;
        }
        const int room = FAULT("route_of_128")   ? 128
                         : FAULT("route_of_205") ? 200
                         : FAULT("route_of_286") ? 286
                                                 : STATES + 2;
        for (; at.row > 0; at = parents[at.row][at.col][at.heading])
            route[checked(length++, room)] = at;
        if (!start_has_a_slot)
            route[checked(length++, room)] = entrance;
    }
    return length;
}

static void print_route(int length) {
    const char *indent = FAULT("indent_and_wording") ? " " : "  ";
    for (int i = 0; i < length; i++) {
        const int wraps = i % 10 == 0 && i > 0 && !(FAULT("wraps_once") && i > 10) &&
                          !(FAULT("last_point_not_wrapped") && i == length - 1);
        printf("%s%s(%d,%d)", wraps ? "\n" : "", wraps || i == 0 ? indent : " ",
               route[length - 1 - i].row, route[length - 1 - i].col);
    }
    if (length == 0 && !FAULT("no_route_prints_nothing"))
        printf("%sNo solution possible", indent);
    printf((FAULT("wrap_10_11") && length == 10) || (FAULT("wrap_20") && length == 20) ? "\n\n"
                                                                                       : "\n");
}

static int is_last(const char *name) {
    return strncmp(name, "END", FAULT("names") ? 3 : 4) == 0 ||
           (FAULT("digit_is_no_name") && name[0] <= '9');
}

static void solve(void) {
    const bool untidy = FAULT("stale_signs") ||
                        (FAULT("one_step_is_untidy") && same_point(after(entrance, 'F'), goal));
    for (int row = 1; row <= SIDE - FAULT("stale_last_row") && !untidy; row++)
        memset(signs[row], 0, sizeof signs[0][0] * (FAULT("stale_last_column") ? SIDE : SIDE + 1));
    read_ends();
    if (FAULT("needs_an_intersection")) /* do ... while: the closing 0 is read as a row */
        read_intersection(read_row());
    if (read_signs() > 80 && FAULT("only_80_intersections"))
        memset(signs[SIDE][SIDE], 0, sizeof signs[0][0]);
    const bool loop = same_point(entrance, goal);
    route[0] = entrance;
    print_route(FAULT("entrance_is_goal") && loop ? 1 : search());
}

int main(int argc, char **argv) {
    char name[32];
    chosen_fault = argc == 2 ? argv[1] : "";
    while (scanf("%31s", name) == 1 && (!is_last(name) || FAULT("text_after_end"))) {
        printf("%.*s\n", FAULT("name_of_19") ? 19 : 31, name);
        solve();
    }
    return 0;
}
