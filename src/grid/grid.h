/* A validated puzzle, one bit per cell. */
#ifndef MAZESOLVE_GRID_GRID_H
#define MAZESOLVE_GRID_GRID_H

#include "support/bits.h"

#include <mazesolve/grid.h>
#include <mazesolve/solve.h>

enum { MOST_SYMBOLS = 5 };

/* The characters that a puzzle is written in. */
typedef struct {
    char all[MOST_SYMBOLS + 1]; /* in the order of --symbols */
    char cell[2];               /* for a clear bit and a set bit */
    char arrow[2];              /* the same for the bit after a row's cells, if rows have arrows */
    char start;                 /* for the cell where routes start, if the text marks it */
} alphabet;

static inline bool is_cell(const alphabet *symbols, int32_t character) {
    return character == symbols->cell[0] || character == symbols->cell[1];
}

/* The spaces that a row had in its file, before its cells and before its arrow. */
typedef struct {
    size_t indent;
    size_t arrow_gap;
} row_spacing;

/* A position is row * stride + column, counted from 0, and is the index of that cell's bit. */
struct mazesolve_grid {
    mazesolve_kind kind;
    alphabet symbols;
    size_t width;
    size_t height;
    size_t stride;
    bit_array cells;

    size_t start; /* the position that routes start from */
    size_t goal;  /* and the first of the `goal_count` where they may end */
    size_t goal_count;

    size_t line;          /* of the first row, in its file */
    row_spacing *spacing; /* kept only on request; rows past the count had none */
    size_t spacing_count;
    size_t spacing_capacity;
};

static inline bool cell_at(const mazesolve_grid *grid, size_t row, size_t column) {
    return bit_at(&grid->cells, row * grid->stride + column);
}

static inline size_t row_of(const mazesolve_grid *grid, size_t position) {
    return position / grid->stride;
}

static inline size_t column_of(const mazesolve_grid *grid, size_t position) {
    return position % grid->stride;
}

/* A position as users count it. */
static inline mazesolve_place place_of(const mazesolve_grid *grid, size_t position) {
    return (mazesolve_place){row_of(grid, position) + 1, column_of(grid, position) + 1};
}

static inline bool is_goal(const mazesolve_grid *grid, size_t position) {
    return position - grid->goal < grid->goal_count;
}

/* The characters for a clear and a set bit in a column. */
static inline const char *symbols_in(const mazesolve_grid *grid, size_t column) {
    return column < grid->width ? grid->symbols.cell : grid->symbols.arrow;
}

/* A grid back to text. Only rows between the first and the last have arrows. */
size_t mazesolve_grid_row_length(const mazesolve_grid *grid, size_t row);
char mazesolve_grid_character(const mazesolve_grid *grid, size_t row, size_t column);

/* Rows must be noted from the top down. */
bool mazesolve_grid_note_spacing(mazesolve_grid *grid, size_t row, row_spacing spacing);

/* The line and column of a position in the grid's file. */
mazesolve_place mazesolve_grid_file_place(const mazesolve_grid *grid, size_t position);

#endif
