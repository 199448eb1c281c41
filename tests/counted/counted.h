/* In the failing_ programs, each call of a fast path comes through this folder. With COUNT_FAST in
 * the environment, it says on stderr how much of the work the fast path did. */
#ifndef COUNTED_COUNTED_H
#define COUNTED_COUNTED_H

#include <stdio.h>
#include <stdlib.h>

static void count(const char *what, size_t amount) {
    if (getenv("COUNT_FAST"))
        (void)fprintf(stderr, "%s %lu\n", what, (unsigned long)amount);
}

#endif
