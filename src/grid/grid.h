/* A validated puzzle, one bit per cell, and how its kind is written. */
#ifndef MAZESOLVE_GRID_GRID_H
#define MAZESOLVE_GRID_GRID_H

#include "grid/symbols.h"
#include "support/bits.h"

#include <mazesolve/repair.h>

#include <stdio.h>

#define DEFAULT_MAX_CELLS ((size_t)1 << 30)

/* With no more cells than this, no index or size derived from one overflows. */
#define HIGHEST_MAX_CELLS (SIZE_MAX / 4 + 1)

/* The limit on blank lines, and on bytes of other text, between one row of a file and the next. */
enum { MOST_BETWEEN_ROWS = 1 << 20 };

typedef struct row_source row_source;

/* A row and a column, counted from 0. */
typedef struct {
    size_t row;
    size_t column;
} spot;

typedef struct {
    const char *name;
    const char *symbols;      /* The usual symbols. A cell's bit chooses between the first two. */
    const char *symbol_names; /* such as "air and platform" */
    int set_symbol;           /* the index of the symbol for a set bit */
    int cell_symbols;         /* So many symbols are cells, and the rest can only end a row. */
    size_t longest_ending;    /* the characters that a row may have after its cells */
    bool pads;                /* The kind takes --pad. */
    bool digits_are_bits;     /* In a matrix, bare 0 and 1 mean the two usual symbols. */
    bool has_empty_cells;     /* A table may leave the first symbol's cells empty. */
    bool has_margin;          /* Empty cells that start every row of a table are no cells. */
    /* Takes rows until the source has none, and leaves a height of 0 if all were blank. */
    void (*read_rows)(row_source *source, mazesolve_grid *grid);
    /* Which of the further symbols stands at a spot, or NO_SYMBOL. NULL if there are only two. */
    int (*mark_at)(const mazesolve_grid *grid, spot at);
} grid_format;

/* A line and a column of a file, counted from 1. */
typedef struct {
    size_t line;
    size_t column;
} file_place;

/* Where a row's cells stand in their file: the first `count` are `step` columns apart. */
typedef struct {
    file_place first;
    size_t step;
    size_t count; /* SIZE_MAX for a line of plain text */
} even_places;

static inline even_places places_from(file_place first) {
    return (even_places){first, 1, SIZE_MAX};
}

/* Past the evenly spaced cells, only the first one's place is known. */
static inline file_place nth_place(even_places places, size_t index) {
    const size_t offset = index < places.count ? index * places.step : 0;
    return (file_place){places.first.line, places.first.column + offset};
}

/* For a message at such a place: nothing, or words that name the cell's column. */
typedef struct {
    char text[48];
} column_hint;

column_hint mazesolve_column_hint(even_places places, size_t index);

/* All 0 for a row that is simply a line of the file. */
typedef struct {
    even_places cells;
    file_place ending;
} row_origin;

typedef struct {
    mazesolve_edit *items;
    size_t count;
    size_t capacity;
} edit_list;

/* A cell's bit has the index row * stride + column. src/README.md gives each kind's stride. */
struct mazesolve_grid {
    const grid_format *format;
    alphabet symbols;
    bool shaded; /* Spaces are written as light shades. */
    size_t width;
    size_t height;
    size_t stride;
    size_t empty_rows; /* These rows lie below the height, but have bits and are written out. */
    bit_array cells;
    spot start;
    edit_list edits; /* the repair that made this grid */

    size_t line;         /* where the grid starts in its file */
    row_origin *origins; /* These are kept on request, up to the last row that needs one. */
    size_t origin_count;
    size_t origin_capacity;
};

static inline size_t index_of(const mazesolve_grid *grid, spot at) {
    return at.row * grid->stride + at.column;
}

static inline spot spot_at(const mazesolve_grid *grid, size_t index) {
    return (spot){index / grid->stride, index % grid->stride};
}

static inline bool cell_at(const mazesolve_grid *grid, size_t row, size_t column) {
    return bit_at(&grid->cells, row * grid->stride + column);
}

static inline int symbol_of_bit(const mazesolve_grid *grid, spot at) {
    return cell_at(grid, at.row, at.column) ? grid->format->set_symbol
                                            : 1 - grid->format->set_symbol;
}

static inline bool same_spot(spot a, spot b) {
    return a.row == b.row && a.column == b.column;
}

/* A place is a spot as users count it. */
static inline mazesolve_place place_of(spot at) {
    return (mazesolve_place){at.row + 1, at.column + 1};
}

static inline spot spot_of(mazesolve_place place) {
    return (spot){place.row - 1, place.column - 1};
}

/* Both give NULL if memory ran out. A new grid has the usual symbols and only clear bits. */
mazesolve_grid *mazesolve_grid_new(const grid_format *format, size_t width, size_t height);
mazesolve_grid *mazesolve_grid_copy(const mazesolve_grid *grid);

/* The character at a spot of the grid's text, or 0 just past the end of a row. */
int32_t mazesolve_grid_character(const mazesolve_grid *grid, spot at);

/* Steps through the grid as a file has it, from {0, 0}: the next character, or 0 at the end. */
int32_t mazesolve_grid_next_character(const mazesolve_grid *grid, spot *at);

/* Where a row stood in the grid's file. */
row_origin mazesolve_grid_origin(const mazesolve_grid *grid, size_t row);

#endif
