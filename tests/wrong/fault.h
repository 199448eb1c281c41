/* FAULT(name) is true when the command line names that fault. Built without WITH_FAULTS, it is
 * always false, and what remains is the ordinary scanf solution that the benchmark times. */
#ifndef WRONG_FAULT_H
#define WRONG_FAULT_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char *chosen_fault = "";

#ifdef WITH_FAULTS
#define FAULT(name) (strcmp(chosen_fault, name) == 0)
#else
#define FAULT(name) 0
#endif

/* Stands for a crash or a time-out, without the undefined behaviour or the wait. */
static void die_if(int condition) {
    if (condition)
        _Exit(EXIT_FAILURE);
}

#endif
