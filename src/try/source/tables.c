#include "try/source/parts.h"

#include "judge/problem.h"
#include "try/shell.h"

#include <ctype.h>
#include <string.h>

#define GCC_OPTIONS "-w -o " SOURCE_PROGRAM

/* clang-format off */
static const source_language languages[] = {
    {SOURCE_C, ".c ", "gcc", "a C compiler: build-essential on Ubuntu, MinGW-w64 on Windows",
     "solution.c", "solution.c", GCC_OPTIONS},
    {SOURCE_CPP, ".cpp .cc .cxx ", "g++", "a C++ compiler: build-essential on Ubuntu, MinGW-w64 on Windows",
     "solution.cpp", "solution.cpp", GCC_OPTIONS},
    {SOURCE_JAVA, ".java ", "javac", "a JDK: default-jdk on Ubuntu",
     "solution.java", "solution.java",
     "-encoding UTF-8 -nowarn -cp . -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline"},
    {SOURCE_PYTHON, ".py ", TRY_PYTHON, "Python 3",
     "solution.py", "-m py_compile solution.py", ""},
};

#define UVA "-O2 -lm -DONLINE_JUDGE"
#define BOJ UVA " -DBOJ"

/* From saved copies of the judges' pages, and their users' reports. UVa's memory is a guess, and so
 * is any stack but SWEA's. Each list is for C, C++, Java and Python. */
static const source_judge judges[] = {
    {"fugitive", "SWEA", {"-O2 -lm", "-O2 -lm -std=c++14", "", ""}, "Solution", true,
     {256, 256, 256, 256}, 1, {3, 3, 3, 15}},
    {"boj", "BOJ", {BOJ, BOJ " -std=gnu++17", "", ""}, "Main", false, {128, 128, 256, 256}, 64, {1, 1, 3, 5}},
    {"uva", "UVa", {UVA, UVA " -std=c++11", "", ""}, "Main", false, {256, 256, 256, 256}, 64, {0}},
    {"dmaze", "UVa", {UVA, UVA, "", ""}, "Main", false, {256, 256, 256, 256}, 64, {0}},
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

const source_judge *source_judge_of(const char *judge) {
    const source_judge *row = judges;
    while (strcmp(row->key, judge ? judge : problem.program) != 0)
        row++;
    return row;
}
