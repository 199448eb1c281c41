# shellcheck shell=sh
# Runs someone's solution once, within limits, on the file .stdin in the work folder. Leaves
# .stdout and .stderr there, and .exit, whose lines are the exit status, any signal's name, and the
# two lines of `times`. If the time on the clock runs out, the name is "stalled", `times` is blank,
# and what `end` prints follows.
# Names start with try_, so as to change nothing in the solution's environment.
try_folder=$1 try_command=$2
try_seconds=$3 try_clock=$4 # of CPU time, and on the clock
try_blocks=$5                  # the most that a file may hold
try_memory=$6 try_stack=$7     # in KB; 0 leaves the system's limit
try_place=$8                   # "folder" to run there, and not in the current folder
shift 8                        # the rest name files whose contents are thrown away
exec 2>/dev/null               # this shell's "Segmentation fault" is not the solution's

# Kills a child of ours and all that it started. Each is stopped first, so that it starts no more.
# Prints the percentage of a CPU that each has used, where ps can tell.
end() {
    kill -STOP "$1" || return
    LC_ALL=C ps -o pcpu= -p "$1"
    ps -A -o pid= -o ppid= | while read -r child parent; do
        if [ "$parent" = "$1" ]; then end "$child"; fi
    done
    kill -KILL "$1"
}

# A job started with & ignores Ctrl-C, so end it. Dying by a signal then tells --try to stop.
# shellcheck disable=SC2317 # the trap calls it
quit() {
    trap '' INT QUIT TERM HUP
    kill -KILL "$try_timer"
    end "$!" >/dev/null # the job that was started last; the signal may come before it has a name
    kill -KILL $$
}

# shellcheck disable=SC3045 # dash, bash and BusyBox have these limits; one that is refused is skipped
start() {
    trap - TERM HUP
    {
        ulimit -c 0
        echo 0 >/proc/self/coredump_filter # WSL 2 dumps core all the same, so keep that small
        ulimit -f "$try_blocks"
        # The lower, soft limit sends XCPU, which tells a time-out from any other death.
        ulimit -t $((try_seconds + 1))
        ulimit -S -t "$try_seconds"
        [ "$try_memory" = 0 ] || ulimit -d "$try_memory"
        # macOS allows a little under 64 MB, so if that much is refused, take all that there is.
        [ "$try_stack" = 0 ] || ulimit -s "$try_stack" || ulimit -s "$(ulimit -H -s)"
    } 2>/dev/null
    if [ "$try_place" = folder ]; then
        cd -- "$try_folder" >/dev/null || exit 126
        export TMPDIR=. # a compiler that is killed leaves files behind
        export LANGUAGE=en # its messages are read, not only shown
    fi
    exec sh -c -- "$try_command"
}

run() {
    (start) <"$try_folder/.stdin" >"$try_folder/.stdout" 2>"$try_folder/.stderr"
    try_status=$?
    # Bad syntax, and the folder ".", which is also a command, are things that cannot be started.
    [ $try_status != 2 ] || sh -n -c -- "$try_command" || try_status=127
    [ ! -d "$try_command" ] || [ -s "$try_folder/.stdout" ] || try_status=126
    LC_ALL=C # or `times` may write a decimal comma
    {
        echo $try_status
        [ $try_status -gt 128 ] && kill -l $try_status || echo
        times
    } >"$try_folder/.exit"
}

for try_name in "$@"; do
    ln -sf -- /dev/null "$try_folder/$try_name" || exit 1
done

try_timer=
trap quit INT QUIT TERM HUP
sleep "$try_clock" &
try_timer=$!
{
    trap '' TERM HUP # so that `end` can still find what this job started
    run
    # If this script has gone, so has the timer, and its number may be another process's by now.
    kill -0 $$ && kill -KILL $try_timer
} &
try_job=$!
if wait $try_timer; then
    try_used=$(end $try_job)
    printf '0\nstalled\n\n\n%s\n' "$try_used" >"$try_folder/.exit"
fi
wait
exit 0
