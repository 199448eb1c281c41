# shellcheck shell=sh
# --check on whole files with the mistakes that people make: it names the cause, and nothing else.
. "$(dirname "$0")/common"

# says CODE PATTERN [OPTION] <OUTPUT
says() { expect "$1" '' "$2" "$program" --check in.txt - ${3:+"$3"}; }
never() { ! grep -Eq -e "$1" err || fail "$program: '$1' should not be in: $(cat err)"; }

for program in fugitive dmaze; do
    $program --generate 1 >in.txt
    "naive_$program" <in.txt >right

    # Debug lines, some of them much like an answer or a name.
    for line in N=5 0 3 '0 0 1' '(2,1)' '(2,1) dir 0' '#1 visited' 'possible moves: 3' No \
        '(1,2) (3,4)' 'node 3 solved' '#2 start'; do
        for where in '/./' '/^[^ ]/' 'NR == 3'; do
            awk -v line="$line" "$where { print line } 1" right |
                says 1 "wrong answer: 50 of 50 *extra line, \"$line\"*debug output*"
            never 'draw|failed'
        done
    done
    { head -n 2 right && repeat 400000 'queue\n' && sed 1,2d right; } | says 1 '*50 of 50*"queue"*'
    { cat right && echo bye; } | says 1 '*50 of 50*"bye", after 50 answers*'

    sed 's/$/ /' right | says 2 'right but for white space: 50 of 50 *'
    never draw
    for nothing in '' '\n'; do
        bytes "$nothing" | says 1 'output stops early: 0 of 50 *input.txt*crash*time-out*--try ./mine in.txt'
        never '(case|maze) [0-9]|extract|failed'
    done

    # A right output, cut at any byte.
    [ $program = dmaze ] && range=32-36 || range=7-12
    $program --extract "$range" in.txt >part && mv part in.txt
    "naive_$program" <in.txt >right
    size=$(($(wc -c <right) - 1))
    whole && stride=1 || stride=7
    while [ $((size -= stride)) -gt 0 ]; do
        dd if=right bs=$size count=1 2>/dev/null | says 1 'output stops early: *input.txt*crash*--try*'
        never 'draw|newline'
    done
done

program=fugitive
fugitive --generate 1 >in.txt
naive_fugitive <in.txt >right
count=$(sed -n '1s/.* //p' right)
for form in '%.0s%s' '#%s: %s' '%s %s' 'Case #%s %s' '#%s%s' '#%s %s.'; do
    tr -d '#' <right | awk -v form="$form\n" '{ printf form, $1, $2 }' |
        says 1 "wrong answer: 0 of 50 *case 1: the count is right*\"#1 $count\"*failed: 1-50"
done
awk '{ print "#" NR - 1, $2 }' right | says 1 '*case 1: the count is right*failed: 1-50'
awk '{ print "dbg"; print "#" NR - 1, $2 }' right | says 1 '*"dbg"*case 1: the count is right*failed: 1-50'
{ bytes "#1 $count\000\n" && sed 1d right; } | says 1 '*49 of 50 *not "#1 *\\x00"*'
awk '{ print "#1", $2 }' right | says 1 '*case 2: the count is right*failed: 2-50'
awk '{ print "N=5"; print $1 ":", $2 }' right | says 1 '*"N=5"*the count is right*failed: 1-50'
awk '{ print NR == 7 ? 0 : $2 }' right | says 1 '*is right*case 7: *found "0"*--extract 7 *'
awk '{ print "#" NR - 1, NR == 7 ? 0 : $2 }' right | says 1 '*case 7: *found "#6 0"*--extract 7 *'

awk 'NR == 6 || NR == 9 || NR >= 22 && NR <= 35 { $2 = 0 } 1' right >wrong
says 1 '*34 of 50 *case 6: *failed: 6 9 22-35?see it: *' <wrong
sed 's/^/N=5\
/' wrong | says 1 '*34 of 50 *"N=5"*case 6: *failed: 6 9 22-35?see it: *'
tr -d '\n' <wrong | says 1 '*34 of 50 *case 6: *failed: 6 9 22-35?see it: *'
sed '6d; 22,35d' right | says 1 '*35 of 50 *case 6: *failed: 6 22-35*'
never draw
sed 1,5d right | says 1 '*45 of 50 *failed: 1-5*'
never draw
{ echo 20000 && repeat 20000 '1 1 0 0 1\n1\n'; } >in.txt
for blank in '\n' ' '; do # white space is not gone over again for each case
    { repeat 2000000 "$blank" && echo y && repeat 2000000 "$blank" && echo y; } | says 1 '*0 of 20000 *'
