# shellcheck shell=sh
# shellcheck disable=SC2016 # the commands to try are for another shell to expand
# --try with solutions that misbehave, and in a world that does.
. "$(dirname "$0")/trying"

for program in fugitive dmaze; do
    use $program
    tries 0 'right: 2 of 2 *' "$program" ../clean
    tries 0 'right: 2 of 2 *' "$program # a comment" - <clean

    { [ "$program" = dmaze ] && ! whole; } || tries 1 'wrong answer: *megabytes*' yes ../clean
    tries 1 'wrong answer: *stderr*\\x1Bc*found "\\x1B?2J\\xFF*' 'printf "\033[2J\377"; cksum; printf "\033c\0" >&2'
    tries 1 'wrong answer: *extra line, "debug"*' "echo debug; $program"
    tries 1 'crash: *exit status 7 after the right answers*' "$program; exit 7"
    tries 1 'crash: *exit status 7 after the right answers*' "$program | sed 's/\$/$(bytes '\r')/'; exit 7" ../clean
    tries 2 'right but for white space: *' "$program | sed 's/\$/ /'"

    for command in ./absent ../clean 'if' . ..; do
        tries 3 '' "$command"
        [ "$(grep -c 'cannot start' err)" = 1 ] || fail "$command: $(cat err)"
    done
    echo oops >bad
    expect_line 3 '' "$program: bad:*" "$program" --try true clean bad
    expect_line 3 '' "$program: absent: cannot open*" "$program" --try true absent
    expect_line 3 '' "$program: cannot make a work folder in $work/absent;*" env TMPDIR="$work/absent" "$program" --try true
done

program=fugitive
use fugitive
# A wrong answer in a later file outranks white space in the first.
tries 1 'crash: *hardest*' 'tee ../seen | fugitive | sed "s/$/ /"; [ "$(sed -n 2p ../seen)" != "50 50 25 25 20" ]'
# Only a fault in the last case is called leftover state, and the answer expected is that case's.
tries 1 'wrong answer: *missing*takes more than one*' 'fugitive | tail -n 1'
tries 1 'wrong answer: *return or break*' 'fugitive | head -n 1'
tries 1 'crash: *right answer: *#2 1 *left over*' 'fugitive >../theirs; ! grep -q "#2" ../theirs && cat ../theirs'
echo 0 | expect_line 3 '' '*there is no case to try' fugitive --try fugitive -
tries 3 '' java Solution
grep -q 'in quotes' err || fail "forgotten quotes: $(cat err)"
# A flood has no number of lines to give.
tries 1 'wrong answer: *megabytes*' 'yes | tr -d "\n"'
never 'more line'
# Java's message is above its trace, and is kept however long that is.
tries 1 'crash: *stderr:   Exception: deep  *at f *' 'fugitive; echo Exception: deep >&2; yes "	at f" | head -n 900 >&2; exit 1'

# A newcomer's slips.
cp "$top/tests/solutions/fugitive.py" a.py
for name in a.js 1953.txt a.py.txt; do
    cp a.py $name
    expect_line 3 '' "fugitive: cannot start \"$name\": *.java or .py; *command*" fugitive --try $name
    ! grep -q 'not found' err || fail "$name is there: $(cat err)"
done
cp a.py mine
expect_line 3 '' 'fugitive: cannot start "./mine" (the shell said *denied*' fugitive --try ./mine
for name in Absent.java 'my file.py'; do
    expect_line 3 '' "fugitive: $name: cannot open: No such file or directory" fugitive --try "$name"
done
expect_line 3 '' '*cannot start*absent*not found*' fugitive --try 'absent a.py'
expect_line 3 '' '*No such file*WSL, write "/mnt/c/Users/a b/A.java"' fugitive --try 'C:\Users\a b\A.java'
expect_line 3 '' '*No such file*WSL, write "/mnt/d/" and then*' fugitive --try D:UsersA.java
expect_line 1 '' '*No such file*WSL, write "/mnt/c/in.txt"' fugitive 'C:\in.txt'
for tool in fugitive dmaze; do
    expect_line 3 '' "$tool: a.py is a source file*one solution at a time" $tool --try a.py a.py
    expect_line 1 '' "$tool: a.py:*expected*; *--try before its name" $tool a.py
