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

rm samples/dmaze/*.in
expect 1 '*' '*Nothing matches*' cmake -S . -B build