done
{ echo '#1 1' && yes ''; } | says 1 'wrong answer: 1 of 20000 *case 2: *missing; only white space*failed: 2-20000*'
fugitive --generate 1 --cases 500 >in.txt
fugitive in.txt | awk 'NR % 2 { $2 = 0 } 1' | says 1 '*250 of 500*failed: 1 3 5 * ...?see it: *'
awk '/^failed/ && length > 80 { exit 1 }' err || fail 'the list of failed cases is too long'

# Names repeat after 50 mazes, and the next maze's answer must not be taken for a missing one.
program=dmaze
dmaze --generate 1 --cases 100 >in.txt
naive_dmaze <in.txt >right
sed 's/^NameOf20CharactersXY/NameOf20CharactersX/' right | says 1 '*98 of 100 *is right, but the name*failed: 30 80*'
never draw
grep '^ ' right | says 1 '*0 of 100 *is right, but the name*'
awk '/^[^ ]/ { n++ } n != 7' right | says 1 '*99 of 100 *failed: 7?note*'
awk '/^[^ ]/ { n++ } n != 7 || /^[^ ]/' right | says 1 '*99 of 100 *maze 7 *failed: 7?note*'
awk '/^[^ ]/ { n++ } n == 33 { sub(/ [^ ]*$/, "") } 1' right | says 1 '*99 of 100 *before the goal*failed: 33?note*'

bytes "$dmaze_in" >in.txt
first='A\n  (1,1) (1,2) (2,2)\nB\n'
bytes "$first  No solution possible\n" | says 0 'right: *note: maze 2 "B": *suits BOJ; UVa wants "No Solution Possible"'
bytes "$first  No Solution Possible" | says 0 'right: *suits UVa*note: *no final newline*UVa*'
bytes "$first  No Solution Possible" | says 0 'right: *passed?note: *no final newline*' --judge=uva
bytes "$first  No solution possible" | says 0 'right: 2 of 2 mazes passed' --judge=boj
for wording in 'No Solution Possibl' 'no solution possible' 'No solution' Impossible; do
    bytes "$first  $wording\n" | says 1 '*"No Solution Possible" for UVa or "No solution possible" for BOJ*'
    never draw
done

for name in B _a '(B)' '\353\257\270\353\241\234' end; do
    bytes "A\n1 1 E 1 2\n0\n$name\n1 1 E 2 2\n0\n$name\n1 1 E 1 2\n0\nEND\n" >in.txt
    bytes "A\n  (1,1) (1,2)$name\n  No solution possible$name\n  (1,1) (1,2)\n" |
        says 2 'right but for white space: 3 of 3 *maze 1 *expected a line break*'
done

# Two mazes with one name: the second's answer must not be taken for the first's.
bytes 'A \n1 1 E 2 2\n0\nA \n1 1 E 2 2\n0\nEND\n' >in.txt
bytes 'A\n  (1,1)\nA\n  No Solution Possible\n' |
    says 1 '*1 of 2 *failed: 1?see it: dmaze --judge uva --extract 1 *' --judge=uva

dmaze --generate 1 >in.txt
naive_dmaze <in.txt | awk '/^[^ ]/ { n++ } n > 5' | says 1 '*45 of 50 *failed: 1-5?note*'
naive_dmaze <in.txt >right
sed 's/) (/) -> (/g' right | says 1 '*maze 1 *expected a point such as (1,2), found "-> *'
never 'draw|9 x 9'
awk '{ printf "%s", $0; print(/^  / && NF == 10 ? " " : "") }' right | says 2 '*found a trailing space*'
tr '\n' '~' <right | sed 's/)~  (/) (/g' | tr '~' '\n' | says 2 '*ten points to a line*'
# Cut so that what is left of one name is the whole of the next.
{ sed '/^ArrowsOffGridFirst/,$d' right && printf ArrowsOffGrid; } | says 1 'output stops early: 43 of 50 *'

for maze in '9 1 S 1 1' '1 1 E 2 2\n9 9 NR *'; do
    bytes "A\n$maze\n0\nEND\n" >in.txt
    bytes 'A\n  (5,5)\n' | says 1 'wrong answer: *note: maze 1 "A": *9 x 9*UVa*'
    bytes 'A\n  No Solution Possible\n' | says 0 'right: 1 of 1 maze passed' --judge=uva
