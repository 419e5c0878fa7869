/* A set bit is a log, and the bit after a lane's cells is set if it moves right. The bits never
 * move: on turn t a lane has moved t cells, so one cell is all that a turn needs to read. A move is
 * one whole turn, and its number is how far the frog is carried before it jumps. */
#ifndef MAZESOLVE_FROG_FROG_H
#define MAZESOLVE_FROG_FROG_H

#include "puzzle/rules.h"

enum { SMALLEST_BOARD = 3 };

extern const puzzle_rules mazesolve_frog_rules;

static inline bool is_lane(const mazesolve_grid *board, size_t row) {
    return row > 0 && row < board->height - 1;
}

/* 1 for a row that moves right, -1 for left, and 0 for a bank. */
static inline int drift_of(const mazesolve_grid *board, size_t row) {
    return !is_lane(board, row) ? 0 : cell_at(board, row, board->width) ? 1 : -1;
}

/* The turn on which the frog lands in a row. */
static inline size_t turn_of(const mazesolve_grid *board, size_t row) {
    return board->height - 1 - row;
}

/* Where the cell now at `column` began, in a lane that has moved `shift` cells, less than a lap. */
static inline size_t original_column(size_t width, size_t column, bool rightwards, size_t shift) {
    const size_t original = column + (rightwards ? width - shift : shift);
    return original >= width ? original - width : original;
}

/* The position of the cell that has come to a place by some turn. */
static inline size_t cell_on_turn(const mazesolve_grid *board, size_t row, size_t column,
                                  size_t turn) {
    return row * board->stride +
           original_column(board->width, column, drift_of(board, row) > 0, turn % board->width);
}

/* Whether a frog that started in this column would cross. */
bool mazesolve_frog_crosses_from(const mazesolve_grid *board, size_t column);

/* The turn on which the frog met its fate. */
size_t mazesolve_frog_last_turn(const mazesolve_solution *solution);

move_rule mazesolve_frog_move;
void mazesolve_frog_read_rows(text_scanner *scanner, mazesolve_grid *board);

#endif