done
cp clean clean.c
expect 0 '#1 3\n#2 2\n' '' fugitive clean.c
tries 0 'right: *' fugitive ../clean.c
mkdir bin && for tool in sh mkdir rm ps; do ln -s "$(command -v $tool)" bin; done
expect_line 3 '' 'fugitive: --try needs sleep *' env PATH="$work/bin" "$build/fugitive" --try true

# Shrinking keeps a crash's status: the smaller cases here crash another way.
tries 1 'crash: *exit status 5*' 'awk "NR == 2 { exit \$5 > 1 ? 5 : 6 }"'
[ "$(sed -n '2s/.* //p' saved.in)" = 2 ] || fail "another crash was saved: $(cat saved.in)"
# The rerun command keeps the limit, or it might not fail again.
tries 1 '*rerun: fugitive --try false --seconds 1 fugitive-fail-*' false --seconds 1
tries 1 '*rerun: fugitive --try false fugitive-fail-*' false

# The rerun command can be pasted, and meets the same case. A file that was edited is not lost.
in_here fugitive --try "wrong_fugitive 'one_way'" 2>/dev/null | sed -n 's/.*rerun: //p' >pasted
set -- here/*.in
in_here sh ../pasted 2>/dev/null | grep -q "^wrong answer: .*${1#here/}" || fail "rerun: $(cat pasted)"
echo edited >"$1"
in_here fugitive --try 'wrong_fugitive one_way' >/dev/null 2>&1
{ [ "$(cat "$1")" = edited ] && [ "$(find here -name '*.in' | wc -l)" -eq 2 ]; } || fail 'an edited file was lost'
rm here/*
in_here fugitive --try 'wrong_fugitive one_way' >/dev/null 2>&1
set -- here/*.out
echo edited >"$1"
in_here fugitive --try 'wrong_fugitive one_way' >/dev/null 2>&1
{ [ "$(cat "$1")" = edited ] && [ "$(find here -name '*.out' | wc -l)" -eq 2 ]; } || fail 'an edited answer was lost'
rm here/*

# Two runs at once.
in_here fugitive --try 'wrong_fugitive one_way' >one 2>/dev/null &
in_here fugitive --try 'wrong_fugitive manhole_counts' >two 2>/dev/null
wait
{ grep -q 'found "#1 2"' one && grep -q 'found "#1 0"' two; } || fail "two at once: $(cat one two)"
rm here/*

# The report comes even if the current folder cannot be written, here because it is gone.
mkdir gone
(cd gone && rmdir ../gone && fugitive --try 'wrong_fugitive one_way') >out 2>/dev/null
{ [ $? = 1 ] && grep -q '^cannot save' out && grep -q '^expected' out; } || fail "no folder: $(cat out)"

# A full disk, for our own writing and for the shell's.
(trap '' XFSZ && ulimit -f 8 && tries 3 '' fugitive && grep -q 'cannot write' err) || fail 'a full disk'
tries 3 '' 'cd "$TMPDIR"/try-* && mkdir .exit'
grep -q 'is the disk full' err || fail "a full disk: $(cat err)"

# An allocation fails, at one point after another.
whole && stride=31 || stride=151
for program in fugitive dmaze; do
    use $program
    count=0
    while : >here/not-refused; do
        in_here env FAIL_ALLOCATION=$((count += stride)) "failing_$program" --try "$program | sed '\$s/[2e]/9/'" ../clean >out 2>err
        code=$?
        [ ! -e here/not-refused ] || break
        { [ "$code" = 3 ] && [ ! -s out ] && [ "$(grep -c 'out of memory' err)" = 1 ]; } ||
            fail "FAIL_ALLOCATION=$count $program: exit $code: $(cat err)"
    done
    { [ "$code" = 1 ] && [ $count -gt $((2 * stride)) ] && ! grep -q leaked err; } || fail "$program, with memory: $(cat err)"
    rm here/*
    nothing_is_left 'out of memory'
done
