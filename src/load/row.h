/* A row as a value, and building one from characters, whatever notation they were written in.
 *
 * A row is an indent and cells, one of which may be a marker, such as the frog. Then comes at most
 * one ending, such as an arrow. Where a space is no cell, spaces may stand around the ending. */
#ifndef MAZESOLVE_LOAD_ROW_H
#define MAZESOLVE_LOAD_ROW_H

#include "load/limits.h"
#include "load/pack.h"

/* A character that a row may or may not have. If it has none, the line is 0. */
typedef struct {
    int32_t character;
    file_place place;
} placed_character;

typedef struct {
    file_place start;
    size_t length;   /* in characters, as if it were plain text */
    size_t indent;   /* the spaces that it starts with, whether or not they are cells */
    bool is_blank;   /* an empty string, or a line with nothing but its indent */
    bit_array cells; /* a marker is a set bit */
    even_places cell_places;
    file_place end; /* just past the last cell */
    placed_character marker;
    size_t marker_index;
    placed_character ending;
    placed_character unexpected; /* the first that fitted nowhere */
} text_row;

static inline bool is_present(placed_character found) {
    return found.place.line > 0;
}

typedef struct {
    text_limits *limits;
    const grid_format *format;
    alphabet symbols;
    signed char ascii_symbols[128]; /* symbol_index, looked up ahead */
    character_set cell_set;
    packed_span packed;

    text_row row;
    bool cells_have_ended;
    size_t dropped; /* the row's characters that are no symbols, such as spaces around cells */
    preview rest;   /* the text from an unexpected character on, for advice */

    unsigned symbols_seen; /* in the whole puzzle, a bit for each */
    bool has_shade;        /* in the whole puzzle, for a space */
} row_builder;

void mazesolve_row_use_symbols(row_builder *builder, alphabet symbols);

static inline int symbol_of(const row_builder *builder, int32_t character) {
    return is_within(character, 0, 127) ? builder->ascii_symbols[character]
                                        : symbol_index(&builder->symbols, character);
}

static inline int32_t cell_character(const row_builder *builder, bool bit) {
    const int set = builder->format->set_symbol;
    return builder->symbols.codes[bit ? set : 1 - set];
}

static inline bool starts_list(const row_builder *builder) {
    const text_row *row = &builder->row;
    return row->unexpected.character == '[' && row->length == row->indent &&
           symbol_of(builder, '[') == NO_SYMBOL;
}

void mazesolve_row_begin(row_builder *builder, file_place start);

/* False if the character fits nowhere, or one before it did not. */
bool mazesolve_row_add(row_builder *builder, int32_t character, file_place place);

/* The same, far faster, for all the plain cells that are next in the input. */
void mazesolve_row_add_cells(row_builder *builder);

/* And for some of the cells that are next, if each has this one separator before it. */
void mazesolve_row_add_pairs(row_builder *builder, int32_t separator);

/* Counts a character that the row does not keep, so that they cannot go on for ever. */
void mazesolve_row_drop(row_builder *builder, file_place place);

/* In a list, a string of spaces is no blank line. */
void mazesolve_row_end(row_builder *builder, bool in_list);

#endif
