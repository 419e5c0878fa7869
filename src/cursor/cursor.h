/* A set bit is a space. The stride is the width plus 1, so position p is the gap just before bit p,
 * and moving right off a row's end leads to the next row with no special case. */
#ifndef MAZESOLVE_CURSOR_CURSOR_H
#define MAZESOLVE_CURSOR_CURSOR_H

#include "puzzle/rules.h"

enum { CURSOR_UP = -2, CURSOR_LEFT = -1, CURSOR_RIGHT = 1, CURSOR_DOWN = 2 };

extern const puzzle_rules mazesolve_cursor_rules;

static inline bool cursor_may_stand(const mazesolve_grid *grid, size_t position) {
    return bit_at(&grid->cells, position) || (position > 0 && bit_at(&grid->cells, position - 1));
}

/* Where a move leads, valid or not. Off the grid, that is past its last position. */
static inline size_t cursor_neighbour(const mazesolve_grid *grid, size_t position, int move) {
    const size_t step = move % 2 == 0 ? grid->stride : 1;
    return move > 0 ? position + step : position - step;
}

/* Whether an L or R changes row. */
static inline bool cursor_wraps(const mazesolve_grid *grid, size_t position, int move) {
    return (move == CURSOR_LEFT && column_of(grid, position) == 0) ||
           (move == CURSOR_RIGHT && column_of(grid, position) == grid->width);
}

move_rule mazesolve_cursor_move;
void mazesolve_cursor_read_rows(text_scanner *scanner, mazesolve_grid *grid);
mazesolve_status mazesolve_cursor_sweep(const mazesolve_grid *grid, bool *solvable);

#endif
