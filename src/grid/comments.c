/* Lines that are no part of a puzzle: comments, and whatever is skipped after an error. */
#include "grid/scanner.h"

#include "support/sizes.h"

#include <string.h>

/* Steps over the rest of a line that is no row, and appends it to `kept` unless that is NULL. */
static void pass_text(text_scanner *scanner, text_buffer *kept, const char *what) {
    for (int32_t next = scan_peek(scanner); next != END_OF_INPUT; next = scan_peek(scanner)) {
        const char *text = scanner->input.next;
        const size_t size =
            larger(smaller(strcspn(text, "\r\n"), text_bytes_left(&scanner->limits)),
                   scanner->peeked_size);
        if (next == '\0') {
            mazesolve_scan_stray(scanner, scanner->origin, scanner->column, next);
        }
        mazesolve_limit_text(scanner, size, what);
        if (kept != NULL && scan_ok(scanner)) {
            scan_allocated(scanner, mazesolve_text_append(kept, next == '\r' ? "\n" : text, size));
        }
        /* A lone carriage return could hide rows, so the puzzle below it fails. */
        if (kept != NULL && next == '\r') {
            if (scanner->lone_return.line == 0) {
                scanner->lone_return = origin_at(scanner, scanner->column);
            }
            kept = NULL;
        }
        if (next == '\n' || !scan_ok(scanner)) {
            break;
        }
        scanner->input.next += size;
        scanner->column += count_characters(text, size);
    }
    mazesolve_scan_next_line(scanner);
}

size_t mazesolve_scan_comments(text_scanner *scanner, text_buffer *comments) {
    size_t last_with_text = 0;
    scanner->follows_comment = false;
    while (mazesolve_scan_peek_line(scanner) == ';') {
        const size_t line = scanner->origin.line;
        const size_t start = comments->length;
        pass_text(scanner, comments, "';' lines");
        scanner->follows_comment = true;
        if (scan_ok(scanner) &&
            start + strspn(comments->bytes + start, "; \t\r\n") < comments->length) {
            last_with_text = line;
        }
    }
    return last_with_text;
}

void mazesolve_scan_skip_puzzle(text_scanner *scanner) {
    mazesolve_limit_new_stretch(&scanner->limits);
    while (scan_peek(scanner) != END_OF_INPUT &&
           (scanner->column > 1 || mazesolve_scan_peek_line(scanner) != ';')) {
        pass_text(scanner, NULL, "text after an error");
    }
    mazesolve_limit_new_stretch(&scanner->limits);
}
