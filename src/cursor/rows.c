/* Which rows make a cursor grid. The first sets the width, even if it is all spaces. Later lines of
 * spaces are blank, unless they have that width and follow the grid directly, or hold a light
 * shade, which nobody types by accident. With --pad, short rows are filled with spaces, and so are
 * the blank lines above a row. */
#include "cursor/cursor.h"

#include "load/row_source.h"
#include "support/sizes.h"

/* An editor strips spaces only at the end of a line, and never light shades. Anywhere else --pad
 * would make up cells, and give the verdict of another grid. */
static bool may_be_stripped(const row_source *source) {
    return space_is_cell(&source->builder.symbols) && !source->puzzle.is_list &&
           !source->builder.has_shade;
}

static const char *advice_on_length(const row_source *source) {
    if (may_be_stripped(source)) {
        return "if an editor stripped trailing spaces, put them back or use --pad WIDTH";
    }
    if (source->filter.separator != 0) {
        return "fill any empty cells to make them equal";
    }
    return source->builder.symbols.codes[0] == '0' || source->builder.symbols.codes[1] == '0'
               ? "make them equal; if a spreadsheet dropped leading zeros, put them back"
               : "make them equal";
}

static void blame_length(row_source *source, const mazesolve_grid *grid, const text_row *row) {
    text_input *input = &source->input;
    const bool is_short = row->length <= grid->width;
    const file_place place = is_short ? row->end : nth_place(row->cell_places, grid->width);
    if (row->is_blank && row->unexpected.character == ' ') {
        mazesolve_blame(input, row->unexpected, ADVICE_ON_BLANK_LINE);
    } else if (row->is_blank && is_present(row->unexpected)) {
        mazesolve_blame_empty_cell(&source->builder, row->unexpected.place, false);
    } else if (row->length == 0) {
        mazesolve_fail(
            input, place, "found an empty line; delete it, or %s%s", how_to_split(source),
            may_be_stripped(source) ? "; if it was a row of spaces, use --pad WIDTH" : "");
    } else if (source->pad > 0) {
        mazesolve_fail(input, place, "this row is wider than --pad %zu; shorten it or pad to more",
                       source->pad);
    } else if (is_short && is_present(source->filter.row.empty_cell)) {
        mazesolve_blame_empty_cell(&source->builder, source->filter.row.empty_cell.place, false);
    } else {
        mazesolve_fail(input, place, "this row is %s than the first, which has %zu character%s; %s",
                       is_short ? "shorter" : "longer", grid->width, plural(grid->width),
                       advice_on_length(source));
    }
}

static bool spaces_are_row(const row_source *source, const mazesolve_grid *grid,
                           const text_row *blank) {
    return blank->cells.length > 0 &&
           (grid->height == 0 || blank->has_shade ||
            (source->puzzle.blank_lines == 0 && blank->length == grid->width));
}

/* Whether a row may follow a blank line, which is then padded or is no part of the grid. */
static bool may_precede_row(const row_source *source, const mazesolve_grid *grid,
                            const text_row *blank) {
    if (source->pad == 0 && (grid->height > 0 || grid->symbols.allows_spaces)) {
        return false;
    }
    return blank->length <= source->pad && !is_present(blank->unexpected);
}

/* Fills a row up with spaces, and adds the clear bit that ends it. */
static void finish_row(row_source *source, mazesolve_grid *grid, size_t length) {
    fill_cells(source, &grid->cells, true, grid->width - length);
    fill_cells(source, &grid->cells, false, 1);
    grid->height++;
}

static void add_row(row_source *source, mazesolve_grid *grid, const text_row *row) {
    if (grid->height == 0 && source->pad == 0 && !grid->symbols.allows_spaces) {
        mazesolve_start_at(source, grid, row);
    } else if (grid->height == 0 && source->puzzle.blank_lines > 0) {
        source->puzzle.padded_line = grid->line;
    }
    grid->width = grid->width > 0 ? grid->width : row->length;
    grid->stride = grid->width + 1;
    if (!mazesolve_count_row(source, grid, larger(grid->width, row->indent))) {
        return;
    }
    if (is_present(row->unexpected) && row->cells.length <= grid->width) {
        blame_in_row(source, row->unexpected);
    } else if (row->length > grid->width || (row->length < grid->width && source->pad == 0)) {
        blame_length(source, grid, row);
    }
    for (size_t i = 0; i < source->puzzle.blank_lines; i++) {
        finish_row(source, grid, 0);
    }
    append_cells(source, &grid->cells, row);
    finish_row(source, grid, row->length);
    mazesolve_accept_row(source, grid, row);
    mazesolve_accept_plain_rows(source, grid, NULL);
}

void mazesolve_cursor_read_rows(row_source *source, mazesolve_grid *grid) {
    text_row blank = {0}; /* the first blank line that no row may follow */
    grid->width = source->pad;
    for (const text_row *row = NULL; (row = mazesolve_next_row(source)) != NULL;) {
        if (row->is_blank && !spaces_are_row(source, grid, row)) {
            if (!blank.is_blank && !may_precede_row(source, grid, row)) {
                blank = *row;
            }
            mazesolve_skip_blank(source, row);
        } else if (blank.is_blank && (row->length > row->indent || !is_present(row->unexpected))) {
            blame_length(source, grid, &blank);
        } else {
            add_row(source, grid, row);
        }
    }
}
