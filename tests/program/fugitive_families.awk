# Fails, saying what is missing, unless a generated input is in SWEA's exact format and holds every
# family. The file "levels" has a line for each case: its widest level, and what an hour more adds.
function need(held, what) { if (!held) { print what; bad = 1 } }

# The number of cases.
NR == 1 { need($0 == "50", "the count"); next }

# A header; `left` counts the rows still to come.
left == 0 {
    need($0 ~ /^[1-9][0-9]? [1-9][0-9]? [0-9][0-9]? [0-9][0-9]? [1-9][0-9]?$/, "a header")
    need($1 >= 5 && $1 <= 50 && $2 >= 5 && $2 <= 50 && $3 < $1 && $4 < $2 && $5 <= 20, "limits")
    shrinks += $1 < n && $2 < m
    n = left = $1; m = $2; r = $3; c = $4; hours = $5; others = 0; cases++; has[hours]
    # Whether the map is 50 x 50, and which edges the manhole is on: 2 x 3 x 3 places.
    place[(n * m == 2500) " " (r == 0) - (r == n - 1) " " (c == 0) - (c == m - 1)]
    getline <"levels"; wide += $1 > 200; cut += $2 > 0 && n != m && hours > 5
    next
}

# A row. `others` counts those that are not all crosses.
{
    need($0 ~ /^[0-7]( [0-7])*$/ && NF == m, "a row")
    if (n - left-- == r) need($(c + 1) > 0, "a manhole on a pipe")
    others += /[^1 ]/
}

# The last case is still in n, m, hours and others.
END {
    for (key in place) places++
    need(cases == 50 && left == 0 && (1 in has) && (2 in has), "L = 1 and 2")
    need(places == 18, "each edge and corner, on small maps and on 50 x 50")
    need(shrinks && wide && cut >= 5, "a smaller map, a wide level, searches cut short")
    need(n * m == 2500 && hours == 20 && !others, "all crosses, last")
    exit bad
}
