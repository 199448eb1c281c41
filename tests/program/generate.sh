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

fugitive_holds='
    function need(held, what) { if (!held) { print what; bad = 1 } }
    NR == 1 { need($0 == "50", "the count"); next }
    left == 0 {
        need($0 ~ /^[1-9][0-9]? [1-9][0-9]? [0-9][0-9]? [0-9][0-9]? [1-9][0-9]?$/, "a header")
        need($1 >= 5 && $1 <= 50 && $2 >= 5 && $2 <= 50 && $3 < $1 && $4 < $2 && $5 <= 20, "limits")
        shrinks += $1 < n && $2 < m
        n = left = $1; m = $2; r = $3; c = $4; hours = $5; others = 0; cases++; has[hours]
        place[(n * m == 2500) " " (r == 0) - (r == n - 1) " " (c == 0) - (c == m - 1)]
        getline <"levels"; wide += $1 > 200; cut += $2 > 0 && n != m && hours > 5
        next
    }
    {
        need($0 ~ /^[0-7]( [0-7])*$/ && NF == m, "a row")
        if (n - left-- == r) need($(c + 1) > 0, "a manhole on a pipe")
        others += /[^1 ]/
    }
    END {
        for (key in place) places++
        need(cases == 50 && left == 0 && (1 in has) && (2 in has), "L = 1 and 2")
        need(places == 18, "each edge and corner, on small maps and on 50 x 50")
        need(shrinks && wide && cut >= 5, "a smaller map, a wide level, searches cut short")
        need(n * m == 2500 && hours == 20 && !others, "all crosses, last")
        exit bad
    }'
dmaze_holds='
    function need(held, what) { if (!held) { print what ": " $0; bad = 1 } }
    function close_route() { if (name) lengths[points]; points = 0; split("", seen) }
    FILENAME == "answers" && /^[^ ]/ { close_route(); name = $0; next }
    FILENAME == "answers" {
        for (i = 1; i <= NF && /\(/; i++) {
            if (!points++) first = $i
            again += points > 2 && previous == first
            crossings += $i != first && ($i in seen)
            seen[previous = $i]
        }
        next
    }
    part == 0 { need(/^[A-Za-z0-9]+$/ && length <= 20, "a name"); names++; part = 1; last = $0; next }
    part == 1 {
        need(/^[1-9] [1-9] [NESW] [1-9] [1-9]$/, "the ends")
        if ($1 == $4 && $2 == $5) loops[$3]
        part = 2; split("", listed); next
    }
    $0 == "0" { part = 0; next }
    { need(/^[1-9] [1-9]( [NESW][LFR][LFR]?[LFR]?)+ \*$/ && !listed[$1 $2]++, "an intersection") }
    END {
        need(names == 51 && last == "END" && again && crossings, "50 mazes, with crossings")
        need(("N" in loops) && ("E" in loops) && ("S" in loops) && ("W" in loops), "loops")
        for (i = split("0 2 10 11 20 21 131", wanted); i > 0; i--) need(wanted[i] in lengths, wanted[i])
        exit bad
    }'
seed=0
while [ $((seed += 1)) -le 60 ]; do
    fugitive --generate $seed >in.txt
    naive_fugitive levels <in.txt >levels
    awk "$fugitive_holds" in.txt || fail "fugitive --generate $seed"
    dmaze --generate $seed >in.txt
    naive_dmaze <in.txt >answers
    awk "$dmaze_holds" answers in.txt || fail "dmaze --generate $seed"
done
