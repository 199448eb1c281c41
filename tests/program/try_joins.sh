# shellcheck shell=sh
# Each wrong entry in a table of which shapes join comes down to at most three pipes.
. "$(dirname "$0")/trying"

program=fugitive
for from in 1 2 3 4 5 6 7; do
    for side in 0 1 2 3; do
        whole || [ $from$side = 70 ] || continue
        for to in 0 1 2 3 4 5 6 7; do
            tries 1 'wrong answer: *' "wrong_fugitive join $from $side $to"
            [ "$(size_of_saved)" -le 3 ] || fail "join $from $side $to: $(cat saved.in)"
        done
    done
done
