# shellcheck shell=sh
# shellcheck disable=SC2016 # the commands to try are for another shell to expand
# A report shows what happened, and says only what the evidence shows.
. "$(dirname "$0")/trying"

for program in fugitive dmaze; do
    use $program
    tries 0 'right: 4 of 4 *slowest run took [0-9].[0-9][0-9] s*' "$program" ../clean ../clean
    never 'tidy|stderr'
    tail -n 1 out | grep -q "^Only the files.*: $program --try $program\$" || fail "no command for all: $(cat out)"
    tries 0 'right: *stderr*   first *' "printf '\\nfirst\\nsecond\\n' >&2; $program" ../clean
    never '^ *second'

    # A FILE is given as saved, unless no judge would send it so.
    sed 's/$/ /' clean >untidy
    tries 0 'right: *' "tee ../given | $program" ../untidy
    cmp given untidy || fail 'a FILE was changed'
    tries 1 'crash: on "../untidy", as it is saved*spacing is the cause*' "tee ../given | $program && ! grep -q ' \$' ../given" ../clean ../untidy
    [ ! -e saved.in ] || fail 'a fault of spacing was saved'
    for start in '\357\273\277' 'Sample Input\n'; do
        { bytes "$start" && cat clean; } >odd
        tries 0 'right: *tidy spacing*' "tee ../given | $program" ../odd
        cmp given clean || fail "a FILE that starts with $start was not tidied"
    done

    tries 1 'wrong answer: on every input*printed nothing*input.txt*saved with*' true
    [ "$(size_of_saved)" -le 1 ] || fail "not the smallest: $(cat saved.in)"
    tries 1 'crash: on every input*still buffered*saved with*' 'kill -SEGV $$'
    never 'printed nothing'
    tries 1 'wrong answer: *the same for every input*input.txt*' "$program ../clean"
    tries 1 'crash: on every input*stderr:   no such class *' 'echo no such class >&2; exit 1'
    never input.txt
    tries 1 'wrong answer: *extra line*' "echo debug; $program"
    never 'every input|input.txt|END\.'
done

program=fugitive
tries 1 'wrong answer: case 1 of seed 2*case 1: expected*did not repeat*' \
    'echo >>../runs; fugitive | if [ "$(wc -l <../runs)" = 3 ]; then sed "1s/ .*/ 0/"; else cat; fi'
never 'case 50|left over'
# on_runs FIRST LAST COMMAND    a right solution, but for COMMAND on those runs
on_runs() {
    : >runs
    echo "echo >>../runs; n=\$(wc -l <../runs); fugitive; if [ \$n -ge $1 ] && [ \$n -le $2 ]; then $3; fi"
}
tries 1 'crash: on 50 cases of seed 1*status 3*did not repeat*' "$(on_runs 2 6 'exit $((n + 1))')"
use fugitive
sed 's/$/ /' clean >untidy
tries 1 'crash: *did not repeat*' "$(on_runs 1 1 'exit 1')" ../untidy
never spacing
# Every pipe can be seen, and the legend has only what the drawing uses.
tries 1 'wrong answer: *its output:   #1 2 expected*o pipe not reached*' 'wrong_fugitive one_way'
never 'hour of arrival'
tries 1 'wrong answer: * 50 *(*,49)=? (*,0)=? *' 'wrong_fugitive row_wrap_50'
never '@'
tries 1 'wrong answer: *columns 0-4 *--o*' 'wrong_fugitive rows_run_together'

# A large case is summed up, and what is said in words is never what gets cut.
{ echo 1 && echo 50 50 25 25 20 && repeat 50 "$(repeat 49 '1 ')1\n"; } >large
tries 1 'crash: *50 50 25 25 20   a map of 2500 pipes*its output*  ... *stderr*status 3*did not repeat*saved with*' \
    'fugitive; ! mkdir ../once 2>&- || { seq 99; seq 99 >&2; exit 3; }' ../large
