# shellcheck shell=sh
# The README's commands run, the Korean ones too, and the examples in the docs are real output.
. "$(dirname "$0")/common"

ln -s "$build" build
ln -s "$top/samples" samples
# example PAGE COMMAND    what a page shows after that command
example() { awk -v command="\$ $2" '/^(\$ |```)/ { inside = $0 == command; next } inside' "$top/$1"; }
shows() {
    example "$1" "$2" >wanted
    sh -c "$2" 2>&1 | diff wanted - >&2 || fail "$1: $2"
}

ln -s "$top/tests" tests
cp "$top/tests/solutions/fugitive.py" "$(bytes '[SWEA] 1953 \355\203\210\354\243\274\353\262\224.py')"
cp "$build/submit/dmaze-uva.c" 816.cpp
cp "$build/tests/naive_fugitive" mine
try_page=$top/src/try/README.md
awk '/^```/ { inside = $0 == "```sh"; next } inside && /^(build\/)?(fugitive|dmaze) /' "$top/README.md" "$try_page" >commands
[ "$(wc -l <commands)" -ge 6 ] || fail 'too few commands were found'
while IFS= read -r command; do
    case $command in
    *one_way.c) shows README.md "$command" ;;
    *) quietly sh -c "$command" </dev/null ;;
    esac
done <commands

sed 's/r < 0 || r >= rows || c < 0 || c >= cols || hour.r..c./hour[r][c] || r < 0 || r >= rows || c < 0 || c >= cols/' \
    "$top/tests/solutions/fugitive.cpp" >a.cpp
grep -A 2 '^look here' "$try_page" >wanted
fugitive --try a.cpp 2>/dev/null | grep -A 2 '^look here' | diff wanted - >&2 || fail 'the line on the page of --try'
mkdir solutions && cp "$top/tests/solutions/fugitive.py" 'solutions/a b.py'
: >solutions/empty.py
expect 0 'solutions/a b.py: right: 550 of 550 cases passed\nsolutions/empty.py: fugitive: solutions/empty.py: the file is empty; has it been saved?\n' '' sh -c "$(sed -n '/^for file in/,/^done/p' "$try_page")"
shows src/dmaze/README.md 'dmaze --draw samples/dmaze/first.in'
printf '#!/bin/sh\nexec wrong_fugitive one_way\n' >mine
fugitive --generate 1 >in.txt
shows src/cli/README.md './mine < in.txt | fugitive --check in.txt -'
