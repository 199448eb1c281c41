# shellcheck shell=sh
# No file that a source file names is touched, and only a file that the judge lacks gets a note.
. "$(dirname "$0")/trying"

program=fugitive
use fugitive
mine=$work/mine.txt
echo mine >"$mine"

# spares SOLUTION SED_SCRIPT NOTE|-    the solution is right, and leaves mine.txt alone
spares() {
    plant "a.${1#*.}" "$1" -e "$2"
    if [ "$3" = - ]; then plainly_right; else right "before you submit:*$3*"; fi
    [ "$(cat "$mine")" = mine ] || fail "$2 overwrote a file"
}

spares fugitive.cpp "s|// START|freopen(\"$mine\", \"w\", stdout); fputs(\"log\", fopen(\"../log\", \"w\"));|" 'a.cpp:15: print to standard output'
[ "$(grep -c 'a.cpp:' out)" = 1 ] || fail "a log got a note: $(cat out)"
spares fugitive.py "1s|.*|print('1 2', file=open('$mine', 'w'))|" 'refuses "open"'
never 'standard output'
spares fugitive.py "1s|.*|out = open('$mine', mode='w')|; \$s/)\$/, file=out)/" 'a.py:1: print to standard output'

# A log may be larger than any output is allowed to be.
large='for (int i = 0; i < 300000; i++) fputs("a debug line\\n", LOG);'
plant a.cpp fugitive.cpp -e "s|// START|freopen(\"a\", \"w\", stderr); FILE *LOG = stderr; $large LOG = fopen(\"b\", \"w\"); $large|"
right '*stderr, starting with:   a debug line*'
whole || exit 0

spares fugitive.py "1s|.*|log = open('$mine', 'w'); log.write('#1 1\\\\n' * 900000); log.close()|" 'refuses "open"'
never 'standard output|stderr'
plant a.cpp fugitive.cpp -e 's|// START|for (FILE *out = fopen("a", "w");;) fputs("#1 1\\n", out);|'
gives 1 'wrong answer: *print to standard output*' ../clean
grep -q megabytes out || fail "endless answers in a file are no flood: $(cat out)"

spares fugitive.py "1s|.*|out = open('$mine', 'w', newline=chr(13) + chr(10))|; \$s/)\$/, file=out)/" 'a.py:1: print to standard output'
spares fugitive.py "1s|.*|import pathlib; (pathlib.Path('$work') / 'mine.txt').write_text('log')|" -
spares fugitive.cpp "s|// FIRST|#include <fstream>|; s|// START|std::ofstream log; log.open(\"$mine\"); log << 1;|" -
spares Solution.java "s|// START|System.setOut(new PrintStream(new FileOutputStream(\"$mine\")));|" 'a.java:16: print to standard output'
spares fugitive.cpp "s|// FIRST|#include <fstream>|; s|// START|typedef std::ofstream F; F log(\"$mine\"); remove(\"$mine\");|" -
spares Solution.java "s|// START|String log = \"$mine\"; new PrintWriter(log).close(); new File(log).delete();|" -

# A path that is put together, in a call that we do not know.
spares fugitive.cpp "s|// FIRST|#include <fstream>|; s|// START|std::string folder = \"$work/\"; std::wofstream log(folder + \"mine.txt\");|" -
spares Solution.java "s|// START|new PrintWriter(new StringBuilder(\"$work/\").append(\"mine.txt\").toString()).close();|" -
spares fugitive.py "1s|.*|import io; io.FileIO('$work/%s.txt' % 'mine', 'w')|" -

# Notes that the report has no room for are counted, and the class's name is never among them.
plant a.java Solution.java -e 's/class Solution/class A/' -e "1s/^/package a; $(printf 'import a.B%s; ' 1 2 3 4 5 6 7)/"
right '*must be named Solution*and 2 more*'

plant a.cpp fugitive.cpp -e 's|// START|freopen("error.txt", "w", stderr);\n*(volatile int *)8 = 1;|'
gives 1 'crash: *a.cpp:16: it crashes here*' ../clean
plant a.cpp fugitive.cpp -e 's|// START|FILE *log = fopen("log", "w"); fputs("1\\n", log); fflush(log); *(volatile int *)8 = 1;|'
gives 1 'crash: *' ../clean
never 'standard output'
