#include "cli/try/shell.h"

#include "cli/message.h"
#include "judge/quote.h"
#include "judge/random.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static volatile sig_atomic_t caught; /* the signal that asked us to stop */

static void catch_signal(int number) {
    (void)signal(number, catch_signal); /* ISO C may have reset it */
    caught = number;
}

/* Runs the command and frees it. Returns -1, after complaining, if there is no shell to run it. */
static int call(judge_text *command) {
    /* NOLINTNEXTLINE(cert-env33-c): running the user's own command is what --try is for */
    const int result = command->failed ? -1 : system(judge_string(command));
    if (result == -1)
        cli_complain("cannot run a shell: %s", command->failed ? "out of memory" : strerror(errno));
#ifndef _WIN32
    if (result == SIGINT) /* the wait status of a shell that Ctrl-C killed */
        caught = SIGINT;
#endif
    grid_buffer_free(&command->buffer);
    return result;
}

#ifdef _WIN32 /* cmd has no limits, and system gives the exit status itself */

static const int signals[] = {SIGINT, SIGTERM};
static const char temp_variable[] = "TEMP", temp_default[] = ".", separator[] = "\\";
static const char make_folder[] = "mkdir ", quietly[] = " 2>NUL";

static void remove_folder(const try_shell *self) {
    judge_text command = {0};
    judge_print(&command, "rmdir ");
    judge_shell_word(&command, self->folder);
    call(&command);
}

static bool run(try_shell *self, size_t output_max, try_ending *ending) {
    static const char *const redirections[] = {"<", ">", "2>"};
    judge_text command = {0};
    (void)output_max;
    judge_print(&command, "cmd /s /c \"%s\"", self->command); /* so a pipe is redirected whole */
    for (int file = TRY_IN; file <= TRY_ERR; file++) {
        judge_print(&command, " %s", redirections[file]);
        judge_shell_word(&command, self->paths[file]);
    }
    const bool has_command = !command.failed;
    ending->status = has_command ? system(judge_string(&command)) : 0; /* -1 is a status too */
    ending->not_found = ending->status == 9009;
    grid_buffer_free(&command.buffer);
    return has_command || cli_no_memory();
}

#else

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static const char temp_variable[] = "TMPDIR", temp_default[] = "/tmp", separator[] = "/";
static const char make_folder[] = "mkdir -m 700 -- ", quietly[] = " 2>/dev/null";

/* Runs `script` with the folder as $1, the command as $2, and then `arguments`. */
static int call_script(const try_shell *self, const char *arguments, const char *script) {
    judge_text command = {0};
    judge_print(&command, "set -- ");
    judge_shell_word(&command, self->folder);
    judge_print(&command, " ");
    judge_shell_word(&command, self->command);
    judge_print(&command, " %s\nexec 2>/dev/null\n%s", arguments, script);
    return call(&command);
}

static void remove_folder(const try_shell *self) {
    (void)remove(self->folder);
}

/* $3 and $4 are seconds of CPU time and on the clock, $5 is the cap on output in blocks, and $6 is
 * where stderr goes: 1 is tail, and 2 is nowhere. */
static const char run_script[] =
    /* Kills a process and all that it started. Each is stopped first, so that it starts no more. */
    "end() {\n"
    "    kill -STOP \"$1\"\n"
    "    ps -A -o pid= -o ppid= | while read -r child parent; do\n"
    "        if [ \"$parent\" = \"$1\" ]; then end \"$child\"; fi\n"
    "    done\n"
    "    kill -KILL \"$1\"\n"
    "}\n"
    /* Jobs started with & ignore Ctrl-C, so end them. Only then does this shell exit with 1. */
    "try_timer=\n"
    "quit() { trap '' INT QUIT TERM HUP; kill -KILL $try_timer; end \"$!\"; exit 1; }\n"
    "trap quit INT QUIT TERM HUP\n"
    "sleep $4 & try_timer=$!\n"
    "{\n"
    "    {\n"
    /*       The lower, soft limit sends XCPU, which tells a time-out from any other death. */
    "        ({ ulimit -c 0; ulimit -f $5; ulimit -t $(($3 + 1)); ulimit -S -t $3; } 2>/dev/null\n"
    "         exec sh -c -- \"$2\") <\"$1/in\" 2>&$6 >\"$1/out\"\n"
    "        code=$?\n"
    "        [ $code != 2 ] || sh -n -c -- \"$2\" || code=127\n"
    "        { echo $code; [ $code -gt 128 ] && kill -l $code || echo; times; } >\"$1/end\"\n"
    "    } | tail -c 65536 >\"$1/err\"\n"
    "    kill -KILL $try_timer\n"
    "} &\n"
    "if wait $try_timer; then\n"
    "    end $!\n"
    "    [ -e \"$1/end\" ] || printf '0\\nstalled\\n\\n0m0s 0m0s\\n' >\"$1/end\"\n"
    "fi\n"
    "wait\n"
    "exit 0\n";

