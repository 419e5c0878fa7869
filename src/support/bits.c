#include "support/bits.h"

#include "support/array.h"
#include "support/compiler.h"
#include "support/sizes.h"

/* Collects bits in a register and stores whole words. */
typedef struct {
    uint64_t *next;
    uint64_t pending;
    size_t used;
} bit_writer;

static inline bool start_writing(bit_array *bits, size_t count, bit_writer *writer) {
    if (count > SIZE_MAX - WORD_BITS - bits->length) {
        return false;
    }
    const size_t needed = (bits->length + count) / WORD_BITS + 2;
    if (needed > bits->capacity) {
        uint64_t *words =
            mazesolve_array_reserve(bits->words, &bits->capacity, needed, sizeof *words);
        if (words == NULL) {
            return false;
        }
        bits->words = words;
    }
    writer->next = bits->words + bits->length / WORD_BITS;
    writer->used = bits->length % WORD_BITS;
    writer->pending = writer->used > 0 ? *writer->next : 0;
    bits->length += count;
    return true;
}

static inline void write_bits(bit_writer *writer, uint64_t word, size_t count) {
    word = low_bits(word, count);
    writer->pending |= word << writer->used;
    if (writer->used + count >= WORD_BITS) {
        *writer->next++ = writer->pending;
        writer->pending = word >> 1 >> (WORD_BITS - 1 - writer->used);
    }
    writer->used = (writer->used + count) % WORD_BITS;
}

static inline void copy_bits(bit_writer *writer, const uint64_t *source, size_t from,
                             size_t count) {
    if (count > WORD_BITS) {
        /* Once the writer is at the start of a word, every word needs the same shift. */
        const size_t head = WORD_BITS - writer->used;
        write_bits(writer, word_at(source, from), head);
        from += head;
        count -= head;
        const uint64_t *words = source + from / WORD_BITS;
        for (size_t i = 0; i < count / WORD_BITS; i++) {
            *writer->next++ = join_words(words[i], words[i + 1], from % WORD_BITS);
        }
        from += count - count % WORD_BITS;
        count %= WORD_BITS;
    }
    if (count > 0) {
        write_bits(writer, word_at(source, from), count);
    }
}

static void finish_writing(const bit_writer *writer) {
    writer->next[0] = writer->pending;
    writer->next[1] = 0;
}

bool mazesolve_bits_gather(bit_array *bits, const uint64_t *source, size_t first, size_t count,
                           size_t period, size_t pieces) {
    bit_writer writer;
    if (!start_writing(bits, count * pieces, &writer)) {
        return false;
    }
    if (count == period) {
        count *= pieces;
        pieces = 1;
    }
    for (size_t piece = 0; piece < pieces; piece++) {
        copy_bits(&writer, source, first + piece * period, count);
    }
    finish_writing(&writer);
    return true;
}

bool mazesolve_bits_fill(bit_array *bits, bool value, size_t count) {
    bit_writer writer;
    if (!start_writing(bits, count, &writer)) {
        return false;
    }
    const uint64_t word = value ? UINT64_MAX : 0;
    const size_t head = smaller(count, WORD_BITS - writer.used);
    write_bits(&writer, word, head);
    for (size_t i = 0; i < (count - head) / WORD_BITS; i++) {
        *writer.next++ = word;
    }
    write_bits(&writer, word, (count - head) % WORD_BITS);
    finish_writing(&writer);
    return true;
}

size_t mazesolve_bits_find(const bit_array *bits, bool value, size_t from) {
    const uint64_t flip = value ? 0 : UINT64_MAX;
    uint64_t wanted = UINT64_MAX << from % WORD_BITS;
    for (size_t i = from / WORD_BITS; i < words_for(bits->length); i++) {
        const uint64_t found = (bits->words[i] ^ flip) & wanted;
        if (found != 0) {
            return smaller(i * WORD_BITS + lowest_one(found), bits->length);
        }
        wanted = UINT64_MAX;
    }
    return bits->length;
}
