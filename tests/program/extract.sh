# --extract: the cases asked for, word for word, as a complete input.
. "$(dirname "$0")/common"

use fugitive
expect 0 '1\n1 2 0 1 9\n3 7\n' '' fugitive --extract 2 clean
expect 0 "$fugitive_in" '' fugitive --extract=1-2 <clean
expect_line 1 '' 'fugitive: clean: there is no case 3: the input has 2 cases' fugitive --extract 2-3 clean
printf '\357\273\2772\r\n\r\n 1  2\t0 0 2 \r\n3\302\2403\r\nbroken' |
    expect 0 '1\n1 2 0 0 2\n3 3\n' '' fugitive --extract 1
echo 2 1 1 0 0 1 1 1 2 0 0 2 3 3 | expect 0 '1\n1 2 0 0 2 3 3\n' '' fugitive --extract 2

use dmaze
expect 0 'B\n1 1 S 3 3\n0\nEND\n' '' dmaze clean --extract 2
expect_line 1 '' 'dmaze: clean: there is no maze 7: the input has 2 mazes' dmaze --extract 7 clean
printf ' My  maze \n1  1 E 2 2\n2 2 *\n1 2 WL ER *\n0' |
    expect 0 'My  maze\n1 1 E 2 2\n2 2 *\n1 2 WL ER *\n0\nEND\n' '' dmaze --extract 1

# Several megabytes, so that the text spans blocks and is not all held back.
for program in fugitive dmaze; do
    $program --generate 1 --cases 4000 >in.txt
    $program --extract 1-4000 in.txt | cmp - in.txt || fail "$program: from a file"
    cat in.txt | $program --extract 1-4000 | cmp - in.txt || fail "$program: through a pipe"
done
