#include "grid/scanner.h"

#include "support/sizes.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xa0, LIGHT_SHADE = 0x2591 };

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

/* Reads on until a whole character is buffered or the input ends. A failed read sets errno. */
static bool fill(byte_input *input) {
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

int32_t mazesolve_scan_peek(text_scanner *scanner) {
    byte_input *input = &scanner->input;
    if (input_buffered(input) < LONGEST_UTF8 && scan_ok(scanner) && !fill(input)) {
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
    const int32_t character = mazesolve_utf8_decode(input->next, &scanner->peeked_size);
    const bool stands_for_space = character == NO_BREAK_SPACE || character == LIGHT_SHADE;
    return stands_for_space && scanner->has_spaces ? ' ' : character;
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

static void blame_foreign(text_scanner *scanner, line_origin line, size_t column,
                          int32_t character) {
    char found[16];
    char symbols[MOST_SYMBOLS + 1] = "";
    if (character == ' ' || character == '\t') {
        (void)snprintf(found, sizeof found, "%s", character == ' ' ? "a space" : "a tab");
    } else if (character > ' ' && character <= '~') {
        (void)snprintf(found, sizeof found, "'%c'", (char)character);
    } else {
        (void)snprintf(found, sizeof found, "U+%04" PRIX32, (uint32_t)character);
    }
    for (size_t i = 0; i < MOST_SYMBOLS; i++) {
        symbols[i] = (char)scanner->symbols.codes[i];
    }
    const bool starts_line = column == scanner->indent + 1;
    mazesolve_scan_malformed(scanner, line, column,
                             "found %s, but the symbols are \"%s\" for %s; replace it or use "
                             "--symbols%s",
                             found, symbols, scanner->format->symbol_names,
                             starts_line && (!scanner->has_rows || character == ';')
                                 ? " (titles start with ';' in column 1)"
                                 : "");
}

void mazesolve_scan_stray(text_scanner *scanner, line_origin line, size_t column,
                          int32_t character) {
    if (character == '\0' || character == NOT_UTF8) {
        mazesolve_scan_malformed(scanner, line, column,
                                 "found %s; the input must be ASCII or UTF-8 text",
                                 character == '\0' ? "a NUL byte" : "a byte that is not UTF-8");
    } else if (character == '\r') {
        mazesolve_scan_malformed(scanner, line, column,
                                 "found a lone carriage return; end lines with LF or CRLF");
    } else {
        blame_foreign(scanner, line, column, character);
    }
}

bool mazesolve_scan_allocated(text_scanner *scanner, bool succeeded) {
    if (!succeeded) {
        scanner->failed.status =
            mazesolve_error_from_status(&scanner->failed.error, MAZESOLVE_NO_MEMORY);
    }
    return succeeded;
}
