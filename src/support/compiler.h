/* What GCC and Clang offer beyond ISO C, each with a portable fallback that MAZESOLVE_PORTABLE
 * selects. */
#ifndef MAZESOLVE_SUPPORT_COMPILER_H
#define MAZESOLVE_SUPPORT_COMPILER_H

#include <stddef.h>
#include <stdint.h>

/* Has the compiler check a format against the arguments from `first` on, or none for 0. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(index, first) __attribute__((format(gnu_printf, index, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(index, first) __attribute__((format(printf, index, first)))
#else
#define PRINTF_LIKE(index, first)
#endif

/* The x86 baseline lacks wide vectors and instructions on bits. A function marked WITH_AVX2 is
 * built for the processors that have them all, and may be called only if HAS_AVX2. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(MAZESOLVE_PORTABLE)
#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define HAS_AVX2                                                                                   \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&                            \
     __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
#else
#define WITH_AVX2
#define HAS_AVX2 0
#endif

#if defined(__GNUC__) && !defined(MAZESOLVE_PORTABLE)
#define ALWAYS_INLINE __attribute__((always_inline)) inline
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define ALWAYS_INLINE inline
#define PREFETCH(address) (void)(address)
#endif

static ALWAYS_INLINE size_t count_ones(uint64_t word) {
#if defined(__GNUC__) && !defined(MAZESOLVE_PORTABLE)
    return (size_t)__builtin_popcountll(word);
#else
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (size_t)(word * 0x0101010101010101U >> 56);
#endif
}

/* The index of the lowest set bit. The word must not be 0. */
static inline size_t lowest_one(uint64_t word) {
#if defined(__GNUC__) && !defined(MAZESOLVE_PORTABLE)
    return (size_t)__builtin_ctzll(word);
#else
    return count_ones(~word & (word - 1));
#endif
}

/* And of the highest. */
static inline size_t highest_one(uint64_t word) {
#if defined(__GNUC__) && !defined(MAZESOLVE_PORTABLE)
    return 63 - (size_t)__builtin_clzll(word);
#else
    for (size_t shift = 1; shift < 64; shift *= 2) {
        word |= word >> shift;
    }
    return count_ones(word) - 1;
#endif
}

/* The tests shrink thresholds, so that small puzzles reach every branch. */
#ifdef MAZESOLVE_SMALL_THRESHOLDS
#define THRESHOLD(usual, small) (small)
#else
#define THRESHOLD(usual, small) (usual)
#endif

#endif
