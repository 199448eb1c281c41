# shellcheck shell=sh
# A property of --check: when answers are dropped, spoilt, repeated or mixed with debug lines at
# random, the verdict names exactly the cases whose answers were dropped or spoilt.
. "$(dirname "$0")/common"

whole && seeds=200 || seeds=25
for program in fugitive dmaze; do
    seed=0
    while [ $((seed += 1)) -le "$seeds" ]; do
        # Past 50 mazes, the names come again.
        "$program" --generate $seed --cases $((seed % 5 ? 3 + seed % 48 : 120)) >in.txt
        "naive_$program" <in.txt | awk -v seed=$seed -f "$top/tests/program/meddle.awk" >theirs
        "$program" --check in.txt theirs 2>verdict
        echo "exit $?" >found
        sed -n '1s/.*: \([0-9]* of [0-9]*\) .*/\1/p; /^failed:/p' verdict >>found
        diff wanted found >&2 || fail "$program, seed $seed: $(cat verdict)"
    done
done
