#include "grid/input.h"

#include "support/sizes.h"
#include "support/utf8.h"

#include <stdlib.h>
#include <string.h>

/* Room before each chunk for the unread bytes of the one before. */
enum { LEAD = PACK_BLOCK };

bool mazesolve_input_open(byte_input *input) {
    input->chunk_size = input->stream != NULL ? INPUT_CHUNK : smaller(input->length, INPUT_CHUNK);
    input->buffer = malloc(LEAD + input->chunk_size + PACK_BLOCK);
    input->next = input->end = input->buffer;
    return input->buffer != NULL;
}

static size_t read_chunk(byte_input *input, char *chunk) {
    if (input->stream != NULL) {
        const size_t count = fread(chunk, 1, input->chunk_size, input->stream);
        input->exhausted = count < input->chunk_size;
        return count;
    }
    const size_t count = smaller(input->length, input->chunk_size);
    if (count > 0) {
        memcpy(chunk, input->text, count);
        input->text += count;
        input->length -= count;
    }
    input->exhausted = input->length == 0;
    return count;
}

bool mazesolve_input_fill(byte_input *input) {
    while (input_buffered(input) < LONGEST_UTF8 && !input->exhausted) {
        char *chunk = input->buffer + LEAD;
        const size_t unread = input_buffered(input);
        input->next = memmove(chunk - unread, input->next, unread);
        char *end = chunk + read_chunk(input, chunk);
        input->end = memset(end, 0, PACK_BLOCK);
        if (input->stream != NULL && ferror(input->stream)) {
            return false;
        }
    }
    return true;
}
