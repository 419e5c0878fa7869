/* The portable build calls these in place of the C library's functions. */
#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    long countdown; /* the call that brings it to 0 fails */
    bool struck;
} fault;

extern fault allocation_fault;
extern fault read_fault;
extern fault write_fault;
extern const FILE *failing_output; /* Only writes to this stream count. */
extern long blocks_in_use;

void *faulty_malloc(size_t size);
void *faulty_calloc(size_t count, size_t size);
void *faulty_realloc(void *block, size_t size);
void faulty_free(void *block);
size_t faulty_fread(void *buffer, size_t size, size_t count, FILE *stream);
int faulty_fgetc(FILE *stream);
int faulty_ferror(FILE *stream);
size_t faulty_fwrite(const void *buffer, size_t size, size_t count, FILE *stream);
int faulty_vfprintf(FILE *stream, const char *format, va_list arguments);
int faulty_fflush(FILE *stream);

#endif
