/* Checks text and turns it into bits, 64 bytes at a time. */
#ifndef MAZESOLVE_LOAD_PACK_H
#define MAZESOLVE_LOAD_PACK_H

#include "support/utf8.h"

enum { PACK_BLOCK = 64, PACK_SPAN = 4096 };

/* For each offset in a span of text, the byte that means a clear bit and the byte that means a set
 * one. Where both are the same, as at a line end, the bit is clear. */
typedef struct {
    char clear[PACK_SPAN];
    char set[PACK_SPAN];
} text_pattern;

typedef struct {
    uint64_t words[PACK_SPAN / PACK_BLOCK + 3];
} packed_span;

/* Packs up to `length` bytes, at most PACK_SPAN, and returns how many fit the pattern before the
 * first that does not. The text must be readable up to a whole number of blocks. */
size_t mazesolve_pack(const char *text, size_t length, const text_pattern *pattern,
                      packed_span *packed);

/* A character of any size, with each of its bytes repeated to fill a block. */
typedef struct {
    char bytes[LONGEST_UTF8][PACK_BLOCK];
    size_t size;
    bool bit;
} wide_character;

/* The characters that a run may hold: two cells, and the two stand-ins for a space. */
typedef struct {
    wide_character members[4];
    size_t count;
    bool is_narrow;       /* Both cells are ASCII characters. */
    text_pattern pattern; /* for the two cells, if they are narrow */
} character_set;

/* Starts a set with the characters for a clear bit and a set one. */
void mazesolve_set_begin(character_set *set, int32_t clear, int32_t one);
void mazesolve_set_add(character_set *set, int32_t character, bool bit);

typedef struct {
    size_t bytes;
    size_t characters;
    bool has_last; /* The run holds the set's last member. */
} packed_run;

/* Packs the members of a set, which may be of any size. It may pass `length` by less than a block.
 */
packed_run mazesolve_pack_wide(const char *text, size_t length, const character_set *set,
                               packed_span *packed);

#endif
