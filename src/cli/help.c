#include "cli/cli.h"
#include "judge/problem.h"
#include "try/shell.h"

#include <stdio.h>

void cli_print_help(void) {
    printf("usage: %s [OPTION...] [FILE...]\n%s\n"
           "Answers each FILE in turn, up to the first bad one.\n"
           "Reads standard input if there is no FILE, or for \"-\".\n\n",
           problem.program, problem.summary);
    if (problem.judges)
        printf("  --judge %s|%s                 whose wording to use. Without it, answers use\n"
               "                                  %s's, and --check and --try take either\n",
               problem.judges[0], problem.judges[1], problem.judges[0]);
    printf("  -h, --help, --version\n"
           "\nTo find out why your own solution fails, one of:\n"
           "  --try SOLUTION [--seconds N] [FILE...]\n"
           "                                  run it, and find a small input that it\n"
           "                                  fails. Give a C, C++, Java or Python file:\n"
           "                                    --try Solution.java\n"
           "                                  or a command:\n"
           "                                    --try " TRY_MINE ", --try \"java Solution\"\n"
           "  --generate [SEED] [--cases N]   write tricky cases, 50 by default\n"
           "  --check INPUT OUTPUT [ANSWER]   judge OUTPUT (\"-\" is stdin); ignore ANSWER\n"
           "  --extract A[-B] [FILE]          write cases A to B as an input of their own\n"
           "  --draw [FILE]                   draw each case\n"
           "\nExit status: 0 success, 1 bad input or a failure, 2 bad usage.\n"
           "With --check or --try: 0 right, 1 wrong, 2 white space only, 3 cannot judge.\n");
}
