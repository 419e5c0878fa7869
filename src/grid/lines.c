#include "grid/scanner.h"

#include "support/sizes.h"

#include <string.h>

void mazesolve_scan_next_line(text_scanner *scanner) {
    if (scan_peek(scanner) == '\n') {
        scanner->after_crlf = scanner->peeked_size == 2;
        scan_advance(scanner);
        scanner->origin.line++;
        scanner->column = 1;
        mazesolve_limit_lines(scanner);
    }
}

/* The part of the current line from a column on. */
static line_origin origin_at(const text_scanner *scanner, size_t column) {
    return (line_origin){scanner->origin.line, column_in_file(scanner->origin, column), 1, 0};
}

void mazesolve_translation_begin(const text_scanner *scanner, translation *row) {
    row->text.length = row->length = 0;
    row->origin = origin_at(scanner, scanner->column);
}

void mazesolve_translate(text_scanner *scanner, translation *row, int32_t character,
                         size_t column) {
    const line_origin here = origin_at(scanner, column);
    line_origin *origin = &row->origin;
    if (row->length == 0) {
        *origin = here;
    } else if (row->length == 1 && here.line == origin->line) {
        origin->step = here.column - origin->column;
    }
    origin->exact += origin->exact == row->length && here.line == origin->line &&
                     here.column == origin->column + row->length * origin->step;
    char bytes[LONGEST_UTF8 + 1];
    const size_t size = mazesolve_utf8_encode(character, bytes);
    scan_allocated(scanner, mazesolve_text_append(&row->text, bytes, size));
    mazesolve_limit_translation(scanner, ++row->length);
}

bool mazesolve_translation_enter(text_scanner *scanner, translation *row) {
    static const char padding[PACK_BLOCK] = {0};
    const size_t size = row->text.length;
    if (!scan_ok(scanner) ||
        !scan_allocated(scanner, mazesolve_text_append(&row->text, padding, sizeof padding))) {
        return false;
    }
    row->origin.exact += row->origin.exact == row->length; /* so is the place just past its end */
    row->is_entered = true;
    row->outer_input = scanner->input;
    row->outer_origin = scanner->origin;
    row->outer_column = scanner->column;
    scanner->input =
        (byte_input){.exhausted = true, .next = row->text.bytes, .end = row->text.bytes + size};
    scanner->origin = row->origin;
    scanner->column = 1;
    return true;
}

static void leave(text_scanner *scanner, translation *row) {
    if (row->is_entered) {
        row->is_entered = false;
        scanner->input = row->outer_input;
        scanner->origin = row->outer_origin;
        scanner->column = row->outer_column;
    }
}

/* A string in a list may itself have separated cells. */
void mazesolve_translation_leave(text_scanner *scanner) {
    leave(scanner, &scanner->separated_row);
    leave(scanner, &scanner->list_row);
}

/* The first character of a line, after any byte-order mark, as `cat` leaves them. */
static int32_t peek_past_mark(text_scanner *scanner) {
    const int32_t first = scan_peek(scanner);
    if (first != BYTE_ORDER_MARK) {
        return first;
    }
    scanner->input.next += scanner->peeked_size;
    if (scanner->puzzle.has_rows) {
        scanner->puzzle.joint = scanner->origin;
    }
    return scan_peek(scanner);
}

static bool starts_text_line(text_scanner *scanner) {
    const int32_t first = peek_past_mark(scanner);
    return first != ';' && first != END_OF_INPUT;
}

bool mazesolve_scan_line(text_scanner *scanner) {
    const bool in_list = scanner->in_list;
    if (!(in_list ? mazesolve_list_next_row(scanner) : starts_text_line(scanner))) {
        return false;
    }
    scanner->indent = mazesolve_scan_spaces(scanner);
    const int32_t next = scan_peek(scanner);
    const bool ends = next == '\n' || next == END_OF_INPUT;
    scanner->blank = ends && !(in_list && scanner->indent > 0);
    if (scanner->puzzle.joint.line > 0 && (!ends || scanner->indent > 0)) {
        mazesolve_scan_stray(scanner, scanner->puzzle.joint, 1, BYTE_ORDER_MARK);
    } else if (next == '[' && !in_list && symbol_index(&scanner->symbols, next) == NO_SYMBOL) {
        scanner->puzzle.meets_list = true;
        return false;
    } else if (scanner->is_separable) {
        mazesolve_separated_row(scanner);
    }
    return scan_ok(scanner);
}

void mazesolve_scan_start_here(text_scanner *scanner, mazesolve_grid *grid) {
    scanner->gap = 0;
    grid->line = scanner->origin.line;
}

static void end_line(text_scanner *scanner) {
    if (!scan_at_line_end(scanner)) {
        mazesolve_scan_stray(scanner, scanner->origin, scanner->column, scan_peek(scanner));
    }
    mazesolve_translation_leave(scanner);
    if (!scanner->in_list) {
        mazesolve_scan_next_line(scanner);
    }
}

static void keep_origin(text_scanner *scanner, mazesolve_grid *grid, row_origin origin) {
    row_origin *origins =
        mazesolve_array_reserve(grid->origins, &grid->origin_capacity, grid->height, sizeof origin);
    if (scan_allocated(scanner, origins != NULL)) {
        grid->origins = origins;
        while (grid->origin_count < grid->height - 1) {
            origins[grid->origin_count++] = (row_origin){0};
        }
        origins[grid->origin_count++] = origin;
    }
}

void mazesolve_scan_end_row(text_scanner *scanner, mazesolve_grid *grid, size_t indent,
                            size_t ending_column) {
    const bool plain =
        scanner->origin.exact == SIZE_MAX && indent == 0 && ending_column <= grid->width + 1;
    if (mazesolve_limit_length(scanner, scanner->column - 1) && scanner->keeps_origins && !plain) {
        keep_origin(scanner, grid, (row_origin){scanner->origin, indent, ending_column});
    }
    end_line(scanner);
    mazesolve_limit_new_stretch(&scanner->limits);
    scanner->gap = 0;
    scanner->puzzle.has_rows = true;
}

void mazesolve_scan_end_blank(text_scanner *scanner) {
    if (scanner->gap++ == 0) {
        scanner->gap_origin = scanner->origin;
    }
    mazesolve_limit_blank_line(scanner);
    end_line(scanner);
}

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
        /* A lone carriage return could hide rows, so the comment ends there and the puzzle fails.
         */
        if (kept != NULL && next == '\r') {
            scanner->lone_return = scanner->lone_return.line > 0
                                       ? scanner->lone_return
                                       : origin_at(scanner, scanner->column);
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
    while (peek_past_mark(scanner) == ';') {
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
    while (scanner->column > 1 ? scan_peek(scanner) != END_OF_INPUT : starts_text_line(scanner)) {
        pass_text(scanner, NULL, "text after an error");
    }
    mazesolve_limit_new_stretch(&scanner->limits);
}
