# shellcheck shell=sh
# On a judge's input the fast paths do all of their work. No answer would show it if they did not.
. "$(dirname "$0")/common"

# did WHAT AMOUNT    nearly all: the general parser may take a line where a read ends
did() {
    total=$(awk -v what="$1" '$1 == what { total += $2 } END { print total + 0 }' counts)
    [ $((total * 100)) -gt $(($2 * 99)) ] || fail "$program: the fast paths did $total $1 of $2"
}

for end in '\n' ' \r\n'; do
    for program in fugitive dmaze; do
        $program --generate 1 --cases 100 | awk -v end="$end" '{ printf "%s%s", $0, end }' >in.txt
        COUNT_FAST=1 "failing_$program" in.txt >/dev/null 2>counts
        if [ $program = dmaze ]; then
            did lines "$(grep -c '\*' in.txt)"
        else
            did lines $(($(wc -l <in.txt) - 101))
            did searches 100
        fi
    done
done
