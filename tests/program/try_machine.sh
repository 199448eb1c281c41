# shellcheck shell=sh
# shellcheck disable=SC2016 # the scripts are for another shell to expand
# Nothing about this machine is held against a file, and no version of a tool hides a note.
. "$(dirname "$0")/trying"

program=fugitive
use fugitive
path=$PATH

# with_tool NAME SCRIPT    puts it first on the PATH, in place of any earlier one
with_tool() {
    rm -rf tools && mkdir tools
    printf '#!/bin/sh\n%s\n' "$2" >"tools/$1" && chmod +x "tools/$1"
    PATH=$work/tools:$path
}

# blames WORDS    there is no verdict, and the last line of stderr starts so
blames() {
    gives 3 '' ../clean
    tail -n 1 err | grep -q "^fugitive: $1" || fail "the machine is not blamed: $(cat err)"
}

plant a.cpp fugitive.cpp
with_tool g++ 'echo no space left >&2; exit 1'
blames 'g++ fails even on a tiny program of ours, with "no space left"'
# As where TMPDIR is mounted noexec.
with_tool g++ "$(PATH=$path command -v g++)"' "$@" && case "$*" in *solution.exe) chmod -x solution.exe ;; esac'
blames 'g++ fails even .*Permission denied.*TMPDIR'
PATH=$path

plant 1953_MemoryError.py fugitive.py -e '1s|.*|1 / 0|'
(TMPDIR=$TMPDIR/ && gives 1 'crash: *File "../1953_MemoryError.py", line 1*' ../clean && never 'try-|memory')
plant a.py fugitive.py -e "1s/.*/f'{1=}'/"
right 'a.py:1: SWEA has Python 3.7*'
whole || exit 0

# Only a Python that takes these can show that it notes them.
for code in "f'{'a'}'" "f'{\"\\\\n\"}'" '(a := 1)'; do
    plant a.py fugitive.py -e "1s/.*/$code/"
    ! python3 -c 'compile(open("a.py").read(), "a.py", "exec")' 2>/dev/null || right 'a.py:1: SWEA has Python 3.7*'
done

plant A.java Solution.java
with_tool java 'echo java.lang.UnsupportedClassVersionError >&2; exit 1'
blames 'java fails even .*UnsupportedClassVersionError'
with_tool java 'exec absent'
blames '../A.java needs java, '
PATH=$path
plant A.java Solution.java -e 's/Arrays.asList(/List.of(/' -e 's|// START|String sun = "*"; sun.length();|' \
    -e 's|// FIRST|import org.omg.CORBA.INTERNAL;|'
(export JAVA_TOOL_OPTIONS=-Duser.language=ja && right 'A.java:23: SWEA has Java 8*cannot find symbol*' && never stderr)

if command -v clang++ >/dev/null; then
    with_tool g++ 'exec clang++ "$@"'
    plant a.cpp fugitive.cpp -e 's|// START|struct { int size; } pair = {strlen("a") + hour[0][0]};|'
    plainly_right
    with_tool gcc 'exec clang "$@"'
    name=a.c
    { echo 'old() { return later(); } int later(void) { return; }' && cat "$build/submit/fugitive-swea.c"; } >a.c
    plainly_right
fi
