/* The folder must be removed on Ctrl-C and on exit. A signal handler and an atexit function take no
 * argument of ours, so this file has global state. The handler only records the signal. We act on
 * it between runs, in stop_if_asked. */
#include "try/system/folder.h"

#include "judge/random.h"
#include "try/system/platform.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static char folder[FILENAME_MAX];    /* "" while there is none */
static text_buffer removal;          /* the command; made early, as memory may be gone by exit */
static volatile sig_atomic_t caught; /* the signal that asked us to stop */

/* The build lists run.sh and the files of source/helpers here. */
static const struct {
    const char *name, *text;
} helpers[] = {
#include "helpers.inc"
};

static const int signals[] = {SIGINT, SIGTERM,
#ifdef SIGHUP
                              SIGHUP, SIGQUIT, SIGPIPE
#endif
};

static void catch_signal(int number) {
    (void)signal(number, catch_signal); /* ISO C may have reset it */
    caught = number;
}

static void remove_folder(void) {
    /* NOLINTNEXTLINE(cert-env33-c): ISO C cannot list a folder */
    if (folder[0] && system(text_string(&removal)) != 0)
        text_complain("cannot remove %s", folder);
    text_free(&removal);
    folder[0] = '\0';
}

/* If a signal has come, dies of SIGTERM or SIGINT. If we just exited, a loop in the user's shell
 * such as "for f in *.java; do ..." would go on after Ctrl-C. */
static void stop_if_asked(void) {
    if (!caught)
        return;
    const int number = caught == SIGTERM ? SIGTERM : SIGINT;
    remove_folder();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
    text_quit("interrupted");
}

static void catch_signals(void) {
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        const bool was_ignored = signal(signals[i], catch_signal) == SIG_IGN;
        if (was_ignored) /* a job that is started with & ignores Ctrl-C, and should go on so */
            (void)signal(signals[i], SIG_IGN);
    }
}

void try_folder_open(void) {
    char name[FILENAME_MAX];
    const char *temp = getenv(TRY_TEMP_VARIABLE);
    if (!temp || !*temp)
        temp = TRY_TEMP_DEFAULT;
    catch_signals();
    if (atexit(remove_folder) != 0)
        text_no_memory();
    const int length = snprintf(name, sizeof name, "%s" TRY_SEPARATOR "try-%08" PRIx32, temp,
                                judge_random_fresh_seed());
    try_shell_removal(name, &removal);
    /* mkdir refuses a name that is taken, so no other run shares the folder. */
    if (length > 0 && length < FILENAME_MAX && try_shell_make_folder(name))
        text_put(folder, name);
    else if (caught) /* Ctrl-C may have ended mkdir just after it made the folder */
        (void)remove(name);
    stop_if_asked();
    if (!folder[0])
        text_quit("cannot make a work folder in %s; set " TRY_TEMP_VARIABLE
                  " to a folder that you can write to",
                  temp);
    for (size_t i = 0; i < sizeof helpers / sizeof *helpers; i++)
        try_folder_write(helpers[i].name, text_span_of(helpers[i].text));
}

void try_folder_close(void) {
    remove_folder();
    stop_if_asked();
}

const char *try_folder_path(char path[TRY_PATH_SIZE], const char *name) {
    (void)snprintf(path, TRY_PATH_SIZE, "%s" TRY_SEPARATOR "%s", folder, name);
    return path;
}

/* Goes back from a separator in a path to the one that starts it, or to its drive, as in C:\a. */
static const char *start_of_path(text_span text, const char *at) {
    for (; at > text.start && at[-1] != '\n'; at--) {
        if (*at == *TRY_SEPARATOR && strchr(" \"'(=", at[-1]))
            return at;
        if (*at == ':' && at[1] == '\\')
            return at - 1;
    }
    return at;
}

/* A tool may spell the path in its own way, so we look only for its last part. */
void try_folder_hide(text_buffer *text) {
    const char *const name = strrchr(folder, *TRY_SEPARATOR);
    text_buffer kept = {0};
    text_span rest = text_whole(text);
    for (const char *found; (found = text_find(rest, name)) != NULL;) {
        const char *const start = start_of_path(rest, found);
        text_append(&kept, (text_span){rest.start, start});
        rest.start = text_skip((text_span){found + strlen(name), rest.end}, "/\\");
    }
    text_append(&kept, rest);
    text_free(text);
    *text = kept;
}

void try_folder_write(const char *name, text_span text) {
    char path[TRY_PATH_SIZE];
    if (!try_write_file(try_folder_path(path, name), text))
        text_quit("cannot write %s: %s", path, strerror(errno));
}

void try_folder_remove(const char *name) {
    char path[TRY_PATH_SIZE];
    (void)remove(try_folder_path(path, name));
}

text_buffer try_folder_read(const char *name, size_t most) {
    char path[TRY_PATH_SIZE];
    text_buffer text = {0};
    if (!try_read_file(try_folder_path(path, name), most, &text))
        text_quit("cannot read %s: %s", path, strerror(errno));
    return text;
}

try_exit try_folder_run(const try_job *job, text_span input) {
    try_exit ended = {0};
    try_folder_write(".stdin", input);
    stop_if_asked();
    const bool has_run = try_shell_run(folder, job, &ended);
    stop_if_asked();
    if (!has_run)
        text_quit("cannot run sh in %s; is the disk full?", folder);
    return ended;
}
