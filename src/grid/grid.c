#include "grid/grid.h"

#include "support/array.h"

#include <stdlib.h>

mazesolve_grid *mazesolve_grid_new(const grid_format *format, size_t width, size_t height) {
    const size_t stride = width + format->longest_ending + 1;
    mazesolve_grid *grid = calloc(1, sizeof *grid);
    if (grid == NULL || !mazesolve_bits_fill(&grid->cells, false, stride * height)) {
        free(grid);
        return NULL;
    }
    grid->format = format;
    grid->width = width;
    grid->height = height;
    grid->stride = stride;
    (void)mazesolve_symbols_parse(format->symbols, format->symbol_names, format->symbols,
                                  &grid->symbols, NULL);
    return grid;
}

mazesolve_grid *mazesolve_grid_copy(const mazesolve_grid *grid) {
    bit_array cells = {0};
    mazesolve_grid *copy = malloc(sizeof *copy);
    if (copy == NULL || !bits_append(&cells, grid->cells.words, 0, grid->cells.length)) {
        free(copy);
        return NULL;
    }
    *copy = *grid;
    copy->cells = cells;
    copy->edits = (edit_list){0};
    copy->origins = NULL;
    copy->origin_count = copy->origin_capacity = 0;
    return copy;
}

void mazesolve_grid_free(mazesolve_grid *grid) {
    if (grid != NULL) {
        free(grid->cells.words);
        free(grid->edits.items);
        free(grid->origins);
        free(grid);
    }
}

size_t mazesolve_grid_width(const mazesolve_grid *grid) {
    return grid->width;
}

size_t mazesolve_grid_height(const mazesolve_grid *grid) {
    return grid->height;
}

int32_t mazesolve_grid_character(const mazesolve_grid *grid, spot at) {
    const grid_format *format = grid->format;
    int symbol = format->mark_at != NULL ? format->mark_at(grid, at) : NO_SYMBOL;
    if (symbol == NO_SYMBOL && at.column < grid->width) {
        symbol = symbol_of_bit(grid, at);
    }
    return symbol != NO_SYMBOL ? grid->symbols.codes[symbol] : 0;
}

int32_t mazesolve_grid_next_character(const mazesolve_grid *grid, spot *at) {
    if (at->row == grid->height + grid->empty_rows) {
        return 0;
    }
    const int32_t character = mazesolve_grid_character(grid, *at);
    *at = character != 0 ? (spot){at->row, at->column + 1} : (spot){at->row + 1, 0};
    return character == 0 ? '\n' : character == ' ' && grid->shaded ? LIGHT_SHADE : character;
}

size_t mazesolve_grid_text(const mazesolve_grid *grid, char *text, size_t size) {
    bounded_text lines = {.size = size};
    lines.bytes = text;
    spot at = {0, 0};
    for (int32_t character = 0; (character = mazesolve_grid_next_character(grid, &at)) != 0;) {
        char bytes[LONGEST_UTF8 + 1];
        mazesolve_bounded_append(&lines, bytes, mazesolve_utf8_encode(character, bytes));
    }
    return lines.length;
}

row_origin mazesolve_grid_origin(const mazesolve_grid *grid, size_t row) {
    if (row < grid->origin_count && grid->origins[row].cells.first.line > 0) {
        return grid->origins[row];
    }
    const size_t line = grid->line + row;
    return (row_origin){places_from((file_place){line, 1}), {line, grid->width + 1}};
}

column_hint mazesolve_column_hint(even_places places, size_t index) {
    column_hint hint = {""};
    if (index >= places.count) {
        (void)snprintf(hint.text, sizeof hint.text, " (column %zu of the puzzle)", index + 1);
    }
    return hint;
}
