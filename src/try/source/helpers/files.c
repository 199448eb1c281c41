/* Linked into a C or C++ solution. It defines the library's calls that take a path, so that they
 * reach a work file in its place; try/work_files.h has the rules. C++'s streams use these calls. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
__declspec(dllimport) void *__stdcall GetModuleHandleA(const char *name);
__declspec(dllimport) void *__stdcall GetProcAddress(void *library, const char *name);
#ifdef _UCRT
#define FIND(name) GetProcAddress(GetModuleHandleA("ucrtbase.dll"), name)
#else
#define FIND(name) GetProcAddress(GetModuleHandleA("msvcrt.dll"), name)
#endif
#define OURS
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#define FIND(name) dlsym(RTLD_NEXT, name)
/* A solution may have a function or an array of its own with such a name. Then that one wins. */
#define OURS __attribute__((weak))
#endif

/* The library's own version of a function that is defined here. */
#define REAL(function) (__extension__(__typeof__(function) *) FIND(#function))

enum { REMEMBERED = 1024, NO_INPUT = 66 };

typedef struct {
    char text[sizeof "./try-file-12345678"];
} work_name;

static int starts_with(const char *path, const char *start) {
    return strncmp(path, start, strlen(start)) == 0;
}

static int is_at_the_judge(const char *path) {
    if (starts_with(path, "/dev/"))
        return !starts_with(path, "/dev/shm/");
    return starts_with(path, "/proc/") || strcmp(path, ".") == 0;
}

static void add_to_log(const char *name, const char *path) {
    FILE *const log = REAL(fopen)(".files", "ab");
    if (!log || fprintf(log, "%s 0 %s%c", name, path, '\0') < 0 || fclose(log) != 0)
        perror(path);
}

/* Returns the path to use, which may be written in `name`. */
static const char *redirect(const char *path, work_name *name) {
    static unsigned logged[REMEMBERED]; /* so that a call in a loop does not fill the log */
    if (!path || is_at_the_judge(path))
        return path;
    unsigned hash = 1;
    for (const char *at = starts_with(path, "./") ? path + 2 : path; *at; at++)
        hash = hash * 31 + (unsigned char)*at;
    (void)snprintf(name->text, sizeof name->text, "./try-file-%08x", hash);
    if (logged[hash % REMEMBERED] != hash)
        add_to_log(name->text, path);
    logged[hash % REMEMBERED] = hash;
    return name->text;
}

#define WORK_FILE(path) redirect(path, &(work_name){""})

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved */

FILE *fopen(const char *path, const char *mode) {
    return REAL(fopen)(WORK_FILE(path), mode);
}

FILE *freopen(const char *path, const char *mode, FILE *stream) {
    if (stream == stderr) /* or a crash's message would be hidden */
        return stream;
    FILE *const reopened = REAL(freopen)(WORK_FILE(path), mode, stream);
    /* That has closed stdin, and a solution with no input often loops on garbage. */
    if (!reopened && stream == stdin && path && !is_at_the_judge(path))
        _Exit(NO_INPUT);
    return reopened;
}

/* Defines a call that only hands its arguments on. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the lists come with their brackets */
#define HAND_ON(function, parameters, arguments)                                                   \
    OURS int function parameters {                                                                 \
        return REAL(function) arguments;                                                           \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

HAND_ON(remove, (const char *path), (WORK_FILE(path)))
HAND_ON(rename, (const char *from, const char *to), (WORK_FILE(from), WORK_FILE(to)))

#ifdef _WIN32
static errno_t fopen_checked(FILE **file, const char *path, const char *mode) {
    *file = fopen(path, mode);
    return *file ? 0 : errno;
}

static errno_t freopen_checked(FILE **file, const char *path, const char *mode, FILE *stream) {
    *file = freopen(path, mode, stream);
    return *file ? 0 : errno;
}

/* MinGW calls these two through pointers. */
__typeof__(fopen_checked) *__MINGW_IMP_SYMBOL(fopen_s) = fopen_checked;
__typeof__(freopen_checked) *__MINGW_IMP_SYMBOL(freopen_s) = freopen_checked;
#else
/* POSIX's calls, which std::filesystem uses too. */
HAND_ON(open, (const char *path, int flags, ...), (WORK_FILE(path), flags, 0600))
HAND_ON(openat, (int folder, const char *path, int flags, ...),
        (folder, WORK_FILE(path), flags, 0600))
HAND_ON(creat, (const char *path, mode_t mode), (WORK_FILE(path), mode))
HAND_ON(truncate, (const char *path, off_t size), (WORK_FILE(path), size))
HAND_ON(unlink, (const char *path), (WORK_FILE(path)))
HAND_ON(mkdir, (const char *path, mode_t mode), (WORK_FILE(path), mode))
HAND_ON(rmdir, (const char *path), (WORK_FILE(path)))
HAND_ON(access, (const char *path, int mode), (WORK_FILE(path), mode))

/* An older C library has no stat or lstat to hand on to. */
OURS int stat(const char *path, struct stat *facts) {
    return fstatat(AT_FDCWD, WORK_FILE(path), facts, 0);
}

OURS int lstat(const char *path, struct stat *facts) {
    return fstatat(AT_FDCWD, WORK_FILE(path), facts, AT_SYMLINK_NOFOLLOW);
}

OURS int mkstemp(char *pattern) { /* NOLINT(readability-non-const-parameter) */
    return REAL(open)(WORK_FILE(pattern), O_RDWR | O_CREAT, 0600);
}

OURS int chdir(const char *path) { /* it stays in the work folder */
    (void)path;
    return 0;
}
#endif

/* glibc has second names for some calls: for large files, and in its older versions. */
#ifdef __GLIBC__
FILE *fopen64(const char *path, const char *mode) __attribute__((alias("fopen")));
FILE *freopen64(const char *path, const char *mode, FILE *stream) __attribute__((alias("freopen")));
HAND_ON(open64, (const char *path, int flags, ...), (WORK_FILE(path), flags, 0600))

/* NOLINTNEXTLINE: its name is reserved, and has no prototype */
int __xstat(int version, const char *path, struct stat *facts) {
    (void)version;
    return fstatat(AT_FDCWD, WORK_FILE(path), facts, 0);
}
#endif

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
