# shellcheck shell=sh
# The README's build and ctest commands, in an awkward folder and with a multi-config generator.
. "$(dirname "$0")/common"

mkdir '[SWEA] 1953' && cd '[SWEA] 1953' || exit 1
(cd "$top" && cp -R CMakeLists.txt LICENSE include src tests samples "$work/[SWEA] 1953")
if command -v ninja >/dev/null && cmake --help | grep -q 'Ninja Multi-Config'; then
    export CMAKE_GENERATOR='Ninja Multi-Config'
fi
quietly cmake -S . -B build
quietly cmake --build build
expect 0 "$(cat samples/dmaze/first.out)\n" '' build/dmaze samples/dmaze/first.in
quietly sh -c 'cd build && ctest -R "^samples|text$"'
pairs=$(find samples -name '*.in' | wc -l)
grep -q "0 tests failed out of $((pairs + 3))\$" "$work/log" || fail "not every sample ran"
quietly cmake --install build --prefix prefix

# Samples as judges and tools name them. A rebuild finds them, and none is passed over in silence.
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
quietly cmake --build build
(cd build && ctest -R ^samples) >ran 2>&1
for line in 'sample_input.txt .*Passed' '/input.txt .*Failed' 'kattis .*Passed' 'lonely.in (no answer.*Skipped' \
    'astray.in (move it.*Skipped' '1953.txt (not in a pair.*Skipped' "1 tests failed out of $((pairs + 6))"; do
    grep -q "$line" ran || fail "no '$line' in: $(cat ran)"
done

rm samples/dmaze/*.in
expect 1 '*' '*Nothing matches*' cmake -S . -B build
