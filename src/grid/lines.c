/* Starting and ending the lines of a puzzle. */
#include "grid/scanner.h"

void mazesolve_scan_next_line(text_scanner *scanner) {
    if (scan_peek(scanner) == '\n') {
        scanner->after_crlf = scanner->peeked_size == 2;
        scan_advance(scanner);
        scanner->origin.line++;
        scanner->column = 1;
        mazesolve_limit_lines(scanner);
    }
}

int32_t mazesolve_scan_peek_line(text_scanner *scanner) {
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
    const int32_t first = mazesolve_scan_peek_line(scanner);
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
