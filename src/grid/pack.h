/* Checks text and turns it into bits, 64 bytes at a time. */
#ifndef MAZESOLVE_GRID_PACK_H
#define MAZESOLVE_GRID_PACK_H

#include <stddef.h>
#include <stdint.h>

enum { PACK_BLOCK = 64, PACK_SPAN = 4096 };

/* For each offset in a span of text, the byte that means a clear bit and the byte that means a set
 * one. Where both are the same, as at a line end, the bit is clear. */
typedef struct {
    char clear[PACK_SPAN];
    char set[PACK_SPAN];
} text_pattern;

typedef struct {
    uint64_t words[PACK_SPAN / PACK_BLOCK + 1];
} packed_span;

/* Packs up to `length` bytes, at most PACK_SPAN, and returns how many fit the pattern before the
 * first that does not. The text must be readable up to a whole number of blocks. */
size_t mazesolve_pack(const char *text, size_t length, const text_pattern *pattern,
                      packed_span *packed);

#endif
