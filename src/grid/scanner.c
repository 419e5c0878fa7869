#include "grid/scanner.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xa0, LIGHT_SHADE = 0x2591 };

int32_t mazesolve_scan_peek(text_scanner *scanner) {
    byte_input *input = &scanner->input;
    if (input_buffered(input) < LONGEST_UTF8 && scan_ok(scanner) && !mazesolve_input_fill(input)) {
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

void mazesolve_scan_reject(text_scanner *scanner, size_t line, size_t column, const char *format,
                           ...) {
    failure *failed = &scanner->failed;
    const bool earlier =
        line < failed->error.line || (line == failed->error.line && column < failed->error.column);
    if (scan_ok(scanner) || (failed->status == MAZESOLVE_MALFORMED && earlier)) {
        va_list arguments;
        va_start(arguments, format);
        failed->status = MAZESOLVE_MALFORMED;
        mazesolve_error_set_list(&failed->error, line, column, format, arguments);
        va_end(arguments);
    }
}

static void reject_foreign(text_scanner *scanner, size_t line, size_t column, int32_t character) {
    char found[16];
    if (character == ' ' || character == '\t') {
        (void)snprintf(found, sizeof found, "%s", character == ' ' ? "a space" : "a tab");
    } else if (character > ' ' && character <= '~') {
        (void)snprintf(found, sizeof found, "'%c'", (char)character);
    } else {
        (void)snprintf(found, sizeof found, "U+%04" PRIX32, (uint32_t)character);
    }
    const bool starts_puzzle = scanner->puzzle.lines <= scanner->stretch.blank_lines + 1;
    const bool starts_line = column == scanner->indent + 1;
    mazesolve_scan_reject(scanner, line, column,
                          "found %s, but the symbols are \"%s\" for %s; replace it or use "
                          "--symbols%s",
                          found, scanner->symbols.all, scanner->format->symbol_names,
                          starts_line && (starts_puzzle || character == ';')
                              ? " (titles start with ';' in column 1)"
                              : "");
}

void mazesolve_scan_reject_character(text_scanner *scanner, size_t line, size_t column,
                                     int32_t character) {
    if (character == '\0' || character == NOT_UTF8) {
        mazesolve_scan_reject(scanner, line, column,
                              "found %s; the input must be ASCII or UTF-8 text",
                              character == '\0' ? "a NUL byte" : "a byte that is not UTF-8");
    } else if (character == '\r') {
        mazesolve_scan_reject(scanner, line, column,
                              "found a lone carriage return; end lines with LF or CRLF");
    } else {
        reject_foreign(scanner, line, column, character);
    }
}

void mazesolve_scan_refuse(text_scanner *scanner, size_t column, const char *format, ...) {
    if (scan_ok(scanner)) {
        va_list arguments;
        va_start(arguments, format);
        scanner->failed.status = MAZESOLVE_TOO_LARGE;
        mazesolve_error_set_list(&scanner->failed.error, scanner->line, column, format, arguments);
        va_end(arguments);
    }
}

bool mazesolve_scan_allocated(text_scanner *scanner, bool succeeded) {
    if (!succeeded) {
        scanner->failed.status =
            mazesolve_error_from_status(&scanner->failed.error, MAZESOLVE_NO_MEMORY);
    }
    return succeeded;
}
