# The largest inputs that the limits allow, under a cap on memory; and a clean refusal below it.
. "$(dirname "$0")/common"

# capped MEGABYTES COMMAND...
capped() { (ulimit -v $(($1 * 1024)) && shift && exec "$@"); }
capped 16 fugitive --version >/dev/null 2>&1 || exit 77 # a sanitizer needs far more address space

{ echo 1 && echo 4096 4096 4095 4095 2147483647 && yes "$(repeat 4096 '1 ')" | head -n 4096; } >in.txt
expect 0 '#1 16777216\n' '' capped 48 fugitive in.txt
expect_line 1 '' '*case 1: out of memory' capped 16 fugitive in.txt

# Signs in every row: the most memory for the fewest bytes.
awk 'BEGIN {
    print "Scattered\n1 1 N 4096 4096"
    for (row = 0; row <= 4096; row++)
        for (col = 0; col <= 4096; col += 512) print row + !row, col + !col, "NF *"
    print "0\nEND"
}' >in.txt
expect 0 'Scattered\n  No solution possible\n' '' capped 80 dmaze in.txt
expect_line 1 '' '*maze 1 "Scattered": out of memory' capped 16 dmaze in.txt

# Memory follows the largest case, not the file, nor the sum of where its mazes lie.
awk 'BEGIN {
    for (i = 0; i < 60000; i++) print "Far\n1 1 N 2 2\n" i % 250 + 1, int(i / 250) * 16 + 1, "NF *\n0"
    print "END"
}' | expect 0 '*' '' capped 16 dmaze
for program in fugitive dmaze; do
    capped 16 $program --generate 1 --cases 30000 >in.txt
    capped 16 $program --extract 1-30000 in.txt | capped 16 $program |
        expect 0 '' 'right: 30000 of 30000 *' capped 16 $program --check in.txt -
done
