/* FAULT(name) is true when the command line names that fault. Built without WITH_FAULTS, it is
 * always false, and what remains is the ordinary scanf solution that the benchmark times. */
#ifndef WRONG_FAULT_H
#define WRONG_FAULT_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *chosen_fault = "";

#ifdef WITH_FAULTS
/* Inner loops ask this, so the first letter spares them most of the calls. */
#define FAULT(name) (*chosen_fault == *(name) && strcmp(chosen_fault, name) == 0)
#else
#define FAULT(name) 0
#endif

/* An index into an array of `size`, checked as Java would, so that an array that is too small
 * crashes the same way everywhere. As in any crash, output that is still buffered is lost. */
static int checked(int index, int size) {
    if (index < 0 || index >= size) {
        (void)fprintf(stderr, "index %d is outside an array of %d\n", index, size);
        abort();
    }
    return index;
}

#endif
