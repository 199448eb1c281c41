/* The entry point of fugitive-swea.c. */
#include "fugitive/format.h"
#include "judge/writer.h"
#include "submit/stdin.h"

int main(void) {
    static judge_reader reader;
    static fugitive_case current;
    char line[JUDGE_LINE_MAX];
    judge_status status;
    reader.refill = submit_refill;
    if (!fugitive_read_count(&current, &reader))
        return 1;
    while ((status = fugitive_read(&current, &reader)) == JUDGE_CASE)
        if (!fugitive_solve(&current) || !fugitive_answer(&current, 0, line) ||
            printf("%s", line) < 0)
            return 1;
    return status != JUDGE_DONE;
}
