# The three ways to use the library, each with the examples of its page, and the packages.
. "$(dirname "$0")/common"

mkdir user
cp "$top/tests/install/CMakeLists.txt" user
# example NUMBER    that block of C on the library's page
example() { awk -v number="$1" '/^```/ { inside = $0 == "```c" && ++count == number; next } inside' "$top/include/README.md"; }
example 1 >user/spread.c
example 2 >user/route.c
cp user/spread.c user/spread.cpp
cp user/route.c user/route.cpp

# uses WAY CMAKE_OPTION...
uses() {
    way=$1
    shift
    quietly cmake -S user -B "$way" -DWAY="$way" -DCMAKE_DISABLE_FIND_PACKAGE_cmocka=ON "$@"
    quietly cmake --build "$way"
    for language in c cpp; do
        expect 0 '3 cells, without (0,3)\n' '' "$way/spread_$language"
        expect 0 '(1,1)(1,2)(2,2)\n' '' "$way/route_$language"
    done
}

quietly cmake --install "$build" --prefix "$work/prefix"
for program in fugitive dmaze; do
    use $program
    expect 0 "$answer" '' prefix/bin/$program clean
done
for file in grid/submit/fugitive-swea.c grid/submit/dmaze-boj.c grid/submit/dmaze-uva.c doc/grid/LICENSE; do
    [ -s "prefix/share/$file" ] || fail "$file is not installed"
done
# The installed library needs the machine and sanitizer flags that it was built with.
flags=$(printf '%s\n' $BUILD_FLAGS | grep -e '^-[fm]' | tr '\n' ' ')
case $CC in *clang*) export CXX=clang++ ;; esac
uses package -DCMAKE_PREFIX_PATH="$work/prefix" -DVERSION="$VERSION" \
    -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags"

# The working tree, which may be no git checkout, as a repository of its own.
mkdir source
(cd "$top" && cp -R CMakeLists.txt LICENSE include src tests "$work/source")
quietly git -C source init
quietly git -C source add .
quietly git -C source -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -m test
uses subdirectory -DSOURCE="$work/source"
! whole || uses fetch -DSOURCE="file://$work/source" -DTAG="$(git -C source rev-parse HEAD)"

quietly cpack --config "$build/CPackConfig.cmake" -B packages
(cd prefix && find . -type f | sort) >installed
tar -tzf packages/grid-"$VERSION"-*.tar.gz | sed -n 's|^[^/]*\(/.*[^/]\)$|.\1|p' | sort |
    diff installed - || fail 'the TGZ differs from the install'
if command -v dpkg >/dev/null; then
    dpkg --contents packages/grid_"$VERSION"_*.deb | sed -n 's|.* \./usr\(/.*[^/]\)$|.\1|p' | sort |
        diff installed - || fail 'the DEB differs from the install'
    dpkg --field packages/*.deb Depends | grep -q 'libc6 (>= ' || fail 'the DEB names no libc version'
fi
