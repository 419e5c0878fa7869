/* SplitMix64, so that a seed means the same on every platform. C leaves the order of operands and
 * arguments open, so draw at most one number in each expression. */
#ifndef MAZESOLVE_SUPPORT_RANDOM_H
#define MAZESOLVE_SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} random_source;

static inline uint64_t random_word(random_source *random) {
    uint64_t word = random->state += 0x9e3779b97f4a7c15U;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9U;
    word = (word ^ word >> 27) * 0x94d049bb133111ebU;
    return word ^ word >> 31;
}

/* Both ends are included. */
static inline size_t random_between(random_source *random, size_t least, size_t most) {
    return least + (size_t)(random_word(random) % ((uint64_t)(most - least) + 1));
}

static inline bool random_chance(random_source *random, size_t percent) {
    return random_between(random, 1, 100) <= percent;
}

#endif
