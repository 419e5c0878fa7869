/* Bytes from a stream or from memory, a chunk at a time through one buffer. */
#ifndef MAZESOLVE_GRID_INPUT_H
#define MAZESOLVE_GRID_INPUT_H

#include "grid/pack.h"

#include <stdbool.h>
#include <stdio.h>

enum { INPUT_CHUNK = 128 * 1024 };

typedef struct {
    FILE *stream; /* or NULL, for the `length` bytes left at `text` */
    const char *text;
    size_t length;
    size_t chunk_size;
    bool exhausted; /* nothing is left beyond the buffer */

    char *buffer;
    const char *next;
    const char *end; /* a block of NULs follows */
} byte_input;

/* The caller sets the source, and frees the buffer afterwards. */
bool mazesolve_input_open(byte_input *input);

/* Reads on until a whole character is buffered or the input ends. A failed read sets errno. */
bool mazesolve_input_fill(byte_input *input);

static inline size_t input_buffered(const byte_input *input) {
    return (size_t)(input->end - input->next);
}

#endif
