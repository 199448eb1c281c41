# shellcheck shell=sh
# shellcheck disable=SC2016 # the commands to try are for another shell to expand
# How a run ended is read alike with dash, bash and BusyBox as sh, and nothing outlives --try.
. "$(dirname "$0")/trying"

program=fugitive
use fugitive
echo 1 1 1 0 0 1 1 >one
echo 'int main(void) { for (;;) continue; }' | cc -x c -o spin - || fail 'cannot build spin'
# A compiler's files are far larger than any answer.
echo 'char big[5 << 20] = {1}; int main(void) { return big[1]; }' >big.c
mkdir locales
localedef -i de_DE -f ISO-8859-1 locales/de_DE >/dev/null 2>&1
[ "$(LOCPATH=$work/locales LC_ALL=de_DE bash -c times | tr -cd , | wc -c)" -gt 0 ] || fail 'no decimal comma to test with'

# interrupted RUNS SIGNAL    the solution signals its whole group on that run, as Ctrl-C would
interrupted() {
    : >runs
    in_here own_group fugitive --try "echo >>../runs; [ \$(wc -l <../runs) -le $1 ] ||
        { trap '' $2; sleep 987.$$ & kill -$2 0; wait; }; wrong_fugitive one_way" >out 2>err
    { [ $? -gt 128 ] && [ ! -s out ] && [ "$(wc -l <runs)" -eq $(($1 + 1)) ]; } || fail "$shell, $2: $(cat out err)"
    nothing_is_left "$shell, $2"
}

path=$PATH
for shell in dash bash busybox; do
    whole || [ $shell = dash ] || continue
    mkdir $shell && ln -s "$(command -v $shell)" $shell/sh
    PATH=$work/$shell:$path

    (LOCPATH=$work/locales LC_ALL=de_DE && export LOCPATH && tries 1 'too slow: *limit of 1 second *' ../spin --seconds 1 ../one &&
        tries 1 'crash: *' 'fugitive; exit 7' ../one)
    # The status hides this time-out. Two spin, as on a busy machine the time of one may read low.
    tries 1 'too slow: *limit of 1 second *' \
        'fugitive >../theirs; if grep -q "#1 1$" ../theirs; then ../spin | ../spin | cat; else cat ../theirs; fi' --seconds 1 ../one
    tries 1 'too slow: *waiting*' "sleep 987.$$ | cat" --seconds 1 ../one
    tries 1 'crash: *exit status 255 after*' 'fugitive; exit 255' ../one
    never SIG
    tries 1 'crash: *exit status 160 after*' 'fugitive; exit 160' ../one
    tries 1 'crash: *exit status 152*' 'fugitive; exit 152' ../one
    for command in "sh -c 'echo mine >&2; kill -SEGV \$\$'" "sh -c 'echo mine >&2; kill -SEGV \$\$'; exit"; do
        tries 1 'crash: *stderr:   mine a right*SIGSEGV*' "$command" ../one
        never 'Segmentation'
    done
    tries 0 'right: *' 'cc -o ../big ../big.c && ../big && fugitive' ../one
    tries 0 'right: *' 'yes | head -c 100000000 >&2 && fugitive' ../one
    tries 0 'right: *' 'sleep 2 & fugitive' ../one
    tries 3 '' ./absent
    interrupted 0 INT
    interrupted 20 INT
    interrupted 20 TERM
done
PATH=$path
! whole || tries 1 'too slow: *' 'yes >&2' --seconds 1 ../one

# shellcheck disable=SC2009 # pgrep is not everywhere
! ps -A -o args= | grep -q "^sleep 987.$$" || fail 'a process was left running'
# A parent's number may by then be that of whatever adopts orphans.
! grep -rq PPID "$top/src" || fail 'something may signal a parent'
