# shellcheck shell=sh
# The README's build and ctest commands, in an awkward folder and with a multi-config generator.
. "$(dirname "$0")/common"

mkdir '[SWEA] 1953' && cd '[SWEA] 1953' || exit 1
(cd "$top" && cp -R CMakeLists.txt LICENSE include src tests samples "$work/[SWEA] 1953")
if command -v ninja >/dev/null && cmake --help | grep -q 'Ninja Multi-Config'; then
    export CMAKE_GENERATOR='Ninja Multi-Config'
fi
# As on a system with no static C library.
printf '#!/bin/sh\ncase " $* " in *" -static "*) exit 1 ;; esac\nexec %s "$@"\n' "${CC:-cc}" >"$work/cc"
chmod +x "$work/cc"
quietly env CC="$work/cc" tests/start
grep -A 1 '^. build/fugitive' "$work/log" | grep -qxFf samples/fugitive/first.out || fail "no sample: $(cat "$work/log")"
tail -n 2 "$work/log" | cmp - samples/dmaze/first.out || fail "no sample: $(cat "$work/log")"
expect 0 "$(cat samples/dmaze/first.out)\n" '' build/dmaze samples/dmaze/first.in
quietly sh -c 'cd build && ctest -R "^samples|text$|gnu99"'
pairs=$(find samples -name '*.in' | wc -l)
grep -q "0 tests failed out of $((pairs + 4))\$" "$work/log" || fail "not every sample ran"
quietly cmake --install build --prefix prefix

# Samples as judges and tools name them. ctest finds them with no rebuild, and none is passed over in silence.
use fugitive
bytes "$fugitive_out" | sed "s/\$/ $(bytes '\r')/" >right
echo '#1 0' >wrong
for pair in 'fugitive/sample_input.txt right fugitive/sample_output.txt' 'fugitive/input.txt wrong fugitive/output.txt' \
    'fugitive/kattis.in right fugitive/kattis.ans' 'fugitive/lonely.in right ../unused' \
    'astray.in right astray.out' 'fugitive/1953.txt right ../unused'; do
    # shellcheck disable=SC2086 # three words
    set -- $pair
    cp clean "samples/$1" && cp "$2" "samples/$3"
done
(cd build && ctest -R ^samples) >ran 2>&1
for line in 'sample_input.txt .*Passed' '/input.txt .*Failed' 'kattis .*Passed' 'lonely.in (no answer.*Skipped' \
    'astray.in (move it.*Skipped' '1953.txt (not in a pair.*Skipped' "1 tests failed out of $((pairs + 6))"; do
    grep -q "$line" ran || fail "no '$line' in: $(cat ran)"
done

# ctest_fails TESTS TEXT    CMake wraps its messages, so TEXT may span lines
ctest_fails() {
    (cd build && ctest --output-on-failure -R "$1") >ran 2>&1 && fail "$1 passed"
    tr -s '\n ' '  ' <ran | grep -q "$2" || fail "no '$2' in: $(cat ran)"
}

# They reach the submission files too, and a pair that is taken out is gone.
ctest_fails 'fugitive-swea/c$' '/input.txt: wrong answer'
rm samples/fugitive/input.txt samples/fugitive/output.txt
quietly sh -c 'cd build && ctest -R "^samples|fugitive-swea/c$"'

# Answers as people save them. This name has letters of two, three and four bytes in UTF-8.
name=$(bytes '\303\251;\353\257\270[\360\237\230\200')
bytes "$name\n1 1 E 5 5\n0\nEND\n" >samples/dmaze/saved.in
for encoding in UTF-16LE UTF-16BE UTF-8; do
    bytes "\357\273\277$name\r\302\240 No Solution Possible\r\n\032" | iconv -f UTF-8 -t $encoding >samples/dmaze/saved.out
    quietly sh -c 'cd build && ctest --output-on-failure -R dmaze/saved'
    grep -q 'saved .*Passed' "$work/log" || fail "$encoding: $(cat "$work/log")"
done
bytes "\357\273\277$name\n  (1,1)\n" | iconv -f UTF-8 -t UTF-16LE >samples/dmaze/saved.out
ctest_fails dmaze/saved 'saved.in: wrong answer'

# To find nothing is no pass.
rm -r samples/dmaze samples/fugitive
ctest_fails ^samples 'no pair in'
ctest_fails dmaze-uva/ansi 'no sample for dmaze'
