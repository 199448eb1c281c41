# shellcheck shell=sh
# --try shows the line of a crash, a hang or a bad index, and finds none where there is none.
. "$(dirname "$0")/trying"

program=fugitive
use fugitive
# starts_with CODE [ABOVE_MAIN]    plants CODE on line 15 of the C++ solution, and the rest on line 1
starts_with() { plant a.cpp fugitive.cpp -e "s|// START|$1|" -e "s|// FIRST|${2-}|"; }

starts_with 'static char word[4][1]; sscanf("four", "%s", word[0]);'
gives 0 '*look here:   ../a.cpp:15: it reads or writes outside an array       static char*' ../clean
# A bad index does not hide a hang that comes after it.
plant a.cpp fugitive.cpp -e 's|// START|volatile int i = -1, unused = across[i];|' \
    -e 's/int tail = 0;/& for (volatile int j = 0; hours > 2; j = 0) {}/'
gives 1 'too slow: *a.cpp:21: it was here when*a.cpp:15: undefined behaviour: index -1 out of bounds*never ends*' --seconds 1 ../clean
never 'One cause'
plant a.py fugitive.py -e 's/^    for row, col in queue:/    while hours > 2: pass\n&/'
gives 1 'too slow: *a.py:8: it was here when it was stopped       while hours > 2*' --seconds 1 ../clean
plant a.py fugitive.py -e '1s/.*/def walk(n):\n    return walk(n)/' -e 's/^    for row, col in queue:/    if hours > 2: walk(0)\n&/'
gives 1 'crash: *a.py:2: the stack runs out*never ends*' ../clean
never queue
plant a.cpp fugitive.cpp -e 's/hour.y..x. < hours/hour[y][x] <= hours/' \
    -e "s|// FIRST|#line 70 \"lib/a.h\"|; s|// START|if$(bytes '\t')(waiting[0] = 0) return 1;|"
gives 1 'wrong answer: *look here:   ../a.cpp:15: the compiler warns of = *if (waiting*answers match*one hour*'
whole || exit 0

# A warning is shown only with a failure that it could explain, and only if right code seldom gets it.
mixed='if (waiting[0] \|\| waiting[1] \&\& waiting[2]) return 1;'
starts_with "$mixed"
plainly_right
starts_with "$mixed puts(\"debug\");"
gives 1 'wrong answer: *debug*' ../clean
never 'look here'
starts_with "if (waiting[0] \\& 1 == 2) return 1;\\n$mixed return 1;"
for LC_ALL in C.UTF-8 C; do gives 1 'crash: *a.cpp:16: the compiler warns of && inside ||*' ../clean; done

# A solution that only waits has a line too.
plant a.py fugitive.py -e 's/^    for row, col in queue:/    if hours > 8: __import__("queue").Queue().get()\n&/'
gives 1 'too slow: *waiting*a.py:8: it was here*' --seconds 1 ../clean
plant A.java Solution.java -e 's|// START|try { new java.util.concurrent.SynchronousQueue<Cell>().take(); } catch (Exception e) {}|'
gives 1 'too slow: *A.java:16: it was here*' --seconds 1 ../clean
starts_with 'pause();' '#include <unistd.h>'
gives 1 'too slow: *waiting*a.cpp:15: it was here*' --seconds 1 ../clean

plant A.java Solution.java -e 's/visited.row..col. = true;/& for (long i = 0; hours > 2; i = (i + 1) % 7) {}/'
gives 1 'too slow: *A.java:24: it was here when it was stopped*' --seconds 1 ../clean
plant A.java Solution.java -e 's|// START|Thread t = new Thread(() -> {\nwhile (opens[0] == 0) {} });\nt.start(); try { t.join(); } catch (Exception e) {}|'
gives 1 'too slow: *A.java:17: it was here when it was stopped*' --seconds 1 ../clean
plant a.py fugitive.py -e 's/^    for row, col in queue:/    while True: print("queue" * 99)\n&/'
gives 1 'wrong answer: *megabytes*a.py:8: it was here*' ../clean
never 'too large'
starts_with 'for (;;) puts("queue");'
gives 1 'wrong answer: *megabytes. *a.cpp:15: it was here*' ../clean
never 'Look for'

starts_with 'std::vector<int> few(2); few[2] = 1;' '#include <vector>'
right 'a.cpp:15: the container has no such item*'
starts_with 'std::vector<bool> few(2); few[2] = true;' '#include <vector>'
right 'a.cpp:15: the container has no such item*'
starts_with 'std::string few = "a"; few[2] = 1;' '#include <string>'
right 'a.cpp:15: the container has no such item*'
starts_with 'int never; if (never == 12345) return 0;'
right 'a.cpp:15: it uses a variable that is never set before this use*'
starts_with 'int *gone = new int(1); delete gone; waiting[0] = *gone;'
right 'a.cpp:15: it uses memory that is not*'
# The line is the call that repeats, and not the helper in which the stack happens to end.
starts_with 'waiting[0] = deep(1);' 'int helper(int n) { volatile char pad[999] = {}; return n + pad[0]; }\
int deep(int n) { volatile int k = helper(n);\
return deep(k) + k; }'
gives 1 'crash: *look here:   ../a.cpp:3: the stack runs out*' ../clean
[ "$(grep -c 'a.cpp:' out)" = 1 ] || fail "more than one frame: $(cat out)"
never 'bad index'

starts_with 'assert(opens[0]);' '#include <cassert>'
gives 1 'crash: *stderr:   ../a.cpp:15: *Assertion*' ../clean

# A leak, a variable that only may be unset, and a long run are no findings.
starts_with 'new int[9]; int maybe; if (opens[1] > hour[0][0]) maybe = 0; waiting[0] = maybe;'
plainly_right
starts_with 'while (clock() < CLOCKS_PER_SEC * 1.2) {}' '#include <ctime>'
right '' --seconds 9
never 'look here'

# Where the compiler has no such checks, the report comes without a line, and with its guess.
mkdir plain
printf '#!/bin/sh\ncase "$*" in *sanitize*) exit 1 ;; esac\nexec %s "$@"\n' "$(command -v g++)" >plain/g++
chmod +x plain/g++
PATH=$work/plain:$PATH
starts_with '*(volatile int *)8 = 1;'
gives 1 'crash: *SIGSEGV*bad index*' ../clean
never 'look here'
