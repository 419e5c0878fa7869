/* Separated cells, as a spreadsheet or a matrix is saved. They may stand in a line of text or in a
 * list's string, so the characters of both pass through here on their way to the row. */
#ifndef MAZESOLVE_LOAD_SEPARATED_H
#define MAZESOLVE_LOAD_SEPARATED_H

#include "load/row.h"

typedef enum { CELLS_UNDECIDED, CELLS_PLAIN, CELLS_SEPARATED } cell_style;

typedef enum { NO_QUOTE, QUOTE_OPEN, QUOTE_FILLED, QUOTES_WERE_EMPTY } quote_state;

/* A gap is what stands between two cells: a comma, a tab or a semicolon, with or without spaces
 * around it. It is ' ' if there are only spaces, and 0 if there is nothing. */
typedef struct {
    bool is_separated;
    int32_t gap;      /* since the last symbol */
    int32_t last_gap; /* before the last cell */
    quote_state quote;
    file_place quote_place;
    bool is_after_space;
    placed_character first_separator; /* the first comma, tab or semicolon */
    size_t empty_cells;               /* since the last symbol */
    placed_character empty_cell;      /* the separator that ends the first such cell */
    size_t margin; /* the empty cells that were dropped before the first symbol */
} separated_row;

typedef struct {
    row_builder *builder;
    bool is_on;        /* The puzzle's symbols and notation allow separators. */
    cell_style style;  /* The puzzle's first row of two cells or more decides its style. */
    size_t indent;     /* of the row that decided the style */
    size_t margin;     /* of the first row */
    bool has_cells;    /* Some row of the puzzle has had a cell. */
    int32_t separator; /* the first separator in the puzzle, or 0 */
    bool has_other_separators;
    bool has_empty_cells; /* Some empty cell has had a symbol after it in its row. */
    file_place first_tab;
    separated_row row;
} separator_filter;

/* Starts a puzzle. */
void mazesolve_filter_open(separator_filter *filter, row_builder *builder, bool in_list);

/* These take separators and quotes out, and hand the rest to the functions of row.h. */
void mazesolve_filter_begin(separator_filter *filter, file_place start);
bool mazesolve_filter_add(separator_filter *filter, int32_t character, file_place place);
void mazesolve_filter_end(separator_filter *filter, bool in_list);

/* Adds what is next in the input, as far as that can be done many characters at a time. */
void mazesolve_filter_add_many(separator_filter *filter);

#endif
