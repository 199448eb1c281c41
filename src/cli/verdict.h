/* Judges a whole output, for --check and --try. */
#ifndef CLI_VERDICT_H
#define CLI_VERDICT_H

#include "cli/cases.h"

/* Something to say, and the first case that it is about. */
typedef struct {
    uint64_t number; /* 0 if it belongs to no case */
    char name[JUDGE_QUOTE_SIZE];
    char text[JUDGE_FAULT_SIZE]; /* "" if there is nothing to say */
} cli_remark;

enum { CLI_NOTES_MAX = 5 };

typedef struct {
    uint64_t count, passed;
    /* That of the first answer that is wrong, missing or cut short; or else the worst. */
    judge_grade grade;
    bool is_empty;                            /* there was no output, though some was due */
    cli_remark spacing, extra, form, failure; /* the first of each kind */
    cli_remark notes[CLI_NOTES_MAX];
    char failed[80]; /* as " 6 9 22-35", cut short with " ..." */
} cli_verdict;

/* Judges `output` as the answers to `input`; `current` must be new. False, after one line on
 * stderr, if the input is bad, a read fails or memory runs out. */
bool cli_judge(cli_verdict *verdict, problem_case *current, input_source *input,
               input_source *output);

/* Writes a line for each fault, and one for each note. `numbered` says which case each is about. */
void cli_write_faults(const cli_verdict *verdict, bool numbered, judge_text *text);
void cli_write_notes(const cli_verdict *verdict, bool numbered, judge_text *text);

/* Why a right solution's output may be empty, or stop early. */
extern const char cli_lost_output[];

#endif
