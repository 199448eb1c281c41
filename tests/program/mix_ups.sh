# shellcheck shell=sh
# The wrong thing given as input is called what it is, in every mode.
. "$(dirname "$0")/common"

# told PROGRAM INPUT MESSAGE
told() {
    bytes "$2" | refuses "$1" '' "$3"
    expect_line 3 '' "$1: in.txt:$3" "$1" --try cat in.txt
}

# no_count INPUT LINE QUOTE
no_count() {
    told fugitive "$1" "$2: case 1: expected T, the number of cases, found \"$3\"; *put T before it*"
}
no_count '2 6 1 1 3\n0 0 5 3 6 0\n0 0 2 0 2 0\n' 1 '2 6 1 1 3'
no_count '\n 1 2 0 0 2 \r\n3 3\r\n' 2 '1 2 0 0 2'
no_count 'Sample Input\n5 6 2 1 3' 2 '5 6 2 1 3'
no_count '1 2 0 0 2 3 3\n' 1 '1 2 0 0 2 3 3'

# not_input PROGRAM INPUT LINE QUOTE
not_input() {
    told "$1" "$2" "$3: * 1: expected an input, found \"$4\"; these are answers: *--check INPUT OUTPUT"
}
not_input fugitive "$fugitive_out" 1 '#1 3'
not_input fugitive '#1 3' 1 '#1 3'
not_input fugitive "Sample Output\n$fugitive_out" 2 '#1 3'
not_input dmaze "$dmaze_out" 2 '(1,1) (1,2) (2,2)'
not_input dmaze "Sample Output\n$dmaze_out" 3 '(1,1) (1,2) (2,2)'
not_input dmaze 'A\r\n  No solution possible\r\n42\r\n  (1,1) (1,2)\r\n' 2 'No solution possible'
not_input dmaze 'A\n  No Solution Possible' 2 'No Solution Possible'

# Input that only looks like one of those is answered, or is told of its own fault.
echo 1 1 2 0 0 2 3 3 | answers fugitive '#1 2\n'
bytes '3 1 2 0 1 1 1 1\n1 1 0 0 1 1\n1 1 0 0 1 9\n' | refuses fugitive '#1 1\n#2 1\n' '3: case 3: *found "9"'
told fugitive '1 1 2 0 0\n' '1: case 1: expected the number of hours *'
told fugitive '2 1 1 0 1 1\n' '1: case 1: expected the manhole?s column *'
told fugitive '#1 1953\n1\n1 1 0 0 1\n9\n' '4: case 1: expected a pipe shape *'
told fugitive '#1 sample\n' '2: *for a title'
told dmaze 'A\n(1,1) E (2,2)\n0\nEND\n' '*for a title'
told dmaze 'No solution possible\n1 1 Q' '2: *expected a heading*'
bytes 'Title\n(1,1)\n1 1 E 1 2\n0\nEND\n' | expect_line 0 '(1,1)\n  (1,1) (1,2)\n' '*warning*title*' dmaze