/* The file has four lines: the status, the signal, the shell's times and its children's. It is
 * written last, so if the disk was too full for the output, this is incomplete too. */
static bool read_ending(const char *path, try_ending *ending) {
    char lines[4][64];
    size_t count = 0;
    FILE *file = fopen(path, "r");
    while (file && count < 4 && fgets(lines[count], sizeof lines[count], file))
        count++;
    if ((file && fclose(file) != 0) || count < 4)
        return false;
    ending->status = strtol(lines[0], NULL, 10);
    ending->not_found = ending->status == 126 || ending->status == 127;
    ending->stalled = strcmp(lines[1], "stalled\n") == 0;
    if (!ending->stalled)
        (void)snprintf(ending->signal, sizeof ending->signal, "%.*s", (int)strcspn(lines[1], "\n"),
                       lines[1]);
    for (char *at = lines[3]; at && strchr(at, 'm'); at = strchr(at, ' ')) { /* 0m1.25s 0m0.01s */
        ending->seconds += 60 * strtod(at, &at);
        ending->seconds += strtod(at + 1, &at);
    }
    return true;
}

/* Whether the CPU limit ended it. In a pipeline or a script, only the shell's message shows that.
 * The time is no proof, as on a busy machine it reads low; but it rules out a mere "exit 152". */
static bool hit_cpu_limit(const try_shell *self, const try_ending *ending) {
    if (ending->seconds <= self->seconds / 2.0)
        return false;
    bool hit = strcmp(ending->signal, "XCPU") == 0 ||
               (ending->status != 0 && ending->seconds >= self->seconds);
    FILE *errors = fopen(self->paths[TRY_ERR], "r");
    for (char line[256]; errors && !hit && fgets(line, sizeof line, errors);)
        hit = strstr(line, "time limit exceeded") != NULL;
    if (errors)
        (void)fclose(errors); /* it was only read */
    return hit;
}

static bool run(try_shell *self, size_t output_max, try_ending *ending) {
    const time_t start = time(NULL);
    char arguments[64];
    (void)sprintf(arguments, "%d %d %zu %d", self->seconds, try_shell_patience(self),
                  output_max / 512 + 1, self->drops_stderr ? 2 : 1);
    (void)remove(self->paths[TRY_END]);
    const int result = call_script(self, arguments, run_script);
    if (result > 0 && !caught)
        caught = SIGINT;
    if (result != 0 || caught)
        return false;
    if (!read_ending(self->paths[TRY_END], ending)) {
        cli_complain("cannot write in %s; is the disk full?", self->folder);
        return false;
    }
    ending->timed_out = hit_cpu_limit(self, ending);
    /* A process left in the background can keep tail waiting. Wait for that only once. */
    self->drops_stderr |=
        !ending->stalled && difftime(time(NULL), start) >= try_shell_patience(self);
    return true;
}

#endif

int try_shell_patience(const try_shell *self) {
    return 2 * self->seconds + 2; /* on a busy machine, a run gets only part of a CPU */
}

bool try_shell_open(try_shell *self) {
    static const char *const names[TRY_FILES] = {"in", "out", "err", "end"};
    const char *temp = getenv(temp_variable);
    judge_text command = {0};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        if (signal(signals[i], catch_signal) == SIG_IGN) /* as in a job started with & */
            (void)signal(signals[i], SIG_IGN);
    temp = temp && *temp ? temp : temp_default;
    const int length = snprintf(self->folder, sizeof self->folder, "%s%stry-%08" PRIx32, temp,
                                separator, judge_random_fresh_seed());
    /* mkdir refuses a name that is taken, so no other run shares the folder. */
    judge_print(&command, "%s", make_folder);
    judge_shell_word(&command, self->folder);
    judge_print(&command, "%s", quietly);
    const int result = length > 0 && length < FILENAME_MAX ? call(&command) : 1;
    grid_buffer_free(&command.buffer);
    if (result != 0) {
        if (result != -1 && !caught)
            cli_complain(
                "cannot make a work folder in %s; set %s to a folder that you can write to", temp,
                temp_variable);
        (void)remove(self->folder); /* Ctrl-C may have come just after mkdir made it */
        self->folder[0] = '\0';
        return false;
    }
    for (int file = 0; file < TRY_FILES; file++)
        (void)snprintf(self->paths[file], sizeof self->paths[file], "%s%s%s", self->folder,
                       separator, names[file]);
    return true;
}

bool try_shell_run(try_shell *self, size_t output_max, try_ending *ending) {
    *ending = (try_ending){0};
    return !caught && run(self, output_max, ending) && !caught;
}

bool try_shell_close(try_shell *self) {
    if (self->folder[0]) {
        for (int file = 0; file < TRY_FILES; file++)
            (void)remove(self->paths[file]);
        remove_folder(self);
    }
    /* End by the signal, so that the shell knows, and ends any loop that we are in. */
    const int number = caught == SIGTERM ? SIGTERM : SIGINT;
    if (caught && signal(number, SIG_DFL) != SIG_ERR)
        (void)raise(number);
    return true;
}
