/* Separated cells, as a spreadsheet or a matrix is saved. They may stand in a line of text or in a
 * list's string, so the characters of both pass through here on their way to the row. */
#ifndef MAZESOLVE_GRID_SEPARATED_H
#define MAZESOLVE_GRID_SEPARATED_H

#include "grid/row.h"

typedef enum { CELLS_UNDECIDED, CELLS_PLAIN, CELLS_SEPARATED } cell_style;

/* What stands between the last cell and the next character. */
typedef enum { AFTER_CELL, AFTER_SPACES, AFTER_DELIMITER } cell_gap;

typedef struct {
    row_builder *builder;
    cell_style style; /* of the puzzle; its first row of two cells or more decides */
    size_t margin;    /* the indent of that row */

    bool is_separated; /* the current row */
    int32_t separator; /* its last, if so */
    cell_gap gap;
} separator_filter;

static inline bool is_separator(const row_builder *builder, int32_t character) {
    return (character == ' ' || character == ',' || character == '\t') &&
           builder->symbols.allows_separators && symbol_of(builder, character) == NO_SYMBOL;
}

/* Each is like the row's function of the same name, and takes the separators out. */
void mazesolve_filter_begin(separator_filter *filter, file_place start);
bool mazesolve_filter_add(separator_filter *filter, int32_t character, file_place place);
void mazesolve_filter_end(separator_filter *filter, bool in_list);

static inline void filter_add_cells(separator_filter *filter) {
    if (!filter->is_separated) {
        mazesolve_row_add_cells(filter->builder);
    } else if (filter->gap == AFTER_CELL) {
        mazesolve_row_add_pairs(filter->builder, filter->separator);
    }
}

#endif
