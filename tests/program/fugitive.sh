# The rules of fugitive's format.
. "$(dirname "$0")/common"

good() { printf "$1" | answers fugitive "$2"; }
bad() { printf "$1" | refuses fugitive "${3-}" "$2"; }

good '0\n' ''
good '1\n1 2 0 0 9\n0 1\n' '#1 1\n'
good '1\n1 3 0 0 2147483647\n3 3 3\n' '#1 3\n'
good '01\n01 02 00 00 02\n3 3\n' '#1 2\n'
good '1 1 2 0 0 2 3 3\n' '#1 2\n'
good '2\n2 1 0 0 2 2 2\n1 1 0 0 1\n1\n' '#1 2\n#2 1\n'
good '2 1 2 0 0 2 3 3 1 1 0 0 1 1' '#1 2\n#2 1\n'
good '1\n4 2 0 0 9\n1 1\n1 1  \n1\t1\n1 1\n' '#1 8\n'
{ echo 1 && echo 1 4096 0 4095 9999 && repeat 4096 '3 '; } | answers fugitive '#1 4096\n'
{ echo 1 && echo 4096 1 4095 0 9999 && repeat 4096 '2\n'; } | answers fugitive '#1 4096\n'

# Around L = 32, where the queue takes over from grid_nearby_count. Open ground gives a diamond.
for hours in 31 32 33 34; do
    { echo 1 && echo 71 71 35 35 $hours && repeat 71 "$(repeat 71 '1 ')\n"; } |
        answers fugitive "#1 $((2 * hours * (hours - 1) + 1))\n"
done

bad '' '1: case 1: expected the number of cases 0-2147483647, found end of input'
bad '2147483648\n' '1: case 1: expected the number of cases 0-2147483647, found "2147483648"'
bad '2147483647\n1 1 0 0 1\n1\n' '4: case 2: expected the number of rows *, found end of input' '#1 1\n'
bad '2\n1 1 0 0 1\n1\n1 2 0 0 1\n1 9\n' '5: case 2: expected a pipe shape 0-7, found "9"' '#1 1\n'
bad '1\n0 1 0 0 1\n' '2: case 1: expected the number of rows 1-4096, found "0"'
bad '1\n4097 1 0 0 1\n' '2: case 1: expected the number of rows 1-4096, found "4097"'
bad '1\n1 4097 0 0 1\n' '2: case 1: expected the number of columns 1-4096, found "4097"'
bad '1\n2 3 2 0 1\n' '2: case 1: expected the manhole?s row 0-1, found "2"'
bad '1\n2 3 0 3 1\n' '2: case 1: expected the manhole?s column 0-2, found "3"'
bad '1\n1 1 0 -1 1\n' '2: *found "-1"'
bad '1\n1 1 0 0 0\n1\n' '2: case 1: expected the number of hours 1-2147483647, found "0"'
bad '1\n1 1 0 0 4294967297\n1\n' '2: *hours 1-2147483647, found "4294967297"'
bad '1\n1 1 0 0\n1\n1\n' '2: *hours *, found end of line'
bad '1\n2 3 0 0 1\n1 1\n1 1 1 1\n' '3: case 1: expected a pipe shape 0-7, found end of line'
bad '1\n2 3 0 0 1\n1 1 1 1\n1 1\n' '3: case 1: expected the end of the row, found "1"'
bad '1\n2 3 0 0 1\n1 1 1\n1\n1 1\n' '4: *found end of line'
bad '1\n1 3 0 0 1\n003\n' '3: *found "003"'
bad '1\n1 2 0 0 1\n1 8\n' '3: *found "8"'
bad '1\n1 2 0 0 1 3 3 3\n' '2: case 1: expected the end of the map, found "3"'
bad '1\n2 2 0 0 1 3 3\n3 3\n' '2: *the whole map, found "3"'
bad '1\n1 2 0 0 2 7\n3 3\n' '2: case 1: expected the line to end after N M R C L, *found "7"'
bad '1\n1 2 0 0 2 12\n3 3\n' '2: case 1: expected the line to end after N M R C L, *found "12"'
bad '1\n1 2 0 0 2 3 9\n' '2: case 1: expected a pipe shape 0-7, found "9"'
bad 'oops\n' '2: *number of cases *found end of input, after taking "oops" for a title'
bad 'Sample\nInput\n1\n' '2: *found "Input", after taking "Sample" for a title'
bad '+1\n1 1 0 0 1\n1\n' '1: *found "+1"'
bad '1 1 2 0 0 1\n3 3\n' '1: *found end of line'
bad '1\n1 2 0 0 2\n3 \0003\n' '3: *found "\\x003"; is this UTF-16 *'
