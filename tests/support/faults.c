#include "faults.h"

#include <errno.h>
#include <stdlib.h>

fault allocation_fault;
fault read_fault;
fault write_fault;
const FILE *failing_output;
long blocks_in_use;

static const FILE *broken_stream;

static bool strikes(fault *armed) {
    const bool now = armed->countdown > 0 && --armed->countdown == 0;
    armed->struck = armed->struck || now;
    return now;
}

static void *counted(void *block) {
    blocks_in_use += block != NULL;
    return block;
}

void *faulty_malloc(size_t size) {
    return strikes(&allocation_fault) ? NULL : counted(malloc(size));
}

void *faulty_calloc(size_t count, size_t size) {
    return strikes(&allocation_fault) ? NULL : counted(calloc(count, size));
}

void *faulty_realloc(void *block, size_t size) {
    if (block == NULL) {
        return faulty_malloc(size);
    }
    return strikes(&allocation_fault) ? NULL : realloc(block, size);
}

void faulty_free(void *block) {
    blocks_in_use -= block != NULL;
    free(block);
}

static bool read_fails(const FILE *stream) {
    if (!strikes(&read_fault)) {
        return false;
    }
    broken_stream = stream;
    errno = EIO;
    return true;
}

/* A failed read still delivers half of what it had, which might pass for a whole puzzle. */
size_t faulty_fread(void *buffer, size_t size, size_t count, FILE *stream) {
    const size_t read = fread(buffer, size, count, stream);
    return read_fails(stream) ? read / 2 : read;
}

int faulty_fgetc(FILE *stream) {
    return read_fails(stream) ? EOF : fgetc(stream);
}

int faulty_ferror(FILE *stream) {
    return (read_fault.struck && stream == broken_stream) || ferror(stream);
}

static bool write_fails(const FILE *stream) {
    if (stream != failing_output || !strikes(&write_fault)) {
        return false;
    }
    errno = ENOSPC;
    return true;
}

size_t faulty_fwrite(const void *buffer, size_t size, size_t count, FILE *stream) {
    return fwrite(buffer, size, write_fails(stream) ? count / 2 : count, stream);
}

int faulty_vfprintf(FILE *stream, const char *format, va_list arguments) {
    return write_fails(stream) ? -1 : vfprintf(stream, format, arguments);
}

int faulty_fflush(FILE *stream) {
    return write_fails(stream) ? EOF : fflush(stream);
}
