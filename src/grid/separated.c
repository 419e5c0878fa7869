/* Rows with a separator between every two cells, as a spreadsheet or a matrix is saved. Each is
 * translated into a plain row, which the kind's own rule then reads. */
#include "grid/scanner.h"

/* Steps over spaces and at most one comma or tab, and tells whether there were any. */
static bool skip_separator(text_scanner *scanner) {
    const size_t first = scanner->column;
    mazesolve_scan_spaces(scanner);
    if (is_separator(scanner, scan_peek(scanner))) {
        scan_advance(scanner);
        mazesolve_scan_spaces(scanner);
    }
    return scanner->column > first;
}

/* The first row of two cells or more decides for the whole puzzle. */
static void check_style(text_scanner *scanner, row_style style) {
    const row_style first = scanner->puzzle.style;
    if (first == ROWS_UNDECIDED) {
        scanner->puzzle.style = style;
        scanner->puzzle.margin = scanner->indent;
    } else if (style != first) {
        mazesolve_scan_malformed(scanner, scanner->origin, scanner->indent + 2,
                                 "the cells of this row are %sseparated, unlike those above; "
                                 "separate all of a puzzle's cells or none",
                                 style == ROWS_PLAIN ? "not " : "");
    }
}

static void translate_row(text_scanner *scanner) {
    translation *row = &scanner->separated_row;
    mazesolve_translation_begin(scanner, row);
    for (bool parted = true; !scan_at_line_end(scanner); parted = skip_separator(scanner)) {
        const int32_t next = scan_peek(scanner);
        const int symbol = symbol_index(&scanner->symbols, next);
        if (is_separator(scanner, next)) {
            mazesolve_scan_malformed(scanner, scanner->origin, scanner->column,
                                     "found an empty cell; fill it in, or remove a separator");
        } else if (symbol == NO_SYMBOL) {
            mazesolve_scan_stray(scanner, scanner->origin, scanner->column, next);
        } else if (!parted && symbol < scanner->format->cell_symbols) {
            mazesolve_scan_malformed(scanner, scanner->origin, scanner->column,
                                     "this cell is not separated from the one before; separate "
                                     "all of a puzzle's cells or none");
        } else {
            mazesolve_translate(scanner, row, next, scanner->column);
            scan_advance(scanner);
        }
    }
    if (row->length > 1) {
        check_style(scanner, ROWS_SEPARATED);
    }
    /* Where a space is no symbol, an indent may only be a margin that all rows share. */
    if (!scanner->has_spaces && scanner->indent != scanner->puzzle.margin) {
        mazesolve_scan_malformed(scanner, scanner->origin, 1,
                                 "this row is indented unlike the first, so a cell may be missing; "
                                 "line them up");
    }
    scanner->indent = 0;
    mazesolve_translation_enter(scanner, row);
}

void mazesolve_separated_row(text_scanner *scanner) {
    if (symbol_index(&scanner->symbols, scan_peek(scanner)) != NO_SYMBOL) {
        const int32_t second = mazesolve_scan_peek_second(scanner);
        if (is_separator(scanner, second)) {
            translate_row(scanner);
        } else if (symbol_index(&scanner->symbols, second) != NO_SYMBOL) {
            check_style(scanner, ROWS_PLAIN);
        }
    }
}
