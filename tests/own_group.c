/* own_group COMMAND... runs the command as a shell at a terminal would: in a process group of its
 * own, with Ctrl-C enabled. "kill -INT 0" from inside it is then just like pressing Ctrl-C. */
#define _POSIX_C_SOURCE 200112L /* NOLINT: the name is reserved for this very use */

#include <signal.h>
#include <unistd.h>

int main(int argc, char **argv) {
    if (argc > 1 && setpgid(0, 0) == 0 && signal(SIGINT, SIG_DFL) != SIG_ERR)
        execvp(argv[1], argv + 1);
    return 127;
}