done
bytes 'A\n1 1 E 2 2\n9 9 NL *\n0\nEND\n' >in.txt
bytes 'A\n  (5,5)\n' | says 1 'wrong answer: *'
never UVa

# An answer belongs to the case whose label it has, even if it would suit another.
bytes 'A\n1 1 E 5 5\n0\nB\n1 1 E 1 2\n0\nC\n1 1 E 5 5\n0\nEND\n' >in.txt
bytes 'C\n  No solution possible\n' | says 1 '*1 of 3 *failed: 1-2?*'
bytes 'A\nB\n  (1,1) (1,2)\nC\n  No solution possible\n' | says 1 '*2 of 3 *failed: 1?*'
bytes 'A\n1 1 E 5 5\n0\nA\n1 1 E 1 2\n0\nEND\n' >in.txt
bytes 'A\n  (1,1) (1,2)\n' | says 1 '*0 of 2 *'
never 'name is'
# Names that look like results, and a wrong route with no line end after it.
for name in NoSolution Impossible 'Maze (2)'; do
    bytes "A\n1 1 E 1 2\n0\n$name\n1 1 E 1 2\n0\nC\n1 1 E 1 2\n0\nEND\n" >in.txt
    bytes "A\n  (1,1) (2,1)\n$name\nN=5\n  (1,1) (1,2)\nC\n  (1,1) (1,2)\n" | says 1 '*2 of 3 *failed: 1?*'
done
bytes 'A\n  (1,1) (1,2)\nMaze (2)\n  (1,1) (2,1)C\n  (1,1) (1,2)\n' | says 1 '*2 of 3 *failed: 2?*'

program=fugitive
bytes '3\n1 1 0 0 1\n1\n1 1 0 0 1\n1\n1 2 0 0 2\n3 3\n' >in.txt
bytes '#2 1\n#3 2\n' | says 1 '*2 of 3 *failed: 1?*'
bytes '#1 0\n#1 1\n#2 1\n#3 2\n' | says 1 '*3 of 3 *"#1 0"*'
bytes '#1 1\n#1 1\n#2 1\n#1 1\n#2 1\n#3 2\n' | says 1 '*3 of 3 *repeated*'
bytes '#1 9\n#1 1\n#1 2\n' | says 1 '*case 2: the count is right*case 1: expected "#1 1", found "#1 9"*'
for output in '#\0001\000 \0001\000\n\000' '\000#\0001\000 \0001\000\n'; do
    bytes "$output" | says 1 'wrong answer: 0 of 3 *UTF-16*'
    never 'debug|draw|case [0-9]'
done
fugitive --generate 1 --cases 5000 >in.txt
fugitive in.txt >right
for shift in -1 1; do
    head -n 50 right | awk -v shift=$shift '{ print "#" NR + shift, $2 + (NR == 1) }' >shifted
    fugitive --extract 1-50 in.txt | expect 1 '' '* 0 of 50 *case 2: the count is right*case 1: expected*' fugitive --check - shifted
    never debug
done
# These span several of the checker's windows.
awk '{ print "#" NR - 1, $2 }' right | says 1 '* 0 of 5000 *the count is right*'
never 'expected|debug'
awk 'NR < 700 || NR > 1200 && NR % 1000' right | says 1 '* 4495 of 5000 *failed: 700-1200 2000 3000 4000 5000?*'
fugitive --extract 1-50 in.txt >part && mv part in.txt
head -n 50 right | awk '{ for (i = 0; i < 10000; i++) printf "%080d.\n", i } 1' | says 1 '* 50 of 50 *debug*'

# Labels that are all one, counted down, or spaced oddly.
fugitive in.txt >right
for label in 50 '50 - NR' 'NR + 1'; do
    awk "{ print \"#\" ($label), \$2 }" right | sed 50d | says 1 'output stops early: *the count is right*'
    never 'missing|debug|draw'
done
sed 's/#/# /; 2d' right | says 1 '*49 of 50 *failed: 2?*'
awk '{ print $1; print $2 + (NR == 2) }' right | says 1 '*49 of 50 *failed: 2?*'
{ echo '#0 0' && sed 50d right; } | says 1 'output stops early: 49 of 50 *"#0 0"*'
{ sed 49d right && sed -n 49p right; } | says 1 'wrong answer: 49 of 50 *out of order*too early*'
{ sed 50d right && printf 'q=5\n#50 '; } | says 1 'output stops early: 49 of 50 *"q=5"*'
yes 1 | tr -d '\n' | says 1 'wrong answer: 0 of 50 *'
yes '' | says 1 'wrong answer: 0 of 50 *nothing but white space*'
never 'case [0-9]'

