/* Which lines make a cursor grid. A line of spaces may be a row or a blank line, and sometimes only
 * what follows can tell. */
#include "cursor/cursor.h"

#include "support/sizes.h"

/* The first blank line that cannot be a row. It is an error only if a row follows. */
typedef struct {
    line_origin origin;
    size_t length;
} misfit_line;

static void blame_length(text_scanner *scanner, const mazesolve_grid *grid, line_origin line,
                         size_t length) {
    const size_t column = smaller(length, grid->width) + 1;
    if (length == 0) {
        mazesolve_scan_malformed(
            scanner, line, 1, "found an empty line; delete it, or part puzzles with a ';' line%s",
            scanner->has_spaces ? "; if it was a row of spaces, use --pad WIDTH" : "");
    } else if (scanner->pad > 0) {
        mazesolve_scan_malformed(scanner, line, column,
                                 "this row is wider than --pad %zu; shorten it or pad to more",
                                 scanner->pad);
    } else {
        mazesolve_scan_malformed(
            scanner, line, column,
            "this row is %s than the first, which has %zu character%s; %s or use --pad WIDTH",
            length < grid->width ? "shorter" : "longer", grid->width, plural(grid->width),
            scanner->has_spaces ? "if an editor stripped trailing spaces, put them back"
                                : "make them equal");
    }
}

static void blame_misfit(text_scanner *scanner, const mazesolve_grid *grid, misfit_line misfit) {
    if (misfit.length > 0 && !scanner->has_spaces) {
        mazesolve_scan_stray(scanner, misfit.origin, 1, ' ');
    } else {
        blame_length(scanner, grid, misfit.origin, misfit.length);
    }
}

static bool spaces_are_row(const text_scanner *scanner, const mazesolve_grid *grid) {
    return scanner->has_spaces && scanner->indent > 0 &&
           (grid->height == 0 || (scanner->gap == 0 && scanner->indent == grid->width));
}

/* Whether a blank line may have rows after it, by being padded or by being no part of the grid. */
static bool blank_fits(const text_scanner *scanner, const mazesolve_grid *grid) {
    if (!scanner->has_spaces) {
        return scanner->indent == 0 && (scanner->pad > 0 || grid->height == 0);
    }
    return scanner->pad > 0 && scanner->indent <= scanner->pad;
}

/* Fills a row up with spaces, and adds the clear bit that ends it. */
static void finish_row(text_scanner *scanner, mazesolve_grid *grid, size_t length) {
    mazesolve_scan_fill(scanner, &grid->cells, true, grid->width - length);
    mazesolve_scan_fill(scanner, &grid->cells, false, 1);
    grid->height++;
}

static void read_row(text_scanner *scanner, mazesolve_grid *grid) {
    if (grid->height == 0 && scanner->pad == 0 && !scanner->has_spaces) {
        mazesolve_scan_start_here(scanner, grid);
    } else if (grid->height == 0 && scanner->gap > 0 && scanner->follows_comment) {
        scanner->puzzle.padded_line = grid->line;
    }
    if (!mazesolve_limit_row(scanner, grid) || !mazesolve_limit_length(scanner, grid->width)) {
        return;
    }
    for (size_t i = 0; i < scanner->gap; i++) {
        finish_row(scanner, grid, 0);
    }
    const size_t most = grid->width > 0 ? grid->width : SIZE_MAX;
    mazesolve_scan_indent_cells(scanner, &grid->cells);
    mazesolve_scan_cells(scanner, &grid->cells, most - smaller(scanner->indent, most));

    const size_t length = scanner->column - 1;
    if (grid->width == 0) {
        grid->width = length;
    }
    grid->stride = grid->width + 1;
    if (length > most || (length < grid->width && scanner->pad == 0 && scan_at_line_end(scanner))) {
        blame_length(scanner, grid, scanner->origin, length);
    }
    finish_row(scanner, grid, length);
    mazesolve_scan_end_row(scanner, grid, 0, 0);
}

void mazesolve_cursor_read_rows(text_scanner *scanner, mazesolve_grid *grid) {
    misfit_line misfit = {0};
    grid->width = scanner->pad;
    while (mazesolve_scan_line(scanner)) {
        if (scanner->blank && !spaces_are_row(scanner, grid)) {
            if (misfit.origin.line == 0 && !blank_fits(scanner, grid)) {
                misfit = (misfit_line){scanner->origin, scanner->indent};
            }
            mazesolve_scan_end_blank(scanner);
        } else if (misfit.origin.line > 0 &&
                   (scan_at_line_end(scanner) || is_cell(&grid->symbols, scan_peek(scanner)))) {
            blame_misfit(scanner, grid, misfit);
        } else {
            read_row(scanner, grid);
            mazesolve_scan_plain_rows(scanner, grid, NULL);
        }
    }
}
