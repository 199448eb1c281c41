/* The figures come from saved copies of the judges' pages, and from their users' reports. UVa's
 * memory and stack are guesses, and so is the stack that we give for BOJ. */
#include "try/source/judges.h"

#include "judge/problem.h"

#include <string.h>

#define UVA_FLAGS "-O2 -lm -DONLINE_JUDGE"
#define BOJ_FLAGS "-O2 -lm -DONLINE_JUDGE -DBOJ"

static const source_version ansi_c = {
    .name = "ANSI C", .flags = "-DONLINE_JUDGE -ansi -w", .mark = "error: "};
static const source_version cpp_11 = {.name = "C++11",
                                      .flags = "-DONLINE_JUDGE -std=c++11 -Werror=c++17-extensions",
                                      .mark = "c++17-extensions]"};
static const source_version java_8 = {.name = "Java 8", .flags = "--release 8", .mark = "error: "};
static const source_version python_3_5 = {.name = "Python 3.5", .flags = "3.5", .mark = ""};
static const source_version python_3_7 = {.name = "Python 3.7", .flags = "3.7", .mark = ""};

/* A new javac hides the sun.* classes that Java 8 has, unless it is given this option. */
static const source_fallback java_with_sun = {.flags = "-source 8"};

/* C++14 took gets() out of the library, and many UVa solutions call it. */
static const source_fallback cpp_with_gets = {.flags = UVA_FLAGS " -std=c++11"};

/* UVa's -ansi keeps names such as y1 out of <math.h>, so a solution may use them itself. */
static const source_fallback c_as_ansi = {.flags = UVA_FLAGS " -ansi"};

static const source_fallback cpp_98 = {
    .flags = UVA_FLAGS " -std=gnu++98",
    .reminder = "this builds only as C++98, so at UVa choose \"C++\", and not \"C++11\""};

static const source_rules swea[] = {
    {
        .language = &source_c,
        .flags = "-O2 -lm",
        .memory_megabytes = 256,
        .stack_megabytes = 1,
        .seconds = 3,
        .refused_words = "system",
    },
    {
        .language = &source_cpp,
        .flags = "-O2 -lm -std=c++14",
        .memory_megabytes = 256,
        .stack_megabytes = 1,
        .seconds = 3,
        .refused_words = "system",
    },
    {
        .language = &source_java,
        .memory_megabytes = 256,
        .stack_megabytes = 1,
        .seconds = 3,
        .version = &java_8,
        .fallbacks = {&java_with_sun},
    },
    {
        .language = &source_python,
        .memory_megabytes = 256,
        .stack_megabytes = 1,
        .seconds = 15,
        .refused_words = "sys os open eval",
        .version = &python_3_7,
    },
    {.language = NULL},
};

static const source_rules boj[] = {
    {
        .language = &source_c,
        .flags = BOJ_FLAGS,
        .memory_megabytes = 128,
        .stack_megabytes = 64,
        .seconds = 1,
    },
    {
        .language = &source_cpp,
        .flags = BOJ_FLAGS " -std=gnu++17",
        .memory_megabytes = 128,
        .stack_megabytes = 64,
        .seconds = 1,
    },
    {
        .language = &source_java,
        .memory_megabytes = 272,
        .stack_megabytes = 64, /* BOJ's own 512 would let endless recursion take 3.5 GB */
        .seconds = 3,
        .fallbacks = {&java_with_sun},
    },
    {
        .language = &source_python,
        .memory_megabytes = 288,
        .stack_megabytes = 64,
        .seconds = 5,
    },
    {.language = NULL},
};

static const source_rules uva[] = {
    {
        .language = &source_c,
        .flags = UVA_FLAGS,
        .memory_megabytes = 256,
        .stack_megabytes = 64,
        .version = &ansi_c,
        .fallbacks = {&c_as_ansi},
    },
    {
        .language = &source_cpp,
        .flags = UVA_FLAGS " -std=c++11",
        .memory_megabytes = 256,
        .stack_megabytes = 64,
        .version = &cpp_11,
        .fallbacks = {&cpp_98},
    },
    {
        .language = &source_java,
        .memory_megabytes = 256,
        .stack_megabytes = 64,
        .version = &java_8,
        .fallbacks = {&java_with_sun},
    },
    {
        .language = &source_python,
        .memory_megabytes = 256,
        .stack_megabytes = 64,
        .version = &python_3_5,
    },
    {.language = NULL},
};

/* With no --judge, dmaze has UVa's limits, but no check of a language's version. */
static const source_rules uva_in_any_version[] = {
    {
        .language = &source_c,
        .flags = UVA_FLAGS,
        .memory_megabytes = 256,
        .stack_megabytes = 64,
        .fallbacks = {&c_as_ansi},
    },
    {
        .language = &source_cpp,
        .flags = UVA_FLAGS,
        .memory_megabytes = 256,
        .stack_megabytes = 64,
        .fallbacks = {&cpp_with_gets, &cpp_98},
    },
    {
        .language = &source_java,
        .memory_megabytes = 256,
        .stack_megabytes = 64,
        .fallbacks = {&java_with_sun},
    },
    {
        .language = &source_python,
        .memory_megabytes = 256,
        .stack_megabytes = 64,
    },
    {.language = NULL},
};

/* With no --judge, the key is the name of the program. */
static const source_judge judges[] = {
    {.key = "fugitive", .name = "SWEA", .java_class = "Solution", .rules = swea},
    {.key = "boj", .name = "BOJ", .java_class = "Main", .rules = boj},
    {.key = "uva", .name = "UVa", .java_class = "Main", .rules = uva},
    {.key = "dmaze", .name = "UVa", .java_class = "Main", .rules = uva_in_any_version},
};

const source_judge *source_judge_of(const char *key) {
    const char *const wanted = key ? key : problem.program;
    for (size_t i = 0; i < sizeof judges / sizeof *judges; i++)
        if (strcmp(judges[i].key, wanted) == 0)
            return &judges[i];
    text_quit("there are no rules for the judge %s", wanted);
}

const source_rules *source_rules_of(const source_judge *judge, const source_language *language) {
    for (const source_rules *rules = judge->rules; rules->language; rules++)
        if (rules->language == language)
            return rules;
    text_quit("%s does not take %s files", judge->name, language->suffixes);
}
