# shellcheck shell=sh
# Runs someone's solution once, within limits. It starts two jobs: a timer, and a runner that
# starts the solution. Then it waits for the timer. A run ends in one of three ways:
#
#   - The solution ends. The runner writes .exit and kills the timer, which ends the wait.
#   - The timer runs out. This script kills the runner and the solution, and writes .exit.
#   - The user presses Ctrl-C. This script kills both jobs, and then itself.
#
# The solution reads .stdin in the work folder, and writes .stdout and .stderr there.
# The file .exit there says how it ended:
#
#   line    if the solution ended            if the timer ended first
#   1       its exit status                  0
#   2       a signal such as SEGV, or empty  stalled
#   3       the shell's CPU time             empty
#   4       the solution's CPU time          empty
#   5 on    "read", if note_reading says so  the percentage of a CPU that each process used
#
# Variables start with try_, so that none overwrites one in the solution's environment.
try_folder=$1
try_command=$2
try_seconds=$3 # of CPU time
try_clock=$4   # seconds on the clock
try_blocks=$5  # the most that a file may hold, in blocks of 512 bytes
try_memory=$6  # in KB; 0 leaves the system's limit
try_stack=$7   # the same
try_place=$8   # "folder" to run in the work folder, and "here" for the current one
shift 8        # the other arguments name files whose contents are to be thrown away

exec 2>/dev/null # keep this shell's own messages, such as "Killed", off the terminal

# Kills a child of ours and all that it started. Each is stopped first, so that it starts no more.
# Prints the percentage of a CPU that each has used, where ps can tell.
kill_tree() {
    kill -STOP "$1" || return
    LC_ALL=C ps -o pcpu= -p "$1"
    ps -A -o pid= -o ppid= | while read -r try_child try_parent; do
        if [ "$try_parent" = "$1" ]; then kill_tree "$try_child"; fi
    done
    kill -KILL "$1"
}

# Jobs that are started with & ignore Ctrl-C, so we must kill both. Then this shell kills itself,
# which is how --try learns that it should stop.
# shellcheck disable=SC2317 # the trap calls it
on_interrupt() {
    trap '' INT QUIT TERM HUP
    kill -KILL "$try_timer"
    kill_tree "$!" >/dev/null # $! is the newest job; try_runner may not have been set yet
    kill -KILL $$
}

# A limit that the system refuses is skipped.
# shellcheck disable=SC3045 # dash, bash and BusyBox have these limits
set_limits() {
    ulimit -c 0
    echo 0 >/proc/self/coredump_filter # WSL 2 dumps core all the same, so keep that small
    ulimit -f "$try_blocks"
    # The soft limit (-S) sends XCPU, which tells a time-out from any other death. The hard limit
    # comes a second later, and kills a solution that has ignored that.
    ulimit -t $((try_seconds + 1))
    ulimit -S -t "$try_seconds"
    if [ "$try_memory" != 0 ]; then
        ulimit -d "$try_memory"
    fi
    if [ "$try_stack" != 0 ]; then
        # macOS allows a little under 64 MB, so if that much is refused, take all that there is.
        ulimit -s "$try_stack" || ulimit -s "$(ulimit -H -s)"
    fi
}

start_solution() {
    trap - TERM HUP # the runner ignores these, but the solution should not
    set_limits 2>/dev/null
    if [ "$try_place" = folder ]; then
        cd -- "$try_folder" >/dev/null || exit 126
        export TMPDIR=.    # so that the files of a compiler that is killed go with the folder
        export LANGUAGE=en # we look for English words in the tools' messages
    fi
    exec sh -c -- "$try_command"
}

# For a command that it cannot start, sh gives status 126 or 127. In two cases it does not, so we
# give those statuses ourselves.
mend_status() {
    # Bad syntax gives 2, as may a program. "sh -n" checks only the syntax.
    if [ "$try_status" = 2 ] && ! sh -n -c -- "$try_command"; then
        try_status=127
    fi
    # The user gave a folder. Its name may happen to be a command of the shell's, as "." is.
    if [ -d "$try_command" ] && [ ! -s "$try_folder/.stdout" ]; then
        try_status=126
    fi
}

# For a source that has used a file, says whether it has read stdin too. It shares its place in that
# input with our descriptor 3, so we see whether the first line is still to come.
note_reading() {
    [ -e "$try_folder/.files" ] || return
    read -r try_first <"$try_folder/.stdin"
    read -r try_next <&3
    [ "$try_next" = "$try_first" ] || echo read
}

write_exit() {
    LC_ALL=C # or `times` may write a decimal comma
    echo "$try_status"
    try_signal=
    if [ "$try_status" -gt 128 ]; then
        try_signal=$(kill -l "$try_status") # this only gives the signal's name, if it has one
    fi
    echo "$try_signal"
    times
    note_reading
}

runner() {
    trap '' TERM HUP # if the runner died, kill_tree could not find the solution below it
    exec 3<"$try_folder/.stdin"
    (start_solution) <&3 3<&- >"$try_folder/.stdout" 2>"$try_folder/.stderr"
    try_status=$?
    mend_status
    write_exit >"$try_folder/.exit"
    # Kill the timer only while this script ($$) is alive. After that, the timer's number may belong
    # to someone else's process.
    kill -0 $$ && kill -KILL "$try_timer"
}

for try_name in "$@"; do
    ln -sf -- /dev/null "$try_folder/$try_name" || exit 1
done

try_timer=
trap on_interrupt INT QUIT TERM HUP
sleep "$try_clock" &
try_timer=$!
runner &
try_runner=$!
wait "$try_timer"
try_timer_status=$? # 0 if it has slept to the end, and not if the runner has killed it
if [ "$try_timer_status" = 0 ]; then
    try_percentages=$(kill_tree "$try_runner")
    printf '0\nstalled\n\n\n%s\n' "$try_percentages" >"$try_folder/.exit"
fi
wait
exit 0
