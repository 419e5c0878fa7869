/* Every x86-64 processor has SSE2 and every 64-bit Arm has NEON. Only AVX2 is chosen at run time.
 */
#include "load/pack.h"

#include "support/bits.h"
#include "support/compiler.h"
#include "support/sizes.h"

#include <string.h>

/* equal_bytes gives a bit for each byte of a block that is the same in `a` and `b`. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(MAZESOLVE_PORTABLE)
#include <immintrin.h>

#define WIDE_EQUAL_BYTES equal_bytes_avx2
#define WIDE_SQUEEZE squeeze_bmi2

WITH_AVX2 static inline uint64_t squeeze_bmi2(uint64_t bits, uint64_t kept) {
    return _pext_u64(bits, kept);
}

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
#define WIDE_SQUEEZE squeeze
#endif

/* The bits that `kept` picks out, with the gaps between them closed. */
static inline uint64_t squeeze(uint64_t bits, uint64_t kept) {
    uint64_t squeezed = 0;
    for (size_t count = 0; kept != 0; kept &= kept - 1) {
        squeezed |= (bits >> lowest_one(kept) & 1) << count++;
    }
    return squeezed;
}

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

void mazesolve_set_add(character_set *set, int32_t character, bool bit) {
    wide_character *member = &set->members[set->count++];
    char bytes[LONGEST_UTF8 + 1];
    member->size = mazesolve_utf8_encode(character, bytes);
    member->bit = bit;
    for (size_t i = 0; i < member->size; i++) {
        memset(member->bytes[i], bytes[i], PACK_BLOCK);
    }
}

void mazesolve_set_begin(character_set *set, int32_t clear, int32_t one) {
    set->count = 0;
    set->is_narrow = clear < 0x80 && one < 0x80;
    memset(set->pattern.clear, clear, PACK_SPAN);
    memset(set->pattern.set, one, PACK_SPAN);
    mazesolve_set_add(set, clear, false);
    mazesolve_set_add(set, one, true);
}

/* In UTF-8 no character matches inside another, so each can be looked for on its own. One that
 * hangs over the end of a block starts the next. */
static ALWAYS_INLINE packed_run pack_wide_with(uint64_t (*equal)(const char *a, const char *b),
                                               uint64_t (*pick)(uint64_t bits, uint64_t kept),
                                               const char *text, size_t length,
                                               const character_set *set, packed_span *packed) {
    packed_run run = {0};
    packed->words[0] = 0;
    for (size_t fit = PACK_BLOCK; fit > PACK_BLOCK - LONGEST_UTF8 && run.bytes < length;
         run.bytes += fit) {
        uint64_t starts = 0;
        uint64_t ones = 0;
        uint64_t covered = 0;
        uint64_t found = 0;
        for (const wide_character *each = set->members; each < set->members + set->count; each++) {
            found = equal(text + run.bytes, each->bytes[0]);
            for (size_t i = 1; i < each->size && found != 0; i++) {
                found &= equal(text + run.bytes, each->bytes[i]) >> i;
            }
            starts |= found;
            ones |= each->bit ? found : 0;
            covered |= (found << each->size) - found;
        }
        fit = ~covered != 0 ? lowest_one(~covered) : PACK_BLOCK;
        starts = low_bits(starts, fit);
        run.has_last |= (found & starts) != 0;
        const uint64_t bits = pick(ones, starts);
        uint64_t *word = &packed->words[run.characters / WORD_BITS];
        word[0] |= bits << run.characters % WORD_BITS;
        word[1] = bits >> 1 >> (WORD_BITS - 1 - run.characters % WORD_BITS);
        run.characters += count_ones(starts);
    }
    return run;
}

WITH_AVX2 static packed_run pack_wide_avx2(const char *text, size_t length,
                                           const character_set *set, packed_span *packed) {
    return pack_wide_with(WIDE_EQUAL_BYTES, WIDE_SQUEEZE, text, length, set, packed);
}

packed_run mazesolve_pack_wide(const char *text, size_t length, const character_set *set,
                               packed_span *packed) {
    return HAS_AVX2 ? pack_wide_avx2(text, length, set, packed)
                    : pack_wide_with(equal_bytes, squeeze, text, length, set, packed);
}
