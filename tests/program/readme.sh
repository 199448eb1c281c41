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

cp "$top/tests/solutions/Solution.java" .
cp "$top/tests/solutions/fugitive.py" "$(bytes '[SWEA] 1953 \355\203\210\354\243\274\353\262\224.py')"
cp "$build/submit/dmaze-uva.c" 816.cpp
cp "$build/tests/naive_fugitive" mine
awk '/^```/ { inside = $0 == "```sh"; next } inside && /^(build\/)?(fugitive|dmaze) /' "$top/README.md" | sort -u >commands
[ "$(wc -l <commands)" -ge 5 ] || fail 'too few commands were found'
while IFS= read -r command; do quietly sh -c "$command" </dev/null; done <commands
grep -A 1 '^tests/setup$' "$top/README.md" | grep '^cmake' | uniq -c | grep -q '^ *2 ' || fail 'the two quick starts build in different ways'

sed 's/(opens.pipes.r..c.. >> (side ^ 2) & 1) == 0/pipes[r][c] == 0/; 1s/.*/package swea;/' \
    "$top/tests/solutions/Solution.java" >Solution.java
# On a busy machine Java may run out of time to shrink, so a quick solution with the same mistake
# stands in for it as far as the notes. The saved name must be the same too.
example README.md 'fugitive --try Solution.java' >wanted
fugitive --try 'wrong_fugitive one_way' 2>&1 | sed "s/'wrong_fugitive one_way'/Solution.java/" >quick
fugitive --try Solution.java 2>/dev/null | sed -n '/^before you submit/,$p' | sed '$d' >notes
{ sed '$d' quick && cat notes && tail -n 1 quick; } | diff wanted - >&2 || fail "the README's report"
sed 's/r < 0 || r >= rows || c < 0 || c >= cols || hour.r..c./hour[r][c] || r < 0 || r >= rows || c < 0 || c >= cols/' \
    "$top/tests/solutions/fugitive.cpp" >a.cpp
grep -A 2 '^look here' "$top/README.md" >wanted
fugitive --try a.cpp 2>/dev/null | grep -A 2 '^look here' | diff wanted - >&2 || fail 'the line in the README'
mkdir solutions && cp "$top/tests/solutions/fugitive.py" 'solutions/a b.py'
: >solutions/empty.py
expect 0 'solutions/a b.py: right: 550 of 550 cases passed\nsolutions/empty.py: fugitive: solutions/empty.py: the file is empty; has it been saved?\n' '' sh -c "$(sed -n '/^for file in/,/^done/p' "$top/README.md")"
shows src/dmaze/README.md 'dmaze --draw samples/dmaze/first.in'
printf '#!/bin/sh\nexec wrong_fugitive one_way\n' >mine
fugitive --generate 1 >in.txt
shows src/cli/README.md './mine < in.txt | fugitive --check in.txt -'
