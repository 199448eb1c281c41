/* If this does not build and run, as C or as C++, the fault is the machine's. */
#ifdef __cplusplus
#include <cstdio>
#else
#include <stdio.h>
#endif

int main(void) {
    return 0;
}
