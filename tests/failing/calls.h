/* Included before each source of the failing_ programs, so that the environment can break a call:
 *     FAIL_ALLOCATION=N    the Nth allocation, from 1; this removes the file "not-refused"
 *     FAIL_READ=N          any read, after N bytes
 *     FAIL_OPEN=1          any fopen
 *     FAIL_SEEK=1          any seek from the start
 * Memory not freed at exit is reported on stderr. */
#ifndef FAILING_CALLS_H
#define FAILING_CALLS_H

#include <stdio.h>
#include <stdlib.h>

void *failing_calloc(size_t count, size_t size);
void *failing_realloc(void *old, size_t size);
void failing_free(void *old);
FILE *failing_fopen(const char *path, const char *mode);
int failing_fseek(FILE *file, long offset, int origin);
size_t failing_fread(void *bytes, size_t size, size_t count, FILE *file);
int failing_getc(FILE *file);
int failing_ferror(FILE *file);

#undef getc
#undef ferror
#define malloc(size) failing_realloc(NULL, size)
#define calloc(count, size) failing_calloc(count, size)
#define realloc(old, size) failing_realloc(old, size)
#define free(old) failing_free(old)
#define fopen(path, mode) failing_fopen(path, mode)
#define fseek(file, offset, origin) failing_fseek(file, offset, origin)
#define fread(bytes, size, count, file) failing_fread(bytes, size, count, file)
#define getc(file) failing_getc(file)
#define ferror(file) failing_ferror(file)

#endif
