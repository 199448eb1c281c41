# shellcheck shell=sh
# A wrong entry in a table of which shapes join comes down to at most three pipes.
# unit/search_fugitive.c plays all 224 entries; here, one for each shape is a real process.
. "$(dirname "$0")/trying"

program=fugitive
for to in 0 1 2 3 4 5 6 7; do
    entry="$((7 - to % 7)) $((to % 4)) $to"
    tries 1 'wrong answer: *' "wrong_fugitive join $entry"
    [ "$(size_of_saved)" -le 3 ] || fail "join $entry: $(cat saved.in)"
done
