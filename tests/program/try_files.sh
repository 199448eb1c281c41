# shellcheck shell=sh
# No file that a source file uses is touched, and only one that it needs or answers in gets a note.
. "$(dirname "$0")/trying"

HOME=$work/home OUTPUT_PATH=$work/home/output.txt
export HOME OUTPUT_PATH
mkdir home home/logs home/empty
for file in input.txt output.txt log.txt logs/old.txt; do echo mine >home/$file; done
cp -R home home_before

# has_notes REPORT|-    the file last planted is right on two runs, and does no harm. It has those
# notes, or none on files.
has_notes() {
    if [ "$1" = - ]; then
        gives 0 'right: 4 of 4 *' ../clean ../clean
        never 'standard (in|out)put'
    else
        gives 0 "right: 4 of 4 *before you submit:*$1*" ../clean ../clean
    fi
    never 'look here|try-|TryFiles|sitecustomize'
    diff -r home_before home >&2 || fail "$name changed the home folder"
}

# uses SOLUTION SED_SCRIPT REPORT|-
uses() { plant "a.${1#*.}" "$1" -e "$2" && has_notes "$3"; }

program=dmaze # whose C++ has std::filesystem
use dmaze
name=ways.cpp && cat "$top/tests/ways/ways.cpp" "$build/submit/dmaze-uva.c" >$name && has_notes -

program=fugitive
use fugitive
name=ways.py && cat "$top/tests/ways/ways.py" "$top/tests/solutions/fugitive.py" >$name && has_notes -
plant body Solution.java -e '/^import/d; s|// START|Ways.use();|'
name=Solution.java && cat "$top/tests/ways/Ways.java" body >$name && has_notes -

# Of several files, only those that it needs, and the one with the answers, are named.
uses fugitive.cpp "s|// FIRST|int open[8], stat, access;|; s|// START|fopen(\"flag\", \"r\"); fputs(\"log\", fopen(\"../log\", \"w\"));\\
freopen(\"C:\\\\\\\\in.txt\", \"r\", stdin);\\
freopen(\"$HOME/output.txt\", \"w\", stdout);|" 'a.cpp:16: read standard input*"C:\\in.txt"*a.cpp:17: print to standard output*/output.txt"'
[ "$(grep -c 'standard' out)" = 2 ] || fail "another file got a note: $(cat out)"
uses fugitive.py "1s|.*|import os, sys; os.path.exists('flag') and print('local')\\
settings = open('settings.txt')\\
sys.stdin = open(os.path.join(os.getcwd(), 'input.txt'))\\
out = open('answers', 'a')|; \$s/)\$/, file=out)/" \
    'a.py:2: read standard input*"settings.txt"*a.py:3: *file "input.txt"*a.py:4: print to standard output*"answers"'
never 'file "flag"'

# One that does without a file is tried without it, even if it would pass with it.
plant a.py fugitive.py -e "1s|.*|import os|" -e "s/len(queue)/& + (not os.path.exists('local'))/"
gives 1 'wrong answer: *' ../clean
never 'standard input'
plant a.py fugitive.py -e "1s|.*|import os; os.makedirs('logs', exist_ok=True)\\nif os.path.exists('local'): import absent|" -e 's/len(queue)/1 \/ 0/'
gives 1 'crash: *ZeroDivisionError*' ../clean
never 'standard input'
whole || exit 0

plant a.py fugitive.py -e "1s|.*|import os; os.mkdir('logs'); input = open('in').readline|" \
    -e "s|^    print.*|    raise OSError('no a/b in ' + os.getcwd() + '/c')|"
gives 1 'crash: *OSError: no a/b in c *has no file "in"*' ../clean
never 'file "logs"'
uses fugitive.py "1s|.*|out = open('answers', 'w', newline=chr(13) + chr(10))|; \$s/)\$/, file=out)/" 'a.py:1: print to standard output'
# Its input file is really there, but holds no case. It reads our input all the same.
uses fugitive.py "1s|.*|input = open('$HOME/input.txt').readline|" 'a.py:1: read standard input'
uses fugitive.py "\$s|\$|\\nopen('expected')|" 'a.py:17: read standard input*"expected"'

plant a.py fugitive.py -e "1s|.*|try: open('local'); print('local')\\nexcept OSError: pass|" -e 's/len(queue)/1 \/ 0/'
gives 1 'crash: *ZeroDivisionError*' ../clean
never 'standard input|debug'
# With no input, this one prints a single answer. The line that spells its path is not known.
uses fugitive.cpp 's|// FIRST|#include <fstream>\nstd::ifstream in("in" ".txt");|; s/return scanf.*/in >> number; return in ? number : 1;/' \
    '   read standard input; the judge has no file "in.txt"'
uses Solution.java 's|// START|System.setIn(Solution.class.getResourceAsStream("input.txt"));\
System.setOut(new PrintStream(new File(new File("out"), "a.txt")));|' 'a.java:16: read standard input*a.java:17: print to standard*"out/a.txt"'
# At the judge these open stdin and stdout.
uses fugitive.py "1s|.*|name = '/dev/stdin'; input = open(name).readline; out = open('/dev/stdout', 'w')|; \$s/)\$/, file=out)/" -

# Messages show the solution's own paths and code.
uses Solution.java 's|// START|try { new FileReader("local.txt"); } catch (IOException e) { e.printStackTrace(); }|' -
grep -q 'FileNotFoundException: local.txt' out || fail "the path is lost: $(cat out)"
plant a.java Solution.java -e 's|// START|new FileReader(absent);|'
gives 1 'does not compile: *new FileReader(absent);*'

# Sending stderr to a file hides nothing.
plant a.cpp fugitive.cpp -e 's|// START|freopen("error.txt", "w", stderr);\n*(volatile int *)8 = 1;|'
gives 1 'crash: *a.cpp:16: it crashes here*' ../clean
plant a.py fugitive.py -e "1s|.*|import sys; sys.stderr = open('error.txt', 'w')\\n1 / 0|"
gives 1 'crash: *ZeroDivisionError*a.py:2: it crashes here*' ../clean
plant a.java Solution.java -e 's|// START|System.setErr(new PrintStream("error.txt"));\nopens[9]++;|'
gives 1 'crash: *a.java:17: it crashes here*' ../clean

# A log is not taken for the answers, and may be larger than any output is allowed to be.
plant a.cpp fugitive.cpp -e 's|// START|FILE *log = fopen("log", "w"); fputs("1\\n", log); fflush(log); *(volatile int *)8 = 1;|'
gives 1 'crash: *' ../clean
never 'standard output'
large='for (int i = 0; i < 300000; i++) fputs("a debug line\\n", LOG);'
plant a.cpp fugitive.cpp -e "s|// START|freopen(\"a\", \"w\", stderr); FILE *LOG = stderr; $large LOG = fopen(\"b\", \"w\"); $large|"
right '*stderr, starting with:   a debug line*'
uses fugitive.py "1s|.*|log = open('log', 'w'); log.write('#1 1\\\\n' * 900000); log.close()|" -
never stderr
plant a.cpp fugitive.cpp -e 's|// START|for (FILE *out = fopen("a", "w");;) fputs("#1 1\\n", out);|'
gives 1 'wrong answer: *megabytes*print to standard output*' ../clean

# Notes that the report has no room for are counted, and the class's name is never among them.
plant a.java Solution.java -e 's/class Solution/class A/' -e "1s/^/package a; $(printf 'import a.B%s; ' 1 2 3 4 5 6 7)/"
right '*must be named Solution*and 2 more*'
