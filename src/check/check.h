/* Judges a whole output, for --check and --try, and puts the verdict into words. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "cases/cases.h"

/* Exit codes follow testlib, as other tools expect of a checker. */
enum { CHECK_EXIT_RIGHT, CHECK_EXIT_WRONG, CHECK_EXIT_SPACING, CHECK_EXIT_NO_VERDICT };
enum { CHECK_OUTPUT_PER_BYTE = 4 }; /* no right answer takes more for each byte of its case */

/* Something to say, and the first case that it is about. */
typedef struct {
    uint64_t number; /* 0 if it belongs to no case */
    char name[TEXT_QUOTE_SIZE];
    char text[JUDGE_FAULT_SIZE]; /* "" if there is nothing to say */
} check_remark;

enum { CHECK_NOTES_MAX = 5 };

/* All zeros is the verdict on no cases. */
typedef struct {
    uint64_t count, passed;
    /* That of the first answer that is wrong, missing or cut short; or else the worst. */
    judge_grade grade;
    /* Some result cannot be told from debug text, and none is certainly wrong. Then the grade is
     * JUDGE_EXTRA, `extra` asks for the debug lines to go, and there is no `failure`. */
    bool is_unclear;
    const char *unreadable; /* NULL; or why no case is to blame for an output that has no answers */
    check_remark spacing, extra, form, failure; /* the first of each kind */
    check_remark notes[CHECK_NOTES_MAX];
    char failed[80];      /* the ranges that have ended, as " 6 9 22-35", cut short with " ..." */
    uint64_t last_passed; /* the number of that case */
} check_verdict;

/* Judges `output` as the answers to `input`. `judge` may be NULL. False, after one line on stderr,
 * if the input is bad or a read fails. Quits if memory runs out. */
bool check_output(check_verdict *verdict, const char *judge, input_source *input,
                  input_source *output);

/* Compares a solution's stdout for the cases of seed 1 with the problem's known mistakes. `output`
 * may hold debug lines, and may be cut short. The text is whole lines of under 100 columns. */
problem_mistake check_name_mistake(const cases_batch *batch, text_span output);

/* Adds a note about a case to the list, unless the list has that text already or is full. */
void check_keep_note(check_remark notes[CHECK_NOTES_MAX], uint64_t number, const char *name,
                     const char *note);

/* Writes the right answers to a batch, as one input. */
void check_write_answers(const char *judge, const cases_batch *batch, text_buffer *text);

/* Write a line for each fault, and one for each note. `numbered` says which case each is about. */
void check_write_faults(const check_verdict *verdict, bool numbered, text_buffer *text);
void check_write_notes(const check_verdict *verdict, bool numbered, text_buffer *text);

/* Writes the line that lists the failed cases, if any is to blame. */
void check_write_failed(check_verdict verdict, text_buffer *text);

#endif
