#include "judge/writer.h"

char *judge_put(char *end, const char *text) {
    while ((*end = *text++) != '\0')
        end++;
    return end;
}

char *judge_put_number(char *end, long number) {
    char digits[21];
    char *first = digits + 20;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return judge_put(end, first);
}
