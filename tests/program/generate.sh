# --generate: the same bytes everywhere, the judge's exact format, and every family for any seed.
. "$(dirname "$0")/common"

pinned() { [ "$("$1" --generate "$2" | cksum)" = "$3" ] || fail "$1 --generate $2 has changed"; }
pinned fugitive 0 '757509234 58857'
pinned fugitive 1 '1897368585 58989'
pinned fugitive 18446744073709551615 '469154491 58937'
pinned dmaze 0 '1940274591 27248'
pinned dmaze 1 '1030052103 26803'
pinned dmaze 18446744073709551615 '808796230 27221'

for program in fugitive dmaze; do
    expect_line 0 '*' "$program: seed *" $program --generate
    $program --generate="$(sed 's/.* //' err)" | cmp - out || fail "$program: the seed it named"
    $program --generate 2>/dev/null | cmp -s - out && fail "$program: the same seed twice"
    FAIL_OPEN=1 failing_$program --generate 2>/dev/null >one
    FAIL_OPEN=1 failing_$program --generate 2>/dev/null | cmp -s - one &&
        fail "$program: the same seed twice without a random device"
    $program --generate 1 --cases 120 >in.txt
    naive_$program <in.txt | expect 0 '' 'right: 120 of 120 *' $program --check in.txt -
done

whole && seeds=60 || seeds=15
seed=0
while [ $((seed += 1)) -le "$seeds" ]; do
    fugitive --generate $seed >in.txt
    naive_fugitive levels <in.txt >levels
    awk -f "$top/tests/program/fugitive_families.awk" in.txt || fail "fugitive --generate $seed"
    dmaze --generate $seed >in.txt
    naive_dmaze <in.txt >answers
    awk -f "$top/tests/program/dmaze_families.awk" answers in.txt || fail "dmaze --generate $seed"
done
