# shellcheck shell=sh
# shellcheck disable=SC2016 # the names hold what looks like shell code
# --try on source files, as people save them, with the real compilers.
. "$(dirname "$0")/trying"

program=fugitive
use fugitive
utf8=$(bytes '\355\203\210\354\243\274') cp949=$(bytes '\305\273\301\326') gbk=$(bytes '\325\134\134')

# A wrong solution in each language, under an awkward name, with CRLF and a CP949 comment.
for fault in 'fugitive.cpp s/opens.pipes.r..c.. >> (side ^ 2) & 1/pipes[r][c]/' \
    'Solution.java s/(opens.pipes.r..c.. >> (side ^ 2) & 1) == 0/pipes[r][c] == 0/' \
    'fugitive.py s/back in OPENS.pipes.r..c../pipes[r][c]/'; do
    file=${fault%% *}
    plant "[SWEA] it's \$(touch MARK) $utf8 $file" "$file" -e "${fault#* }" -e "s/FIRST/$cp949/" -e "s/\$/$(bytes '\r')/"
    gives 1 'wrong answer: cut down from *'
    # How small it gets depends on the time that a busy machine leaves, but it must still fail.
    naive_fugitive <saved.in | cmp -s - saved.out || fail "$file: the saved answer is wrong"
    ! wrong_fugitive one_way <saved.in | cmp -s - saved.out || fail "$file: the saved case passes"
    whole || break
done

