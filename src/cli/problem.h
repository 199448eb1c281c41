/* All that the shared command line needs to know about one problem. */
#ifndef CLI_PROBLEM_H
#define CLI_PROBLEM_H

#include "cli/output.h"
#include "judge/reader.h"

/* A generated file repeats its families of cases after this many. */
enum { CLI_ROUND = 50 };

typedef struct {
    const char *summary;       /* what --help says the program does */
    const char *noun;          /* what messages call a case */
    const char *const *judges; /* the values of --judge, then NULL; or NULL for no such option */
    bool named_cases;          /* each has a name, and END comes last; or else a count leads */

    /* The one case in memory, which each function below gets as `state`. */
    void *state;
    /* Readies it for an input. `judge` is one of `judges`, or NULL if none was named. */
    void (*start)(void *state, const char *judge, bool fast_paths);
    /* Frees its memory. */
    void (*release)(void *state);

    /* As in format.h. Named cases have no count to read. */
    bool (*read_count)(void *state, judge_reader *reader);
    judge_status (*read)(void *state, judge_reader *reader);
    bool (*solve)(void *state);
    bool (*answer)(const void *state, size_t index, char *line);

    /* Prints case `index`, from 0, of the input that `seed` names. False if memory runs out. */
    bool (*generate)(void *state, uint64_t seed, uint64_t index);
    /* Reads someone's answer to a solved case, and records any fault in `output`. */
    void (*check)(const void *state, cli_output *output);
    /* Prints a picture of a solved case. False if memory runs out. */
    bool (*draw)(void *state);
    const char *legend; /* explains the pictures */
} cli_problem;

/* Each program defines its own. */
extern const cli_problem cli_this_problem;

#endif
