# shellcheck shell=sh
# What is built is the user's program, and what only the judge would refuse is a note.
. "$(dirname "$0")/trying"

program=fugitive
use fugitive
korean=$(bytes '\354\264\210\352\270\260\355\231\224') no_break=$(bytes '\302\240')
# The second byte of this GBK letter is that of a backslash, which is doubled for sed.
gbk=$(bytes '\325\134\134') cp949=$(bytes '\273\363\307\317')

# What a comment hides stays hidden, and what a compiler refuses is refused.
plant a.cpp fugitive.cpp -e "s|^ *memset|// $korean\\\\\\n&|"
gives 1 'wrong answer: *' ../clean
plant a.py fugitive.py -e "5s/^    /$no_break$no_break$no_break$no_break/" -e "1s/\$/$no_break/"
gives 1 'does not compile: *a.py:5: *invisible character U+00A0*'
# Text in quotes is as Python reads it; in CP949 a letter is still one letter, and unlike the next.
plant a.py fugitive.py -e "1s/.*/$korean = 1; assert f'{$korean}$no_break' == '1\\\\xa0' and len(r'$korean') == 3/"
plainly_right
plant a.py fugitive.py -e "1s/.*/# coding: cp949\\n$cp949 = 1; assert f'{$cp949}' == '1' and len(set(r'$cp949$gbk')) == 3/"
plainly_right

# refused WORD|- CODE    for CODE at the top of the Python solution
refused() {
    plant a.py fugitive.py -e "1s/.*/$2/"
    if [ "$1" = - ]; then plainly_right; else right "a.py:[12]: SWEA's users report that it refuses \"$1\"*"; fi
}
refused sys 'import collections, \\\n sys'
refused - "import re # import sys\\nos = 'eval(1)'; later = lambda: re.open(); import collections; sys = 1"
plant a.py fugitive.py -e '1s/.*/(unused := 1)/'
right 'a.py:1: SWEA has Python 3.7, which may refuse this: *'
whole || exit 0

refused sys 'from sys import stdin'
refused os 'import os.path'
refused eval 'eval ("1")'
refused - 'def eval(a): return a\neval(1)'
plant a.cpp fugitive.cpp -e 's|// FIRST|#include <cstdlib>|' -e 's|// START|#ifdef _WIN32\nsystem("pause");\n#endif|'
right 'a.cpp:16: *refuses "system"*'
plant a.cpp fugitive.cpp -e 's|// FIRST|int system(int a) { return a; }|' -e 's|// START|system(1);|'
plainly_right
plant a.cpp fugitive.cpp -e "s|^ *memset|// $gbk\\n&|"
plainly_right
plant a.c fugitive.cpp
gives 1 'does not compile: *looks like C++*.cpp*'
never 'one file'
name=a.c && echo 'int mian(void) { return 0; }' >a.c
gives 1 'does not compile: *main*'
never 'C\+\+'
plant a.cpp fugitive.cpp -e 's|// FIRST|#include "mine.h"|'
gives 1 'does not compile: *The judge takes one file*'
plant a.py fugitive.py -e '1s/.*/import mine/'
gives 1 'crash: *The judge takes one file*' ../clean
mkdir lacking && : >lacking/cstdio
printf '#!/bin/sh\nexec %s -nostdinc++ -I%s "$@"\n' "$(command -v g++)" "$work/lacking" >lacking/g++ && chmod +x lacking/g++
plant a.cpp fugitive.cpp -e 's|// FIRST|#include <bits/stdc++.h>|'
(PATH=$work/lacking:$PATH && gives 1 'does not compile: *lacks bits/stdc++.h*' && never 'one file')

plant A.java Solution.java -e "s|FIRST|C:\\\\$korean\\\\user|"
gives 1 'does not compile: *A.java:1: error*'
plant Solution.java Solution.java -e 's|// FIRST|import java.util.Scaner;|'
gives 1 'does not compile: *Scaner*'
# Our helper is built beside the solution, whose classes may have the names of Java's own.
plant Solution.java Solution.java -e 's/^public class/class Class {} class Object {} class Thread {} class Long {} &/'
plainly_right
plant A.java Solution.java -e 's|// FIRST|package com; import com.sun.management.ThreadMXBean;|' \
    -e 's|// START|ThreadMXBean unused = null;|' -e 's/Arrays.asList/List.of/'
right 'A.java:1: take out the package*A.java:23: SWEA has Java 8, which may refuse this: *'
never 'any import'
plant A.java Solution.java -e 's|// FIRST|import sun.misc.BASE64Decoder; import sun.nio.cs.Surrogate;|' -e 's|// START|Surrogate used = null;|'
{ echo '/*' && repeat 50000 '                                        \n' && echo '*/'; } >>A.java
right 'A.java:1: take out this unused import*'
never 'may refuse'
plant A.java Solution.java -e "s/public static void main/public${no_break}static void main/"
gives 1 'does not compile: *A.java:15: *invisible character U+00A0*'
never 'write public'
plant a.py fugitive.py -e "1s/.*/print('$cp949')/"
gives 1 'wrong answer: *its output:   \\xBB\\xF3\\xC7\\xCF *extra line, "\\xBB*' ../clean
# A class keeps the user's spelling in a compiler's error, and in a trace.
plant A.java Solution.java -e "s/class Solution/class $korean/; s|// START|missing();|"
gives 1 "does not compile: *location: class $korean *"
plant A.java Solution.java -e "s/class Solution/class $cp949/; s|// START|opens[9]++;|"
gives 1 'crash: *at \\xBB\\xF3\\xC7\\xCF.main(../A.java:16)*' ../clean

program=dmaze
use dmaze
# before_ours NAME CODE    plants CODE above the single file for UVa
before_ours() { name=$1 && { printf '%s\n' "$2" && cat "$build/submit/dmaze-uva.c"; } >"$1"; }
before_ours a.c 'static void unused(void) { for (int i = 0; i < 1; i++); }'
right 'a.c:1: UVa has ANSI C, which may refuse this: *' --judge uva
plainly_right
before_ours a.cpp 'char wide = 999; struct two { int a, b; };
int sum(two t) { auto [a, b] = t; return a + b; }'
right 'a.cpp:2: UVa has C++11, which may refuse this: *' --judge uva
before_ours a.cpp '#include <cstdio>
void line(char *to) { gets(to); }'
plainly_right
before_ours a.cpp '#include <algorithm>
using namespace std; int prev[9]; int first() { return prev[0]; }'
right 'a.cpp:2: this builds only as C++98*' --judge uva
before_ours a.cpp 'int one; typeof(one) two;'
right 'a.cpp:1: this builds only as C++98*' --judge uva
before_ours a.c '#include <math.h>
int x1, y1;'
right '' --judge uva && never submit
# BOJ compares the text, so another of the shortest routes may not pass there.
tries 0 'right: *, but see "before you submit" *submit:   a shortest route, but not ours*' 'wrong_dmaze tie_follows_sign_order' --judge boj
never '^note'
before_ours a.c 'int early(void) { return late(); } int late(void) { typedef int bool; return 0; }'
plainly_right
plant a.py dmaze.py -e "1s/.*/f'{1}'/"
right 'a.py:1: UVa has Python 3.5*' --judge uva
plant a.py dmaze.py -e '1s/.*/hoard = b"x" * (300 << 20)/'
gives 1 'crash: *limit of 288 MB of memory*' --judge boj ../clean