# C++
plant a.CPP fugitive.cpp -e "s|// START|// freopen(\"input.txt\", \"r\", stdin);\\
#ifdef LOCAL\\
freopen(\"input.txt\", \"r\", stdin);\\
#endif // $gbk|"
gives 0 'right: 550 of 550 *SWEA allows this language 3 s*'
never 'submit|note'
plant a.cc fugitive.cpp -e 's|// START|if (false) fopen("log", "r");\
const char *path = "C:\\\\swea\\\\in"; freopen(path, "r", stdin);\
freopen("out/1953", "w", stdout);|'
right 'before you submit:   ../a.cc:16: read standard input*freopen(path*   ../a.cc:17: print to standard output*out/1953*'
never a.cc:15
if whole; then
    plant a.cpp fugitive.cpp -e "s|// FIRST|#define ONE /* a \\\\\\
    b */ 1\\
int big = 1'000 + ONE; /* see\\
http://a $cp949 */|"
    plainly_right
    echo 'int main(void) { return 127; }' >a.c && name=a.c
    gives 1 'crash: *exit status 127*'
fi
plant a.cxx fugitive.cpp -e 's|// START|nothing();|'
gives 1 'does not compile: with g++ -O2 -lm -std=c++14 *../a.cxx:15:*nothing*'
if whole; then
    plant a.cpp fugitive.cpp -e 's|// START|freopen("input.txt", "r", stdin); volatile char big[2 << 20]; for (auto \&c : big) c = 1;|'
    gives 1 'crash: *limit of 1 MB of stack*static*a.cpp:15: read standard input*'
    never 'may be using|bad index'
    plant a.cpp fugitive.cpp -e 's|// START|static volatile char big[400 << 20]; big[5] = 1;|'
    gives 1 'crash: *limit of 256 MB of memory*'
    plant a.cpp fugitive.cpp -e 's|// START|*(volatile int *)8 = 1;|'
    gives 1 'crash: *SIGSEGV*a.cpp:15: it crashes here*' ../clean
    never 'limit|input.txt|bad index'
fi

# Python
plant a.py fugitive.py -e "1s/.*/$(bytes '\357\273\277')# -*- coding: cp949 -*-\\
'''$cp949 sys.stdin = open('input.txt')''' # open('a')/"
plainly_right
plant a.py fugitive.py -e "1s|.*|import os # import sys\\
import sys\\
sys.stdin = open(os.path.join(os.path.dirname(__file__),\\
    'data', '1953'), encoding='utf-8')|"
right 'a.py:1: *refuses "os"*a.py:2: *refuses "sys"*a.py:3: read standard input*'
if whole; then
    plant a.py fugitive.py -e "1s|.*|input = open(0).readline|"
    right 'a.py:1: *refuses "open"*'
    never 'standard input'
    plant a.py fugitive.py -e "1s|.*|input = open('in').readline|" -e 's/in OPENS.pipes.r..c../in OPENS[8]/'
    gives 1 'crash: *File "../a.py", line 13*IndexError*a.py:1: read standard input*'
    plant a.py fugitive.py -e '1s/.*/hoard = [b"x" * 9999999 for _ in iter(int, 1)]/'
    gives 1 'crash: *MemoryError*limit of 256 MB of memory*'
    plant a.py fugitive.py -e "1s|.*|def open_sides(a): pass\\
$cp949 = {'$(bytes '\273\363')': 0, '$(bytes '\307\317')': 1}; assert len($cp949) == 2\\
name = 'C:/dev/swea/in'; input = open(name).readline|"
    right 'a.py:3: read standard input*'
    plant a.py fugitive.py -e '1s|.*|import pathlib; input = (pathlib.Path(__file__).parent / "input.txt").open("r").readline|'
    right 'a.py:1: read standard input*'
    plant a.py fugitive.py -e '$s/$/\
while True: pass/'
    gives 1 'too slow: *SWEA allows this language 15 s*--seconds 15*' --seconds 1
    never input.txt
fi
plant a.py fugitive.py -e '5s/^/ (/'
gives 1 'does not compile: *"../a.py", line 5*'
plant wide.py fugitive.py -e "1s/.*/# $utf8/"
iconv -f UTF-8 -t UTF-16 wide.py >a.py && name=a.py && plainly_right

# A script that the shell could start is a source file all the same.
echo mine >output.txt
plant a.py fugitive.py -e '1s|.*|#!/usr/bin/env python3\
import sys; sys.stdout = open("output.txt", "w")|'
chmod +x a.py
expect 0 '*' '*' fugitive --try ./a.py clean
[ "$(cat output.txt)" = mine ] || fail 'a script overwrote a file'
plant 'b;touch MARK;.py' fugitive.py -e '1s|.*|#!/usr/bin/env python3|'
plainly_right
plant 'n=1.py' fugitive.py -e '1s|.*|#!/usr/bin/env python3|'
expect 0 '*' '*' fugitive --try n=1.py clean

# Java
plant "$utf8.java" Solution.java -e "1s/.*/package swea.$utf8; \/\/ $cp949/" -e "s/class Solution/final class SWEA_$cp949/" \
    -e "s|// START|char mark = '$(bytes '\301\326')'; System.setIn(new FileInputStream(new File(\"res\", \"input.txt\")));|"
right 'java:1: take out the package*java:10: *must be named Solution*java:16: read standard input*'
if whole; then
    plant Main.java Solution.java -e 's|^class Cell {|class Cell { public static void main(String[] args) {} // package a;|' \
        -e 's|// START|PrintWriter unused = new PrintWriter(System.out); String s = "class A {";|'
    plainly_right
    plant A.java Solution.java -e 's|// START|int[] big = new int[100 << 20];|'
    gives 1 'crash: *OutOfMemoryError*(../A.java:16)*limit of 256 MB of memory*' ../clean
    plant A.java Solution.java -e '1s/.*/package swea;/; 4s/.*/import swea.Solution.Node; public enum Side { UP }/' \
        -e 's/static StreamTokenizer/static class Node {} &/'
    right 'A.java:1: take out the package*A.java:4: take out any import*A.java:4: take out "public"*'
    never named
    plant A.java Solution.java -e 's/System.out.println(/new PrintWriter(System.out).println(/'
    gives 1 'wrong answer: on every input*flush()*'
    plant A.java Solution.java -e 's|// START|nothing();|'
    gives 1 'does not compile: *../A.java:16: error*'
fi

# No file to build, or nothing to build it with.
mkdir folder.c bin
echo >empty.java
for refusal in 'folder.c:cannot read' 'empty.java:is empty' 'absent.cpp:cannot open'; do
    expect_line 3 '' "fugitive: *${refusal#*:}*" fugitive --try "${refusal%:*}"
done
for tool in sh mkdir rm sleep ps; do ln -s "$(command -v $tool)" bin; done
for missing in 'a.cpp:g++*install a C++ compiler' 'b.py:python3*install Python 3' 'B.java:javac*install a JDK'; do
    echo 'int a;' >"${missing%%:*}"
    expect_line 3 '' "fugitive: *needs ${missing#*:}*" env PATH="$work/bin" "$build/fugitive" --try "${missing%%:*}"
done
nothing_is_left 'a missing tool'

# Each judge has its own flags and limits.
program=dmaze
use dmaze
name=816.c
{ bytes '#if !defined ONLINE_JUDGE || defined BOJ\n#error\n#endif\n' && cat "$build/submit/dmaze-uva.c"; } >816.c
gives 0 'right: 510 of 510 *' --judge uva
never 'allows|submit|note'
gives 1 'does not compile: *-DBOJ*' --judge boj
plant a.py dmaze.py -e '1s/.*/import sys/'
gives 0 'right: *' ../clean
never submit
echo 'static volatile char big[200 << 20]; int main(void) { return big[5]; }' >816.c && name=816.c
gives 1 'crash: *limit of 128 MB of memory*' --judge boj
