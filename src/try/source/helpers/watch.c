/* Linked into the watched build of a solution, and run before its main. AddressSanitizer's handler
 * for SIGABRT prints where the program is. We give that handler three more signals: CPU time is up,
 * the output is too large, and ALARM_SECONDS have passed on the clock. */
#include <signal.h>
#include <stdlib.h>

#ifdef SA_SIGINFO
#include <unistd.h>

__attribute__((constructor)) static void watch(void) {
    const char *const seconds = getenv("ALARM_SECONDS");
    struct sigaction report;
    if (seconds && sigaction(SIGABRT, NULL, &report) == 0) {
        (void)sigaction(SIGXCPU, &report, NULL);
        (void)sigaction(SIGXFSZ, &report, NULL);
        (void)sigaction(SIGALRM, &report, NULL);
        (void)alarm((unsigned)strtoul(seconds, NULL, 10));
    }
}
#endif