never 'all 0'
tries 1 'crash: *status 3*@ manhole*' 'fugitive; exit 3' ../clean
# The drawing is what goes, when there is no room for all.
{ echo 1 && echo 16 16 0 0 20 && repeat 16 "$(repeat 15 '1 ')1\n"; } >square
tries 1 'crash: *16 16 0 0 20   1 1 1 *status 1*' 'tee ../given | naive_fugitive; ! cmp -s ../given ../square' ../square
never @

# Bare counts are still judged.
tries 1 'wrong answer: *found "2"; the count is wrong, and so is the form*' 'wrong_fugitive one_way | cut -d " " -f 2'
tries 1 'wrong answer: on every input*the count is right*' 'fugitive | cut -d " " -f 2'
bytes '1\n1 1 0 0 3\n0\n' >rock
for command in 'echo "#1 0"' 'exit 1'; do
    tries 1 '*no pipe, and the judge has no such case*' "$command" ../rock
    [ "$(grep -c 'no such case' out)" = 1 ] || fail "said twice: $(cat out)"
done
tries 1 'too slow: on every input*never ends*goes to starting*' 'while :; do :; done' --seconds 1
never waiting

program=dmaze
tries 1 'wrong answer: *extra line, "END"*stops at END.*' 'dmaze; echo END'
never 'Is it debug'
# With the answers lost in a buffer, or printed.
for command in 'dmaze >/dev/null; exit 1' 'dmaze; exit 1' 'dmaze; while :; do :; done'; do
    tries 1 '*stops at END.*saved with*' "$command" --seconds 1
    never 'marking|parents'
    [ "$(wc -l <saved.in)" -eq 4 ] || fail "not the smallest maze: $(cat saved.in)"
    whole || break
done
# spins_on PATTERN    a command that never ends if a line of its input matches
spins_on() { echo "tee ../given | dmaze >../theirs; grep -q '$1' ../given && while :; do :; done; cat ../theirs"; }
bytes 'Maze\n1 1 E 2 2\n1 2 ER *\n0\nEND\n' >loop
tries 1 'too slow: maze 1 of "../loop"*never ends*parents that form a loop*' "$(spins_on '^1 2 ER')" --seconds 1 ../loop
never 'marking|END\.'
if whole; then
    tries 1 'too slow: maze 3 of seed 1*waiting*' \
        'dmaze >../theirs; grep -q possible ../theirs && sleep 987; cat ../theirs' --seconds 1
    cp "$top/samples/dmaze/wide_queue.in" large
    tries 1 'too slow: maze 1 of "../large"*searching a list*' "$(spins_on '^9 9')" --seconds 1 ../large
    never 'never ends'
fi
# The note on leaving the grid shows its maze, and a rerun still has the excuse.
tries 0 'right: *not counted*UVa*:   Maze   ? ? ? ? ? *END You need not mend*bounds*saved*' 'tee ../given | dmaze; ! grep -q "^1 . N " ../given'
never crash
mv saved.in off
tries 1 'crash: *No output arrived*note: *9 x 9*UVa*' 'tee ../given | dmaze >../theirs; ! grep -q "^1 . N " ../given && cat ../theirs' ../off

tries 1 'wrong answer: *its output:   Maze     (?,?) (?,?) a right answer:   Maze     (?,?) (?,?) (?,?) *' \
    "dmaze | sed '/(.*(.*(/s/ [^ ]*\$//'"
# Signs come in row and column order, unless the fault needs another.
bytes 'Maze\n1 1 E 2 1\n2 2 SR *\n1 2 ER *\n0\nEND\n' >unsorted
tries 1 'wrong answer: *1 2 ER ?   2 2 SR *' "dmaze | sed '/(.*(.*(.*(/s/ [^ ]*\$//'" ../unsorted
tries 1 'wrong answer: *2 2 SR ?   1 2 ER *' "awk '/[*]/ && \$1 < row { next } /[*]/ { row = \$1 } 1' | dmaze" ../unsorted
# Shrinking stays on the grid, though without the later sign the earlier one would lead off it.
bytes 'Maze\n1 1 E 2 2\n1 2 EL *\n1 2 ER *\n0\nEND\n' >edge
tries 1 'crash: *' 'tee ../given | dmaze; ! grep -q EL ../given' ../edge
grep -q ER saved.in || fail "it left the grid: $(cat saved.in)"
