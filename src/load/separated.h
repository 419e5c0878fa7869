/* Separated cells, as a spreadsheet or a matrix is saved. They may stand in a line of text or in a
 * list's string, so the characters of both pass through here on their way to the row. */
#ifndef MAZESOLVE_LOAD_SEPARATED_H
#define MAZESOLVE_LOAD_SEPARATED_H

#include "load/row.h"

#define ALL_OR_NONE "separate all of a puzzle's cells or none"

typedef enum { CELLS_UNDECIDED, CELLS_PLAIN, CELLS_SEPARATED } cell_style;

typedef enum { NO_QUOTE, QUOTE_OPEN, QUOTE_FILLED, QUOTES_WERE_EMPTY } quote_state;

/* Two cells have spaces between them, or one other separator, or both. A gap is that other
 * separator, or else a space, or 0 if there is none. */
typedef struct {
    bool is_separated;
    int32_t gap;      /* since the last symbol */
    int32_t last_gap; /* before the last cell */
    quote_state quote;
    file_place quote_place;
    placed_character leading; /* a separator before any cell, so the line must have no cells */
} separated_row;

typedef struct {
    row_builder *builder;
    cell_style style;      /* of the puzzle; its first row of two cells or more decides */
    size_t margin;         /* the indent of that row */
    size_t semicolon_line; /* the puzzle's last that has one, or 0 */
    separated_row row;
} separator_filter;

static inline bool is_separator(const alphabet *symbols, int32_t character) {
    return (character == ' ' || character == ',' || character == '\t' || character == ';') &&
           symbols->allows_separators && symbol_index(symbols, character) == NO_SYMBOL;
}

static inline bool is_in_quotes(const separated_row *row) {
    return row->quote == QUOTE_OPEN || row->quote == QUOTE_FILLED;
}

/* Each is like the row's function of the same name, and takes separators and quotes out. */
void mazesolve_filter_begin(separator_filter *filter, file_place start);
bool mazesolve_filter_add(separator_filter *filter, int32_t character, file_place place);
void mazesolve_filter_end(separator_filter *filter, bool in_list);

static inline void filter_add_cells(separator_filter *filter) {
    const separated_row *row = &filter->row;
    if (!row->is_separated) {
        mazesolve_row_add_cells(filter->builder);
    } else if (row->gap == 0 && row->last_gap != 0 && row->quote == NO_QUOTE) {
        mazesolve_row_add_pairs(filter->builder, row->last_gap);
    }
}

/* Semicolons start titles too, so beside rows that use them a line's look decides what it is. */
typedef enum { LOOKS_LIKE_TEXT, LOOKS_BLANK, LOOKS_LIKE_ROW } line_look;

line_look mazesolve_look_of(const alphabet *symbols, const char *line);

/* Whether the line that is next is a title or a divider, and no part of the filter's puzzle. */
bool mazesolve_is_title_next(const separator_filter *filter, text_input *input);

#endif
