# When an allocation, a read or a write fails: one line, whole earlier answers, and no leak.
. "$(dirname "$0")/common"

# survives VARIABLE FIRST MESSAGE CODE ARGUMENT...    counts up until the run no longer fails
survives() {
    variable=$1 first=$2 message=$3 code=$4
    shift 4
    $program "$@" <in.txt >whole 2>/dev/null
    count=$first
    until : >not-refused && cat in.txt | env "$variable=$count" failing_$program "$@" >out 2>err; do
        status=$?
        # A mode that quits from the one place leaves its memory to the system.
        ! grep -qx "$program: out of memory" err || { grep -v leaked err >said; mv said err; }
        [ $status = "$code" ] && [ "$(wc -l <err)" -eq 1 ] && grep -q "$message" err ||
            { fail "$variable=$count $program $*: $(cat err)" && return; }
        # Whole lines, and not a name without its route.
        grep -v -e '^@ [me]' -e 'halves of a' -e 'pipes join only' -e 'hour of arrival' -e 'arrows are steps' out >no-legend
        mv no-legend out
        out_begins_whole && ! tail -n 1 out | grep -q '^[ABM]' ||
            fail "$variable=$count $program $*: a broken answer"
        whole || [ $count -lt 6 ] || count=$((count + count / 3))
        count=$((count + 1))
    done
    [ -e not-refused ] || fail "$variable=$count $program $*: the failure was ignored"
    [ $count -gt "$first" ] && cmp -s out whole && ! grep leaked err || fail "$variable $program $*"
}

for program in fugitive dmaze; do
    use $program
    cp clean in.txt
    printf "$answer" >right
    for arguments in - in.txt '--extract 1-2'; do
        survives FAIL_READ 0 'cannot read' 1 $arguments
    done
    survives FAIL_READ 0 'cannot read' 3 --check in.txt right
    expect_line 1 '' '*: in.txt: cannot read: *' env FAIL_SEEK=1 failing_$program in.txt

    # Cases of many sizes, so that allocations also come after the first answers; then the general path.
    for spacing in ' ' '\t'; do
        random_cases $program 1 12 2 20 | tr ' ' "$spacing" >in.txt
        for arguments in - '--extract 2-12'; do
            survives FAIL_ALLOCATION 1 'out of memory' 1 $arguments
        done
    done
    random_cases $program 1 3 2 20 >in.txt
    $program in.txt >right
    survives FAIL_ALLOCATION 1 'out of memory' 3 --check - right
    $program --generate 1 --cases 12 >in.txt
    survives FAIL_ALLOCATION 1 'out of memory' 1 --draw
    survives FAIL_ALLOCATION 1 'out of memory' 1 --generate 1 --cases 30

    # A limit on file size makes a write fail part-way.
    $program --generate 1 --cases 3000 >in.txt
    for arguments in in.txt '--draw in.txt' '--extract 1-3000 in.txt' '--generate 1'; do
        (trap '' XFSZ && ulimit -f 8 &&
            expect_line 1 '*' "$program: cannot write the output: *" $program $arguments)
    done
    for arguments in clean --help; do
        [ ! -w /dev/full ] || expect_line 1 '' '*cannot write*' sh -c "$program $arguments >/dev/full"
    done
done
