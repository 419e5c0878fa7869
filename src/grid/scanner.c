#include "grid/scanner.h"

#include "support/sizes.h"

#include <errno.h>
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

/* Reads on until two whole characters are buffered or the input ends. A failed read sets errno. */
static bool fill(byte_input *input) {
    while (input_buffered(input) < LOOKAHEAD && !input->exhausted) {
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

static int32_t decode(const text_scanner *scanner, const char *text, size_t *size) {
    const int32_t character = mazesolve_utf8_decode(text, size);
    return stands_for_space(scanner, character) ? ' ' : character;
}

int32_t mazesolve_scan_peek_slowly(text_scanner *scanner) {
    byte_input *input = &scanner->input;
    if (input_buffered(input) < LOOKAHEAD && scan_ok(scanner) && !fill(input)) {
        scanner->failed.status = MAZESOLVE_READ_FAILED;
        mazesolve_error_set(&scanner->failed.error, 0, 0, "cannot read: %s", strerror(errno));
    }
    if (input_buffered(input) == 0 || !scan_ok(scanner)) {
        scanner->peeked_size = 0;
        return END_OF_INPUT;
    }
    const unsigned char byte = (unsigned char)input->next[0];
    if (byte < 0x80) {
        const bool crlf = byte == '\r' && input->next[1] == '\n';
        scanner->peeked_size = crlf ? 2 : 1;
        return crlf ? '\n' : byte;
    }
    return decode(scanner, input->next, &scanner->peeked_size);
}

int32_t mazesolve_scan_peek_second(text_scanner *scanner) {
    size_t size = 0;
    return decode(scanner, scanner->input.next + scanner->peeked_size, &size);
}

void mazesolve_scan_malformed(text_scanner *scanner, line_origin line, size_t column,
                              const char *format, ...) {
    failure *failed = &scanner->failed;
    const mazesolve_error *first = &failed->error;
    column = column_in_file(line, column);
    const bool earlier =
        line.line < first->line || (line.line == first->line && column < first->column);
    if (scan_ok(scanner) || (failed->status == MAZESOLVE_MALFORMED && earlier)) {
        va_list arguments;
        va_start(arguments, format);
        failed->status = MAZESOLVE_MALFORMED;
        mazesolve_error_set_list(&failed->error, line.line, column, format, arguments);
        va_end(arguments);
    }
}
