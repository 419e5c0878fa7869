#include "grid/scanner.h"

static void next_line(text_scanner *scanner) {
    if (mazesolve_scan_peek(scanner) == '\n') {
        scanner->after_crlf = scanner->peeked_size == 2;
        scan_advance(scanner);
        scanner->origin.line++;
        scanner->column = 1;
        mazesolve_limit_lines(scanner);
    }
}

bool mazesolve_scan_line(text_scanner *scanner) {
    const int32_t first = mazesolve_scan_peek(scanner);
    if (first == ';' || first == END_OF_INPUT) {
        return false;
    }
    scanner->indent = first == ' ' ? mazesolve_scan_spaces(scanner) : 0;
    scanner->blank = scan_at_line_end(scanner);
    return scan_ok(scanner);
}

void mazesolve_scan_start_here(text_scanner *scanner, mazesolve_grid *grid) {
    scanner->gap = 0;
    grid->line = scanner->origin.line;
}

static void end_line(text_scanner *scanner) {
    if (!scan_at_line_end(scanner)) {
        mazesolve_scan_stray(scanner, scanner->origin, scanner->column,
                             mazesolve_scan_peek(scanner));
    }
    next_line(scanner);
}

static void keep_origin(text_scanner *scanner, mazesolve_grid *grid, row_origin origin) {
    row_origin *origins =
        mazesolve_array_reserve(grid->origins, &grid->origin_capacity, grid->height, sizeof origin);
    if (mazesolve_scan_allocated(scanner, origins != NULL)) {
        grid->origins = origins;
        while (grid->origin_count < grid->height - 1) {
            origins[grid->origin_count++] = (row_origin){0};
        }
        origins[grid->origin_count++] = origin;
    }
}

void mazesolve_scan_end_row(text_scanner *scanner, mazesolve_grid *grid, size_t indent,
                            size_t ending_column) {
    const line_origin line = scanner->origin;
    const bool plain = indent == 0 && ending_column <= grid->width + 1;
    if (mazesolve_limit_length(scanner, scanner->column - 1) && scanner->keeps_origins && !plain) {
        keep_origin(scanner, grid,
                    (row_origin){{line.line, column_in_file(line, indent + 1), line.step},
                                 column_in_file(line, ending_column)});
    }
    end_line(scanner);
    mazesolve_limit_new_stretch(&scanner->limits);
    scanner->gap = 0;
    scanner->has_rows = true;
}

void mazesolve_scan_end_blank(text_scanner *scanner) {
    if (scanner->gap++ == 0) {
        scanner->gap_origin = scanner->origin;
    }
    mazesolve_limit_blank_line(scanner);
    end_line(scanner);
}

/* Steps over the rest of a line that is no row: a comment to keep, or else text to skip. */
static void pass_text(text_scanner *scanner, text_buffer *comments) {
    for (int32_t next = 0; next != '\n' && next != END_OF_INPUT;) {
        next = mazesolve_scan_peek(scanner);
        /* A lone carriage return could hide rows in a comment. */
        if (next == '\0' || (next == '\r' && comments != NULL)) {
            mazesolve_scan_stray(scanner, scanner->origin, scanner->column, next);
        }
        mazesolve_limit_text(scanner, scanner->peeked_size,
                             comments != NULL ? "';' lines" : "text after an error");
        if (comments != NULL && scan_ok(scanner)) {
            mazesolve_scan_allocated(scanner, mazesolve_text_append(comments, scanner->input.next,
                                                                    scanner->peeked_size));
        }
        if (next != '\n' && next != END_OF_INPUT && scan_ok(scanner)) {
            scan_advance(scanner);
        }
    }
    next_line(scanner);
}

void mazesolve_scan_comments(text_scanner *scanner, text_buffer *comments) {
    while (mazesolve_scan_peek(scanner) == ';') {
        pass_text(scanner, comments);
    }
}

void mazesolve_scan_skip_puzzle(text_scanner *scanner) {
    mazesolve_limit_new_stretch(&scanner->limits);
    for (int32_t next = mazesolve_scan_peek(scanner);
         next != END_OF_INPUT && (next != ';' || scanner->column > 1);
         next = mazesolve_scan_peek(scanner)) {
        pass_text(scanner, NULL);
    }
    mazesolve_limit_new_stretch(&scanner->limits);
}
