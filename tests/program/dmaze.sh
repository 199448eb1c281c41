# The rules of dmaze's format.
. "$(dirname "$0")/common"

good() { printf "$1" | answers dmaze "$2"; }
bad() { printf "$1" | refuses dmaze "${3-}" "$2"; }
# signs SIGNS ANSWER    from (1,1) heading east, the goal is a right turn away
signs() { good "A\n1 1 E 2 2\n$1\n0\nEND\n" "A\n  $2\n"; }
name() { good "$1\n1 1 E 1 2\n0\nEND\n" "${2-$1}\n  (1,1) (1,2)\n"; }
route='(1,1) (1,2) (2,2)'
none='No solution possible'

good 'END\n' ''
good 'A\n1\n1\nE 2\n2 1\n2\nER\n* 0\nEND' "A\n  $route\n"
good 'A\n1 1 e 2 2\n1 2 eFr *\n0\nEnd\n\n' "A\n  $route\n"
good 'Far\n4096 4095 E 4095 4096\n4096 4096 EFRL *\n0\nEND\n' 'Far\n  (4096,4095) (4096,4096) (4095,4096)\n'
signs '1 2 ER*' "$route"
signs '1 2 ELLLFLR *' "$route"
signs "1 2 E$(repeat 5000 L)R *" "$route"
signs '1 2 EL *\n1 2 ER *' "$route"
signs '1 2 ER *\n1 2 NL *' "$route"
signs '1 2 ER *\n1 2 *' "$route"
signs '1 2 ER EL *' "$none"
signs '1 2 ER *\n1 2 E *' "$none"
signs '1 2 NR *' "$none"
for text in 0 42 ENDLESS end End 'END 2' "Bob's  maze" "$(repeat 1024 x)"; do name "$text"; done
name " \t A$(repeat 2000 ' ')" A

printf "$dmaze_in" >in.txt
expect 0 'A\n  (1,1) (1,2) (2,2)\nB\n  No Solution Possible\n' '' dmaze --judge uva in.txt
expect 0 "$dmaze_out" '' dmaze in.txt --judge=boj
sed '$d' in.txt | expect_line 0 "$dmaze_out" 'dmaze: <stdin>:8: warning: *without END' dmaze

bad ' \n' '2: maze 1: expected a maze?s name *, found end of input'
bad 'A\n1 1 E 1 2\n0\nB\n1 1 Q' '5: maze 2 "B": expected a heading N, E, S or W, found "Q"' 'A\n  (1,1) (1,2)\n'
bad 'A\n1 1 EAST 1 2\n' '2: *heading*found "EAST"'
bad 'A\n0 1 E 2 2\n' '2: maze 1 "A": expected a row 1-4096, found "0"'
bad 'A\n1 1 E 2 4097\n' '2: maze 1 "A": expected a column 1-4096, found "4097"'
bad 'A\n1 1 E 2 2\n4097 1 *\n' '3: maze 1 "A": expected a row 1-4096 or the closing 0, found "4097"'
bad 'A\n1 1 E 2 2\n1 0 *\n' '3: maze 1 "A": expected a column 1-4096, found "0"'
bad 'A\n1 1 E 2 2\n1 2 ER' '3: maze 1 "A": expected a sign or \*, found end of input'
bad 'A\n1 1 E 2 2\n1 2 ER\n0\nEND\n' '4: maze 1 "A": expected a sign or \*, found "0"'
bad 'A\n1 1 E 2 2\n1 2 EX *\n' '3: *found "EX"'
bad 'A\n1 1 E 2 2\n1 2 ERNL *\n' '3: *found "ERNL"'
bad 'A\n1 1 E 2 2\n1 2 EL R *\n' '3: *found "R"'
bad 'A\n1 1 E 2 2\n1 2 ER **\n' '3: *found "\*\*"'
bad 'A\n1 1 E 2 2\n1 2 ER *\nEND\n' '4: *closing 0, found "END"'
bad 'A\n1 1 E 2 2\n0 2 ER *\n' '3: maze 1 "A": expected nothing after the closing 0, found "2"'
bad 'A\000B\n' '1: maze 1: expected a maze?s name *, found "\\x00B"; is this UTF-16 *'
bad "$(repeat 1025 x)\n" "1: maze 1: expected a maze?s name of at most 1024 bytes, found \"$(repeat 32 x)\"..."

# The name is quoted, so that a mistyped END shows itself; but never the name of the maze before.
bad 'A\n1 1 E 1 2\n0\nEND.\n' '5: maze 2 "END.": expected a row 1-4096, found end of input' 'A\n  (1,1) (1,2)\n'
bad 'A\n1 1 E 1 2\n0\nB\000' '4: maze 2: *' 'A\n  (1,1) (1,2)\n'
bad 'A\nEND\n' '2: maze 1: expected a maze, found "END", after taking "A" for a title'
bad 'A\n-1 1 E 1 2\n0\nEND\n' '2: maze 1 "A": expected a row 1-4096, found "-1"'
# Only the first line can be a title.
bad 'A\n1 1 E 1 2\n0\nB\nC\n1 1 E 1 2\n0\n' '5: maze 2 "B": *found "C"' 'A\n  (1,1) (1,2)\n'
bad 'A\nl 1 E 1 2\n0\nEND\n' '3: maze 1 "l 1 E 1 2": *, after taking "A" for a title'

# What a terminal would act on or hide is escaped; what it would show is not.
bad 'A\n1 \033c\177' '2: *found "\\x1Bc\\x7F"'
bad 'A\n1 \353\257\270\302\233\342\200\256' "2: *found \"$(printf '\353\257\270')"'\\xC2\\x9B\\xE2\\x80\\xAE"'
bad 'A\n1 \271\314x\353\257' '2: *found "\\xB9\\xCCx\\xEB\\xAF"'
