#include "try/source/source.h"
#include "try/try.h"

#include <ctype.h>
#include <string.h>

#define GCC "-w -o " SOURCE_PROGRAM
#define OLD_C "-std=gnu11 -fpermissive" /* gcc 14 and 15 refuse C that the judges' gcc takes */
#define JAVAC "-encoding UTF-8 -nowarn -cp . -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1"
#define JAVA "java -Xmx{memory}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData -cp . "

/* clang-format off */
#define RUNS "." TRY_SEPARATOR SOURCE_PROGRAM, "ASAN_OPTIONS=handle_abort=1:halt_on_error=0:detect_leaks=0:print_summary=0:" \
    "quarantine_size_mb=16:hard_rss_limit_mb={memory}:max_allocation_size_mb={memory} ./" SOURCE_CHECKED

static const source_language languages[] = {
    {SOURCE_C, ".c ", "gcc", "a C compiler: build-essential on Ubuntu, MinGW-w64 on Windows",
     "solution.c", "solution.c " OLD_C, GCC, RUNS},
    {SOURCE_CPP, ".cpp .cc .cxx ", "g++", "a C++ compiler: build-essential on Ubuntu, MinGW-w64 on Windows",
     "solution.cpp", "solution.cpp", GCC, RUNS},
    {SOURCE_JAVA, ".java ", "javac", "a JDK: default-jdk on Ubuntu",
     "solution.java", "solution.java TryWatch.java", JAVAC " -XDstringConcat=inline -XDignore.symbol.file",
     JAVA "{class}", JAVA "TryWatch {class}"},
    {SOURCE_PYTHON, ".py ", TRY_PYTHON, "Python 3",
     "solution.py", "-m py_compile solution.py", "", "{tool} solution.py", "{tool} watch.py solution.py"},
};

#define UVA "-O2 -lm -DONLINE_JUDGE"
#define BOJ UVA " -DBOJ"
#define OLD_JAVA .older_flags = "-source 8" /* which still has sun.* */
#define JAVA_8 .version = "Java 8", "solution.java --release 8 " JAVAC, "error"
#define PYTHON_3(minor) .version = "Python 3." minor, "older.py solution.py " minor, ""
#define UVA_READS " -DONLINE_JUDGE -fsyntax-only "

/* From saved copies of the judges' pages, and their users' reports. UVa's memory is a guess, and so
 * is any stack but SWEA's and that of BOJ's Java. The rules are for C, C++, Java and Python. */
static const source_judge judges[] = {
    {"fugitive", "SWEA", "Solution", {
        {"-O2 -lm", 256, 1, 3, .refused = "system"},
        {"-O2 -lm -std=c++14", 256, 1, 3, .refused = "system"},
        {"", 256, 1, 3, OLD_JAVA, JAVA_8},
        {"", 256, 1, 15, .refused = "sys os open eval", PYTHON_3("7")}}},
    {"boj", "BOJ", "Main", {
        {BOJ, 128, 64, .seconds = 1},
        {BOJ " -std=gnu++17", 128, 64, .seconds = 1},
        {"", 272, 512, 3, OLD_JAVA},
        {"", 288, 64, .seconds = 5}}},
    {"uva", "UVa", "Main", {
        {UVA, 256, 64, .version = "ANSI C", "solution.c" UVA_READS "-ansi -w", ""},
        {UVA " -std=c++11", 256, 64,
         .version = "C++11", "solution.cpp" UVA_READS "-std=c++11 -Werror=c++17-extensions", "c++17-extensions]"},
        {"", 256, 64, OLD_JAVA, JAVA_8},
        {"", 256, 64, PYTHON_3("5")}}},
    {"dmaze", "UVa", "Main", {
        {UVA, 256, .stack_megabytes = 64},
        {UVA, 256, 64, .older_flags = UVA " -std=c++11"}, /* which still has gets */
        {"", 256, 64, OLD_JAVA},
        {"", 256, .stack_megabytes = 64}}},
};
/* clang-format on */

const source_language *source_language_of(const char *path) {
    const char *dot = strrchr(path, '.');
    char suffix[8] = "";
    if (!dot || strlen(dot) + 2 > sizeof suffix || strchr(dot, ' '))
        return NULL;
    for (size_t i = 0; dot[i]; i++)
        suffix[i] = (char)tolower((unsigned char)dot[i]);
    suffix[strlen(dot)] = ' ';
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        if (strstr(languages[i].suffixes, suffix))
            return &languages[i];
    return NULL;
}

bool try_is_source(const char *path) {
    return source_language_of(path) != NULL;
}

const source_judge *source_judge_of(const char *judge) {
    const source_judge *row = judges;
    while (strcmp(row->key, judge ? judge : problem.program) != 0)
        row++;
    return row;
}
