# Fails, saying what is missing, unless a generated input is in the judges' exact format and holds
# every family. Give it the file "answers", then the input.
function need(held, what) { if (!held) { print what ": " $0; bad = 1 } }
function close_route() { if (name) lengths[points]; points = 0; split("", seen) }

# The answers: the lengths of routes, and whether any passes its entrance again or crosses itself.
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

# The input. A maze has three parts: its name, its ends, and intersections up to a 0.
part == 0 { need(/^[A-Za-z0-9]+$/ && length <= 20, "a name"); names++; part = 1; last = $0; next }
part == 1 {
    need(/^[1-9] [1-9] [NESW] [1-9] [1-9]$/, "the ends")
    if ($1 == $4 && $2 == $5) loops[$3]
    part = 2; split("", listed); next
}
$0 == "0" { part = 0; next }
{ need(/^[1-9] [1-9]( [NESW][LFR][LFR]?[LFR]?)+ \*$/ && !listed[$1 $2]++, "an intersection") }

# END was counted as a name.
END {
    need(names == 51 && last == "END" && again && crossings, "50 mazes, with crossings")
    need(("N" in loops) && ("E" in loops) && ("S" in loops) && ("W" in loops), "loops")
    for (i = split("0 2 10 11 20 21 131", wanted); i > 0; i--) need(wanted[i] in lengths, wanted[i])
    exit bad
}
