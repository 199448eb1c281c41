/* Linked into the checked build of a solution. When that runs out of CPU time or of room for its
 * output, AddressSanitizer then reports where it was, as it does for abort. */
#include <signal.h>
#include <stddef.h>

#ifdef SA_SIGINFO
__attribute__((constructor)) static void watch(void) {
    struct sigaction report;
    if (sigaction(SIGABRT, NULL, &report) == 0) {
        (void)sigaction(SIGXCPU, &report, NULL);
        (void)sigaction(SIGXFSZ, &report, NULL);
    }
}
#endif
