# Fails unless an input of either program is in the judge's format and inside its limits.
function need(held) { if (!held) { print "line " NR ": " $0; exit 1 } }

# fugitive: the count, then a header and `left` rows for each case.
program == "fugitive" && NR == 1 { need($1 >= 1 && $1 <= 50); next }
program == "fugitive" && left == 0 {
    need(NF == 5 && $1 >= 5 && $1 <= 50 && $2 >= 5 && $2 <= 50 && $3 < $1 && $4 < $2)
    need($5 >= 1 && $5 <= 20)
    rows = left = $1; cols = $2; row = $3; col = $4
    next
}
program == "fugitive" { need(NF == cols && (rows - left-- != row || $(col + 1) > 0)); next }

# dmaze: each line is a name, 0 or END; the two ends; or an intersection.
{
    need(/^[A-Za-z0-9]+$/ && length <= 20 || /^[1-9] [1-9] [NESW] [1-9] [1-9]$/ ||
         /^[1-9] [1-9]( [NESW][LFR][LFR]?[LFR]?)+ \*$/)
}
