/* A row as a value, and building one from characters, whatever notation they were written in.
 *
 * A row is an indent and cells, one of which may be a marker, such as the frog. Then comes at most
 * one ending, such as an arrow. Where a space is no cell, spaces may stand around the ending. */
#ifndef MAZESOLVE_LOAD_ROW_H
#define MAZESOLVE_LOAD_ROW_H

#include "load/limits.h"
#include "load/pack.h"

/* A character and its place. The line is 0 if there is no such character. */
typedef struct {
    int32_t character;
    file_place place;
} placed_character;

typedef struct {
    file_place start;
    size_t length;   /* in characters, as if it were plain text */
    size_t indent;   /* the spaces at the start, whether or not they are cells */
    bool is_blank;   /* an empty string, or a line with nothing but its indent */
    bool has_shade;  /* A light shade stood for a space. */
    bit_array cells; /* A marker is a set bit. */
    even_places cell_places;
    file_place end; /* just past the last cell */
    placed_character marker;
    size_t marker_index;
    placed_character ending;
    placed_character unexpected; /* the first character that fitted nowhere */
    bool has_word;               /* The line goes on from there with a word, as a title would. */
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
    bool has_shade; /* Some row of the puzzle had a light shade. */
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

void mazesolve_row_begin(row_builder *builder, file_place start);

/* False if the character fits nowhere, or one before it did not. */
bool mazesolve_row_add(row_builder *builder, int32_t character, file_place place);

/* Adds all the plain cells that are next in the input, far faster than one at a time. */
void mazesolve_row_add_cells(row_builder *builder);

/* Adds some of the cells that are next, if each has exactly this separator before it. */
void mazesolve_row_add_pairs(row_builder *builder, int32_t separator);

/* Adds clear bits, for empty cells whose separators stand side by side. */
void mazesolve_row_add_empty_cells(row_builder *builder, file_place first, size_t count);

/* Counts characters that the row does not keep, so that they cannot go on for ever. */
void mazesolve_row_drop(row_builder *builder, file_place place, size_t count);

/* In a list, a string of spaces is no blank line. */
void mazesolve_row_end(row_builder *builder, bool in_list);

#endif