program=dmaze
bytes 'M (1,2)\n1 1 E 5 5\n0\nB\n1 1 E 1 2\n0\nEND\n' >in.txt
for wording in 'No Solutions Possible' 'No solution was possible'; do
    bytes "M (1,2)\n  $wording\nB\n  (1,1) (1,2)\n" | says 1 "*1 of 2 *found \"$wording\"?failed: 1"
    never extra
done

# Answers are called early only if that was seen: not for a name that an earlier maze has, a label
# that is nowhere, or an output that has gone wrong in another way.
bytes 'A\n1 1 E 1 2\n0\nA\n1 1 E 1 2\n0\nEND\n' >in.txt
bytes 'N=5\nA\n  (1,1) (1,2)\n' | says 1 'output stops early: 1 of 2 *'
program=fugitive
bytes '3\n1 1 0 0 1\n1\n1 2 0 0 2\n3 3\n1 3 0 0 3\n3 3 3\n' >in.txt
bytes 'N=5\n#1 1\n#2 2\n' | says 1 'output stops early: 2 of 3 *'
bytes '#3 3\n#1 1\n#2 2\n' | says 1 'wrong answer: 2 of 3 *too early*'
bytes '#3 3\n#1 1\n#2 2\n#3 9\n' | says 1 'wrong answer: 2 of 3 *found "#3 9"*'
bytes '#3 3\n#1 1\n#2: 2\n' | says 1 'output stops early: 1 of 3 *'
# Labels that all fit are believed, whatever comes first; and where order does no better.
bytes '2\n1 1 0 0 1\n1\n1 1 0 0 1\n1\n' >in.txt
bytes '#0 1\n#1 1\n#2 1\n' | says 1 'wrong answer: 2 of 2 *extra line, "#0 1"*'
bytes '#2 9\n' | says 1 '*case 1: its answer is missing*'
# More cases than one window holds, each after debug lines; then with answers missing at its edge.
{ echo 30000 && repeat 30000 '1 1 0 0 1\n1\n'; } >in.txt
fugitive in.txt >right
awk '{ print "row 0"; print "1 0" } 1' right | says 1 '* 30000 of 30000 *"row 0"*'
sed '9990,10010d; 19990,20010d' right | says 1 '* 29958 of 30000 *failed: 9990-10010 19990-20010?*'
# After "#0" order decides, though labels get a few more right.
{ echo 4 && repeat 4 '1 1 0 0 1\n1\n'; } >in.txt
bytes '#0 9\n#1 1\n#2 1\n#3 1\n' | says 1 '* 0 of 4 *case 1: expected "#1 1", found "#0 9"*'
# One label is mistyped, so order gets as many right in full, and one more count.
bytes '3\n1 1 0 0 1\n1\n1 2 0 0 2\n3 3\n1 3 0 0 3\n3 3 3\n' >in.txt
bytes '#1 1\n#3 2\n#3 3\n' | says 1 '* 2 of 3 *case 2: the count is right*'

# The right counts are 1, 12 and 2.
{ echo 3 && echo 1 1 0 0 1 1 && echo "1 12 0 0 20 $(repeat 12 '3 ')" && echo 1 2 0 0 2 3 3; } >in.txt
bytes '#1 1\n#2 1 2\n#3 2\n' | says 1 'wrong answer: 2 of 3 *'
for output in 1122 '1122\n' '1 12 2 '; do
    bytes "$output" | says 1 '*case 1: the count is right*failed: 1-3'
done
for output in 1132 '11222\n' '9999\nresult 1\n9999\nresult 12\n9999\nresult 2\n' \
    '9999\nIt is 7.\n9999\nIt is 7.\n9999\nIt is 7.\n'; do
    bytes "$output" | says 1 'wrong answer: 0 of 3 *'
    never 'count is|draw'
done
# In an output that stops early, a wrong count is taken for debug output only if skipping such lines
# makes twice as many right, and accounts for about half of them.
{ echo 9 && repeat 2 '1 1 0 0 1 1\n' && repeat 7 '1 2 0 0 2 3 3\n'; } >in.txt
bytes '1\n9\n1\n2\n2\n' | says 1 '*case 2: *the count is wrong*'
bytes '9\n9\n1\n9\n9\n1\n9\n2\n' | says 1 '*cannot tell*'
