/* An array of bits that grows at its end. A zeroed one is empty. */
#ifndef MAZESOLVE_SUPPORT_BITS_H
#define MAZESOLVE_SUPPORT_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

/* At least a word of zeros follows the last bit, so word_at may start at any bit. */
typedef struct {
    uint64_t *words;
    size_t length;   /* in bits */
    size_t capacity; /* in words */
} bit_array;

/* Appends `pieces` groups of `count` bits, which start at bit `first` of `source` and every
 * `period` bits after it. A readable word must follow the last of them. */
bool mazesolve_bits_gather(bit_array *bits, const uint64_t *source, size_t first, size_t count,
                           size_t period, size_t pieces);

bool mazesolve_bits_fill(bit_array *bits, bool value, size_t count);

/* The first bit with a value, from an index on, or else the length. */
size_t mazesolve_bits_find(const bit_array *bits, bool value, size_t from);

/* Appends `count` bits, which are all that the word holds. */
static inline bool bits_push(bit_array *bits, uint64_t word, size_t count) {
    const size_t used = bits->length % WORD_BITS;
    if (used == 0 || used + count >= WORD_BITS) {
        const uint64_t source[2] = {word, 0};
        return mazesolve_bits_gather(bits, source, 0, count, count, 1);
    }
    bits->words[bits->length / WORD_BITS] |= word << used;
    bits->length += count;
    return true;
}

static inline size_t words_for(size_t bits) {
    return (bits + WORD_BITS - 1) / WORD_BITS;
}

static inline bool bit_at(const bit_array *bits, size_t index) {
    return (bits->words[index / WORD_BITS] >> index % WORD_BITS & 1) != 0;
}

static inline void flip_bit(bit_array *bits, size_t index) {
    bits->words[index / WORD_BITS] ^= UINT64_C(1) << index % WORD_BITS;
}

static inline void set_bit(bit_array *bits, size_t index, bool value) {
    uint64_t *word = &bits->words[index / WORD_BITS];
    *word = (*word & ~(UINT64_C(1) << index % WORD_BITS)) | (uint64_t)value << index % WORD_BITS;
}

/* The 64 bits that start `shift` bits into `low`, for a shift from 0 to 63. */
static inline uint64_t join_words(uint64_t low, uint64_t high, size_t shift) {
    return low >> shift | high << 1 << (WORD_BITS - 1 - shift);
}

static inline uint64_t word_at(const uint64_t *words, size_t index) {
    return join_words(words[index / WORD_BITS], words[index / WORD_BITS + 1], index % WORD_BITS);
}

static inline uint64_t low_bits(uint64_t word, size_t count) {
    return count < WORD_BITS ? word & ((UINT64_C(1) << count) - 1) : word;
}

static inline bool bits_append(bit_array *bits, const uint64_t *source, size_t first,
                               size_t count) {
    return count < WORD_BITS ? bits_push(bits, low_bits(word_at(source, first), count), count)
                             : mazesolve_bits_gather(bits, source, first, count, count, 1);
}

#endif
