#include "judge/fault.h"

#include <stdarg.h>
#include <stdio.h>

judge_fault judge_fault_of(judge_grade grade, const char *format, ...) {
    judge_fault fault = {grade, ""};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault.text, sizeof fault.text, format, arguments);
    va_end(arguments);
    return fault;
}
