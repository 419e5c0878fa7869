/* Every x86-64 processor has SSE2 and every 64-bit Arm has NEON. Only AVX2 is chosen at run time.
 */
#include "grid/pack.h"

#include "support/compiler.h"
#include "support/sizes.h"

/* equal_bytes gives a bit for each byte of a block that is the same in `a` and `b`. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(MAZESOLVE_PORTABLE)
#include <immintrin.h>

#define WIDE_EQUAL_BYTES equal_bytes_avx2

WITH_AVX2 static inline uint64_t equal_bytes_avx2(const char *a, const char *b) {
    uint64_t equal = 0;
    for (size_t i = 0; i < PACK_BLOCK; i += sizeof(__m256i)) {
        const __m256i same = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(a + i)),
                                               _mm256_loadu_si256((const void *)(b + i)));
        equal |= (uint64_t)(unsigned)_mm256_movemask_epi8(same) << i;
    }
    return equal;
}

static inline uint64_t equal_bytes(const char *a, const char *b) {
    uint64_t equal = 0;
    for (size_t i = 0; i < PACK_BLOCK; i += sizeof(__m128i)) {
        const __m128i same = _mm_cmpeq_epi8(_mm_loadu_si128((const void *)(a + i)),
                                            _mm_loadu_si128((const void *)(b + i)));
        equal |= (uint64_t)(unsigned)_mm_movemask_epi8(same) << i;
    }
    return equal;
}

#elif defined(__AARCH64EL__) && defined(__ARM_NEON) && !defined(MAZESOLVE_PORTABLE)
#include <arm_neon.h>

static inline uint64_t equal_bytes(const char *a, const char *b) {
    const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
    uint8x16_t parts[4];
    for (size_t i = 0; i < 4; i++) {
        const uint8x16_t same =
            vceqq_u8(vld1q_u8((const uint8_t *)a + 16 * i), vld1q_u8((const uint8_t *)b + 16 * i));
        parts[i] = vandq_u8(same, weights);
    }
    const uint8x16_t sums = vpaddq_u8(vpaddq_u8(parts[0], parts[1]), vpaddq_u8(parts[2], parts[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}

#else

static inline uint64_t equal_bytes(const char *a, const char *b) {
    uint64_t equal = 0;
    for (size_t i = 0; i < PACK_BLOCK; i++) {
        equal |= (uint64_t)(a[i] == b[i]) << i;
    }
    return equal;
}

#endif

#ifndef WIDE_EQUAL_BYTES
#define WIDE_EQUAL_BYTES equal_bytes
#endif

static ALWAYS_INLINE size_t pack_with(uint64_t (*equal)(const char *a, const char *b),
                                      const char *text, size_t length, const text_pattern *pattern,
                                      packed_span *packed) {
    for (size_t done = 0; done < length; done += PACK_BLOCK) {
        const uint64_t set = ~equal(text + done, pattern->clear + done);
        const uint64_t strays = set & ~equal(text + done, pattern->set + done);
        packed->words[done / PACK_BLOCK] = set;
        if (strays != 0) {
            return smaller(done + lowest_one(strays), length);
        }
    }
    return length;
}

WITH_AVX2 static size_t pack_avx2(const char *text, size_t length, const text_pattern *pattern,
                                  packed_span *packed) {
    return pack_with(WIDE_EQUAL_BYTES, text, length, pattern, packed);
}

size_t mazesolve_pack(const char *text, size_t length, const text_pattern *pattern,
                      packed_span *packed) {
    return HAS_AVX2 ? pack_avx2(text, length, pattern, packed)
                    : pack_with(equal_bytes, text, length, pattern, packed);
}
