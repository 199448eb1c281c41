# Reads gcov's "COUNT:LINE:TEXT" listings, and prints the lines under top/src that never ran.
# COUNT is "-" for a line with no code, and "#####" for one that did not run.
$3 == "Source" { file = index($4, top "src/") == 1 ? substr($4, length(top) + 1) : "" }
file == "" || $1 ~ /-$/ || NF < 3 { next }
{ line = file ":" $2 + 0; ran[line] += $1 !~ /#/ }
END {
    for (line in ran) { total++; if (ran[line]) covered++; else print "not run: " line }
    print covered " of " total " lines run"
}
