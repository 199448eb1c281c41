# --check: the verdict, and what it tells the user.
. "$(dirname "$0")/common"

# verdict CODE OUTPUT MESSAGE [OPTION]
verdict() { printf "$2" | expect "$1" '' "$3" $program --check in.txt - ${4-}; }

program=fugitive
printf "$fugitive_in" >in.txt
verdict 0 '#1 3\n#2 2\n' 'right: 2 of 2 cases passed'
verdict 0 '#1 3\n#2 2\n\n\r\n' 'right: 2 of 2 cases passed'
verdict 0 '#1 3\n#2 2\n\032' 'right: 2 of 2 cases passed'
verdict 0 '\357\273\277#1 3\r\n#2 2' 'right: *'
verdict 0 '\377\376#\0001\000 \0003\000\n\000#\0002\000 \0002\000' 'right: *'
verdict 1 '#1 3\n#2 1\n' 'wrong answer: 1 of 2 cases passed
case 2: expected "#2 2", found "#2 1"
failed: 2
see it: fugitive --extract 2 in.txt | fugitive --draw
An earlier case may play a part.*
  fugitive --try ./mine in.txt'
verdict 1 '#1 35\n#2 2\n' 'wrong answer: 1 of 2 *case 1: expected "#1 3", found "#1 35"*'
verdict 1 '#1  3\n#2 1\n' 'wrong answer: 1 of 2 *case 2: *'
verdict 1 'Case #1 3\nCase #2 2\n' 'wrong answer: 0 of 2 *'
verdict 1 '(3, 2) #1 3\n#2 2\n' '*the count is right, but write "#1 3", not "(3, 2) #1 3"*'
verdict 2 '# 1 3\n#2 2\n' '*expected no space, found 1 space, inside "#1"'
verdict 1 '#2 2\n' 'wrong answer: 1 of 2 *case 1: its answer is missing; "#2 2" comes*'
verdict 1 '#13\n#2 2\n' 'wrong answer: *'
verdict 1 '\000\377\033' 'wrong answer: 0 of 2 *found "\\x00\\xFF\\x1B"*'
verdict 1 '#1 3\n#2' 'output stops early: 1 of 2 *found "#2"; the output ends there*'
verdict 2 '#1 3 \n#2 2\n' 'right but for white space: 2 of 2 *case 1: expected a line break, found a trailing space, after "3"'
verdict 2 '#1 3\n\n#2 2\n' '*case 1: expected no blank line, found one after "3"'
for output in '#1  3\n#2 2\n' '# 1 3\n#2 2\n' '#1 3#2 2' '#1\n3\n#2 2' '#1\t3\n#2 2' '\n#1 3\n#2 2' \
    '#1 3\n#2 2\n ' '#1 \0323\n#2 2\n' '#1 3\032\n#2 2\n' '#1 3\n#2 2 ' '#1\302\2403\n#2 2\n'; do
    verdict 2 "$output" 'right but for white space: *'
done
for line in '#1 5' y '#1' ''; do
    yes "$line" | expect 1 '' 'wrong answer: 0 of 2 *' fugitive --check in.txt -
    whole || break
done
yes | tr -d '\n' | expect 1 '' 'wrong answer: 0 of 2 *' fugitive --check in.txt -
{ printf "$fugitive_out" && yes ''; } | expect 1 '' 'wrong answer: 2 of 2 *white space*' fugitive --check in.txt -

printf "$fugitive_out" >out.txt
expect 0 '' 'right: *' fugitive --check - out.txt ignored <in.txt
expect_line 3 '' 'fugitive: absent: cannot open: *' fugitive --check absent out.txt
expect_line 3 '' 'fugitive: absent: cannot open: *' fugitive --check in.txt absent
expect_line 3 '' 'fugitive: .: cannot *' fugitive --check in.txt .
expect_line 3 '' 'fugitive: <stdin>: cannot *' fugitive --check in.txt - <&-
expect_line 3 '' 'fugitive: <stdin>: cannot *' fugitive --check - in.txt <&-

