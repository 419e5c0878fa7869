#include "grid/grid.h"

#include "support/array.h"

#include <stdlib.h>

size_t mazesolve_grid_width(const mazesolve_grid *grid) {
    return grid->width;
}

size_t mazesolve_grid_height(const mazesolve_grid *grid) {
    return grid->height;
}

void mazesolve_grid_free(mazesolve_grid *grid) {
    if (grid != NULL) {
        free(grid->cells.words);
        free(grid->spacing);
        free(grid);
    }
}

size_t mazesolve_grid_row_length(const mazesolve_grid *grid, size_t row) {
    const bool has_arrow = grid->symbols.arrow[0] != '\0' && row > 0 && row < grid->height - 1;
    return grid->width + (has_arrow ? 1 : 0);
}

char mazesolve_grid_character(const mazesolve_grid *grid, size_t row, size_t column) {
    if (grid->symbols.start != '\0' && row * grid->stride + column == grid->start) {
        return grid->symbols.start;
    }
    return symbols_in(grid, column)[cell_at(grid, row, column)];
}

bool mazesolve_grid_note_spacing(mazesolve_grid *grid, size_t row, row_spacing spacing) {
    if (spacing.indent == 0 && spacing.arrow_gap == 0) {
        return true;
    }
    row_spacing *rows =
        mazesolve_array_reserve(grid->spacing, &grid->spacing_capacity, row + 1, sizeof *rows);
    if (rows == NULL) {
        return false;
    }
    grid->spacing = rows;
    while (grid->spacing_count < row) {
        rows[grid->spacing_count++] = (row_spacing){0, 0};
    }
    rows[grid->spacing_count++] = spacing;
    return true;
}

mazesolve_place mazesolve_grid_file_place(const mazesolve_grid *grid, size_t position) {
    const size_t row = row_of(grid, position);
    size_t column = column_of(grid, position);
    if (row < grid->spacing_count) {
        const row_spacing spacing = grid->spacing[row];
        column += spacing.indent + (column == grid->width ? spacing.arrow_gap : 0);
    }
    return (mazesolve_place){grid->line + row, column + 1};
}
