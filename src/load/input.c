#include "load/input.h"

#include "load/pack.h"
#include "support/sizes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The lead is room before each chunk for the unread bytes of the one before. */
enum { USUAL_CHUNK = 128 * 1024, LEAD = sizeof(preview) };

bool mazesolve_input_open(text_input *input, byte_source source) {
    if (source.chunk_size == 0) {
        source.chunk_size = smaller(source.stream != NULL ? SIZE_MAX : source.length, USUAL_CHUNK);
    }
    char *buffer = malloc(LEAD + source.chunk_size + PACK_BLOCK);
    *input = (text_input){.source = source, .buffer = buffer, .place = {1, 1}};
    input->next = input->end = buffer;
    return buffer != NULL;
}

static size_t read_chunk(text_input *input, char *chunk) {
    byte_source *source = &input->source;
    if (source->stream != NULL) {
        const size_t count = fread(chunk, 1, source->chunk_size, source->stream);
        input->is_exhausted = count < source->chunk_size;
        if (ferror(source->stream)) {
            input->failed.status = MAZESOLVE_READ_FAILED;
            mazesolve_error_set(&input->failed.error, 0, 0, "cannot read: %s", strerror(errno));
        }
        return count;
    }
    const size_t count = smaller(source->length, source->chunk_size);
    if (count > 0) {
        memcpy(chunk, source->text, count);
        source->text += count;
        source->length -= count;
    }
    input->is_exhausted = source->length == 0;
    return count;
}

/* Reads on until `wanted` bytes are buffered, or the input ends. */
static void fill(text_input *input, size_t wanted) {
    while (input_buffered(input) < wanted && !input->is_exhausted && input_ok(input)) {
        char *chunk = input->buffer + LEAD;
        const size_t unread = input_buffered(input);
        input->next = memmove(chunk - unread, input->next, unread);
        input->end = memset(chunk + read_chunk(input, chunk), 0, PACK_BLOCK);
    }
}

int32_t mazesolve_input_peek_slowly(text_input *input) {
    fill(input, LONGEST_UTF8);
    if (input_buffered(input) == 0 || !input_ok(input)) {
        input->peeked_size = 0;
        return END_OF_INPUT;
    }
    if (input->next[0] == '\r' && input->next[1] == '\n') {
        input->peeked_size = 2;
        return '\n';
    }
    return mazesolve_utf8_decode(input->next, &input->peeked_size);
}

preview mazesolve_input_preview(text_input *input) {
    preview ahead = {""};
    fill(input, sizeof ahead.text);
    size_t size = smaller(input_buffered(input), sizeof ahead.text - 1);
    while (size > 0 && (input->next[size] & 0xc0) == 0x80) {
        size--; /* so as not to end inside a character */
    }
    memcpy(ahead.text, input->next, size);
    return ahead;
}

size_t mazesolve_input_count_repeats(const text_input *input) {
    enum { BLOCK = THRESHOLD(256, 2) };
    const size_t size = input->peeked_size;
    size_t bytes = 0;
    while (bytes + size + BLOCK <= input_buffered(input) &&
           memcmp(input->next + bytes, input->next + bytes + size, BLOCK) == 0) {
        bytes += BLOCK;
    }
    return bytes / size;
}

void mazesolve_input_next_line(text_input *input) {
    if (input_peek(input) == '\n') {
        input->last_line_had_crlf = input->peeked_size == 2;
        input->next += input->peeked_size;
        input->place = (file_place){input->place.line + 1, 1};
        if (input->place.line > SIZE_MAX / 2) {
            mazesolve_fail_too_large(input, input->place,
                                     "too many lines to count; split the file");
        }
    }
}

bool mazesolve_input_skip_bom(text_input *input) {
    const bool found = input_peek(input) == BYTE_ORDER_MARK;
    if (found) {
        input->next += input->peeked_size;
        input->last_bom = input->place;
    }
    return found;
}

void mazesolve_fail(text_input *input, file_place place, const char *format, ...) {
    mazesolve_error *error = &input->failed.error;
    const bool is_earlier =
        place.line < error->line || (place.line == error->line && place.column < error->column);
    if (input_ok(input) || (input->failed.status == MAZESOLVE_MALFORMED && is_earlier)) {
        va_list arguments;
        va_start(arguments, format);
        input->failed.status = MAZESOLVE_MALFORMED;
        mazesolve_error_set_list(error, place.line, place.column, format, arguments);
        va_end(arguments);
    }
}

void mazesolve_fail_too_large(text_input *input, file_place place, const char *format, ...) {
    if (input_ok(input)) {
        va_list arguments;
        va_start(arguments, format);
        input->failed.status = MAZESOLVE_TOO_LARGE;
        mazesolve_error_set_list(&input->failed.error, place.line, place.column, format, arguments);
        va_end(arguments);
    }
}
