/* The entry point of dmaze-boj.c and dmaze-uva.c, which each define SUBMIT_NO_ROUTE. */
#include "dmaze/format.h"
#include "judge/writer.h"
#include "submit/stdin.h"

int main(void) {
    static judge_reader reader;
    static dmaze_case current;
    char line[JUDGE_LINE_MAX];
    judge_status status;
    size_t index;
    reader.refill = submit_refill;
    current.no_route = SUBMIT_NO_ROUTE;
    while ((status = dmaze_read(&current, &reader)) == JUDGE_CASE) {
        if (!dmaze_solve(&current))
            return 1;
        for (index = 0; dmaze_answer(&current, index, line); index++)
            if (printf("%s", line) < 0)
                return 1;
    }
    return status != JUDGE_DONE && status != JUDGE_NO_END;
}
