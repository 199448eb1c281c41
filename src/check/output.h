/* Judges a whole output, for --check and --try. */
#ifndef CHECK_OUTPUT_H
#define CHECK_OUTPUT_H

#include "check/verdict.h"
#include "input/input.h"

/* Judges `output` as the answers to `input`. `judge` may be NULL. False, after one line on stderr,
 * if the input is bad or a read fails. Quits if memory runs out. */
bool check_output(check_verdict *verdict, const char *judge, input_source *input,
                  input_source *output);

#endif
