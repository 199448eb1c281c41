/* Builds the lines of an answer, at a fraction of printf's cost. */
#ifndef JUDGE_WRITER_H
#define JUDGE_WRITER_H

/* Room for any line of an answer, with its line end and NUL. */
enum { JUDGE_LINE_MAX = 1026 };

/* Each writes at `end`, adds a NUL, and returns the address of that NUL. */
char *judge_put(char *end, const char *text);
char *judge_put_number(char *end, long number); /* not negative */

#endif