program=dmaze
printf 'T\n3 2 N 1 2\n2 2 NLR *\n2 1 WR *\n1 1 NR *\n2 3 EL *\n1 3 NL *\n0\nEND\n' >in.txt
left='(3,2) (2,2) (2,1) (1,1) (1,2)'
wrong() { verdict 1 "T\n  $1\n" "wrong answer: 0 of 1 maze passed?maze 1 \"T\": $2?failed: 1?see it: *"; }
verdict 0 "T\n  $left\n" 'right: 1 of 1 maze passed'
verdict 0 'T\n  (3,2) (2,2) (2,3) (1,3) (1,2)\n' 'right: *not ours; BOJ*'
verdict 0 'T\n  (3,2) (2,2) (2,3) (1,3) (1,2)\n' 'right: 1 of 1 maze passed' --judge=uva
wrong '(3,2) (2,2) (1,2)' \
    'step 2, (2,2) to (1,2): heading N, the sign there allows only LR; expected a route of 4 steps'
wrong '(3,2) (2,2) (3,2)' 'step 2, *allows only LR*'
wrong '(3,2) (3,3)' 'step 1, (3,2) to (3,3): the first step must head N*'
wrong '(3,2) (2,2) (1,1)' 'step 2, *not neighbours*'
wrong "$left (1,3)" 'step 5, *already ended at the goal*'
wrong '(2,2) (2,1)' 'expected the route to start at the entrance (3,2), found "(2,2) (2,1)"'
wrong '(3,2) (2,2) (2,1)' 'expected a route of 4 steps, found one that ends at (2,1) before the goal'
wrong '(3,2)' '*without taking a step'
wrong 'No solution possible' 'expected a route of 4 steps, found "No solution possible"'
verdict 1 "T\n  $left.\n" '*expected the line to end at the goal, found "."?failed: 1'
for point in '(2;2)' '(02,2)' '(-2,2)' '(2,99999999999)' '(2,2 2)'; do
    verdict 1 "T\n  (3,2) $point\n" "*expected a point such as (1,2), found \"$point\"?failed: 1?To find*"
done
verdict 1 "U\n  $left\n" '*expected "T", found "U"*'
verdict 1 "TT\n  $left\n" '*expected "T", found "TT"*'
verdict 1 'T\n  (3,2) (2,' 'output stops early: *'
verdict 1 'T\n  (3,2) (2,2)' 'output stops early: *'
verdict 2 "T\n$left\n" '*expected 2 spaces, found no space, before "(3,2)"'
verdict 2 "T\n\t$left\n" '*expected 2 spaces, found a tab*'
verdict 2 "\nT\n  $left\n" '*no blank line, found one before "T"'
verdict 2 "T  $left \n" 'right but *'
verdict 2 'T\n  (3,2)(2,2) (2, 1)\n  (1,1) (1,2)\n' 'right but *'

sed 's/NLR/NLRF/' in.txt >shortcut && mv shortcut in.txt
wrong "$left" 'expected a route of 2 steps, found a legal but longer one of 4: "(3,2) (2,2) *"'

printf "$dmaze_in" >in.txt
first='A\n  (1,1) (1,2) (2,2)\nB\n'
verdict 0 "$first  No Solution Possible\n" 'right: *'
verdict 0 "$first  No Solution Possible\n" 'right: *' --judge=uva
verdict 1 "$first  No Solution Possible\n" '*expected "No solution possible"*' --judge=boj
verdict 1 "$first  No solution possible\n" '*expected "No Solution Possible"*' --judge=uva
verdict 1 "$first  No solution possible.\n" '*maze 2 *found "No solution possible."*'
verdict 1 "$first  -1\n" '*maze 2 *found "-1"*'
verdict 1 "$first  (1,1) (2,1) (3,1)\n" '*(2,1) is a dead end when reached heading S; expected no route*'
verdict 1 'A\n  (1,1) (1,2) (1,3)\n  (1,4)\nB\n  No solution possible\n' 'wrong answer: 1 of 2 *'

printf 'A\n1 1 E 1 2\n0\n(B)\n1 1 E 1 2\n0\nEND\n' >in.txt
verdict 0 'A\n  (1,1) (1,2)\n(B)\n  (1,1) (1,2)\n' 'right: *'

