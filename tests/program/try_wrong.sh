# shellcheck shell=sh
# --try passes the right solvers, and finds a true failing input for every fault in tests/wrong.
. "$(dirname "$0")/trying"

# is_true FAULT    saved.in is a judge's input, saved.out its answer, and the solver fails it
is_true() {
    awk -v program="$program" -f "$top/tests/program/judge_limits.awk" saved.in ||
        fail "$1: outside the judge's limits"
    "naive_$program" <saved.in | cmp -s - saved.out || fail "$1: the saved answer is wrong"
    if [ "$1" = slow_on_ties ]; then # how slow depends on the machine, but this case is the cause
        grep -Eq '^50 50 [123][0-9] [123][0-9] 20$' saved.in || fail "$1: no hard case is saved"
        return
    fi
    # shellcheck disable=SC3045 # every shell that --try works with has ulimit -t
    (ulimit -t 1 && exec "wrong_$program" "$1") <saved.in >theirs 2>/dev/null &&
        cmp -s theirs saved.out && fail "$1: the saved input passes"
}

# finds FAULT
finds() {
    case $1 in
    tie_*) tries 0 'right: *not ours*' "wrong_$program $1" && return ;;
    *off_the_maze | edges_wrap | stops_at_an_edge) code=0 report='right: 440 of 440 *note: *9 x 9*saved*' ;;
    indent_* | wrap* | *_not_wrapped) code=2 report='right but for white space: *' ;;
    dfs_all_paths | slow_*) code=1 report='too slow: *limit of 1 second *every path*gentler*' ;;
    names | digit_is_no_name) code=1 report='wrong answer: *name matters*' ;;
    crash_* | queue_of_* | route_of_*) code=1 report='crash: *outside an array*SIGABRT*' ;;
    stale_* | *untidy | *left_over | *keeps*) code=1 report='wrong answer: *is left over between*' ;;
    *) code=1 report='[cw]r[ao][sn]*saved with its answer*' ;;
    esac
    tries "$code" "$report" "wrong_$program $1" --seconds 1
    is_true "$1"
    # Only a failure that is excused may leave the grid.
    echo '(0,0)' | "$program" --check saved.in - 2>&1 | grep -q '9 x 9' && [ "$code" != 0 ] &&
        fail "$1: the saved input leaves the grid"
}

# aside FAULT    the same in the background, with folders of its own
aside() {
    mkdir "$1" && cd "$1" && mkdir here it && TMPDIR=$PWD/it && finds "$1"
}

for program in fugitive dmaze; do
    [ $program = fugitive ] && count=550 || count=510
    tries 0 "right: $count of $count *no promise*" "naive_$program"
    [ ! -e saved.in ] || fail 'a right solver had a case saved'

    for fault in $(faults_of $program); do
        case $fault in
        route_of_205 | wide_queue) ;; # larger sizes of each follow
        stale_s* | crash_* | side_loop | off_* | wrap_2* | tie_* | names) finds "$fault" ;;
        # These are shrunk until the time for that is up, so they may as well share it.
        queue_of_* | ring_of_* | route_of_* | wide_frontier | count_in_a_byte | only_80_*) ! whole || large="${large-} $program:$fault" ;;
        *) ! whole || finds "$fault" ;;
        esac
    done
done
for pair in ${large-}; do
    program=${pair%:*}
    aside "${pair#*:}" &
done
wait

# Typical slips come down to almost nothing.
small() {
    tries 1 'wrong answer: cut down from *expected *@ *' "wrong_$program $1"
    [ "$(size_of_saved)" -le "$2" ] || fail "$1 is not small: $(cat saved.in)"
}
program=fugitive
small one_way 2
small manhole_counts 1
small negative_index_wraps 2
program=dmaze
small cross_own_path 5
small two_arrows 3
grep -q '^Maze$' saved.in || fail 'the name is not plain'
! grep -q 'name matters' out || fail 'the name is blamed'
tries 1 'wrong answer: *CrossesInAllHeadings*is right, but the name*name matters*' 'wrong_dmaze name_of_19'
