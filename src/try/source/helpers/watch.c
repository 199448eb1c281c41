/* Linked into the watched build of a solution. When that runs out of CPU time, of room for its
 * output, or of WATCH_SECONDS on the clock, AddressSanitizer reports where it was, as for abort. */
#include <signal.h>
#include <stdlib.h>

#ifdef SA_SIGINFO
#include <unistd.h>

__attribute__((constructor)) static void watch(void) {
    const char *const seconds = getenv("WATCH_SECONDS");
    struct sigaction report;
    if (seconds && sigaction(SIGABRT, NULL, &report) == 0) {
        (void)sigaction(SIGXCPU, &report, NULL);
        (void)sigaction(SIGXFSZ, &report, NULL);
        (void)sigaction(SIGALRM, &report, NULL);
        (void)alarm((unsigned)strtoul(seconds, NULL, 10));
    }
}
#endif