printf 'T\n1 1 E 9 9\n1 2 ER *\n2 2 SR *\n2 1 WR *\n1 1 NR *\n0\nEND\n' >in.txt
! whole || yes T | expect 1 '' 'wrong answer: *' dmaze --check in.txt -
{ echo T && yes '(1,1) (1,2) (2,2) (2,1)'; } | expect 1 '' '*still going*' dmaze --check in.txt -

# Where a result cannot be told from debug text, nothing is called wrong and no case is blamed.
unclear() {
    expect 1 '' "wrong answer: * passed?cannot tell whether \"$1\" is a result or debug output?*debug lines out*" \
        $program --check in.txt -
    ! grep -Eq 'expected|is wrong|failed|draw' err || fail "unclear, yet: $(cat err)"
}

printf 'T\n3 2 N 1 2\n2 2 NL *\n2 1 WR *\n1 1 NR *\n0\nEND\n' >in.txt
for debug in '  (2,1)' '  (3,2)\n  (2,2)' '  (2,1)\nqueue: 1' '  (1,2) (1,1)'; do
    bytes "T\n$debug\n  $left\n" | unclear '(*)'
done
bytes "T\n(2,1)\n$left\n" | unclear '(2,1)'
bytes "T\n  (2,1)\n$left\n" | unclear '(2,1)'
wrong '(3,2)\n  (2,2)\n  (2,3)' 'step 2, *allows only L;*'
verdict 1 'T\n  (3,2) (3,3)\nT\n  (3,2) (3,3)\n' '*the first step must head N*'

program=fugitive
bytes '1\n1 3 0 0 3\n3 3 3\n' >in.txt
bytes '9999\n3\n' | unclear 9999
bytes '9999\n2\n' | unclear 9999
bytes '0 0\n3\n' | unclear '0 0'
bytes '#1 9999\n3\n' | unclear '#1 9999'
bytes '#1 9999\n#1 2\n' | unclear '#1 *'
verdict 1 '2\n' '*found "2"; the count is wrong, and so is the form*'
verdict 1 '9999\n#1 2\n' '*extra line, "9999"*found "#1 2"*'
verdict 1 '#1 2\n#1 2\n' '*found "#1 2"*--draw'
for form in '#1-3' '#1.3' '1-3'; do
    verdict 1 "$form\n" "*the count is right, but write \"#1 3\", not \"$form\"*"
done
verdict 1 '#1 -3\n' '*expected "#1 3", found "#1 -3"*--draw'
verdict 1 '#1-4\n' '*the count is wrong*'

fugitive --generate 1 >in.txt
naive_fugitive <in.txt | awk '{ print 9999; print $2 }' >crowded
unclear 9999 <crowded
for lines in 2 3 40 99; do
    head -n $lines crowded | unclear 9999
done
{ echo 30000 && repeat 30000 '1 1 0 0 1\n1\n'; } >in.txt
repeat 30000 '9999\n1\n' | unclear 9999

printf "$fugitive_in" >in.txt
verdict 1 '#1 3\n9999\n' 'wrong answer: 1 of 2 *case 2: its answer is missing; "9999" comes in its place*'
verdict 1 '2\n' 'wrong answer: *case 1: *the count is wrong*'
verdict 1 '#1 9999\n3\n#2 1\n' '*cannot tell*case 2: expected "#2 2", found "#2 1"*'

# The first extra line is quoted, unless it follows an answer that failed and may be more of it.
verdict 1 'a\n#1 3\nb\n#2 2\n' '*extra line, "a"?Is it*'
verdict 1 '#1 9\n#2 2\nbye\n' '*extra line, "bye", after 2 answers*found "#1 9"*'
verdict 1 '#1 3\n#2: 2\nbye\n' '*extra line, "bye", after 2 answers*the count is right*'
verdict 1 '#1 3\n#2 9\nbye\n' 'wrong answer: 1 of 2 cases passed?case 2: *'
verdict 1 '#1 3\n#2 is\nsmall\n' 'wrong answer: 1 of 2 cases passed?case 2: *'
