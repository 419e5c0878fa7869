#include "frog/frog.h"

#include "puzzle/solution.h"
#include "support/sizes.h"

#include <stdlib.h>

const char *mazesolve_frog_move(const mazesolve_grid *board, size_t from, int move, size_t *to) {
    const size_t row = row_of(board, from);
    const size_t column = offset_by(column_of(board, from), drift_of(board, row));
    if (row == 0) {
        return "comes after the frog has crossed";
    }
    if (column >= board->width) {
        return "never happens: the lane sweeps the frog off the board";
    }
    if (move != drift_of(board, row)) {
        return "is not where the frog goes: it is carried by its lane, then jumps straight up";
    }
    if (!bit_at(&board->cells, cell_on_turn(board, row - 1, column, turn_of(board, row - 1)))) {
        return "lands in the water";
    }
    *to = (row - 1) * board->stride + column;
    return NULL;
}

typedef struct {
    mazesolve_fate fate;
    size_t jumps;
    size_t last_landing;
} frog_run;

/* The same rule as above, without its divisions. */
static frog_run simulate(const mazesolve_grid *board, size_t column) {
    const size_t width = board->width;
    size_t row_start = (board->height - 1) * board->stride;
    size_t shift = 0;
    ptrdiff_t drift = 0;
    for (size_t turn = 1; turn < board->height; turn++) {
        if (offset_by(column, drift) >= width) {
            return (frog_run){MAZESOLVE_SWEPT, turn - 1, row_start + column};
        }
        column = offset_by(column, drift);
        shift = shift + 1 < width ? shift + 1 : 0;
        row_start -= board->stride;
        const bool rightwards = bit_at(&board->cells, row_start + width);
        if (!bit_at(&board->cells, row_start + original_column(width, column, rightwards, shift))) {
            return (frog_run){MAZESOLVE_DROWNED, turn, row_start + column};
        }
        drift = rightwards ? 1 : -1;
    }
    return (frog_run){MAZESOLVE_CROSSED, board->height - 1, column};
}

bool mazesolve_frog_crosses_from(const mazesolve_grid *board, size_t column) {
    return simulate(board, column).fate == MAZESOLVE_CROSSED;
}

static mazesolve_status decide(const mazesolve_grid *board, bool *solvable) {
    *solvable = mazesolve_frog_crosses_from(board, column_of(board, board->start));
    return MAZESOLVE_OK;
}

static mazesolve_status search(mazesolve_solution *solution) {
    const mazesolve_grid *board = solution->grid;
    const frog_run run = simulate(board, column_of(board, board->start));
    solution->fate = run.fate;
    solution->solvable = run.fate == MAZESOLVE_CROSSED;
    solution->end = run.last_landing;
    solution->move_count = run.jumps;
    solution->moves = malloc(run.jumps + 1);
    if (solution->moves == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    for (size_t i = 0; i < run.jumps; i++) {
        solution->moves[i] = (int8_t)drift_of(board, board->height - 1 - i);
    }
    return MAZESOLVE_OK;
}

mazesolve_fate mazesolve_frog_fate(const mazesolve_solution *solution) {
    return solution->fate;
}

size_t mazesolve_frog_last_turn(const mazesolve_solution *solution) {
    return solution->move_count + (solution->fate == MAZESOLVE_SWEPT ? 1 : 0);
}

const puzzle_rules mazesolve_frog_rules = {
    .format = {.kind = MAZESOLVE_FROG,
               .symbols = {.all = "01F<>", .cell = {'0', '1'}, .arrow = {'<', '>'}, .start = 'F'},
               .symbol_names = "water, log, frog, left and right",
               .read_rows = mazesolve_frog_read_rows},
    .move = mazesolve_frog_move,
    .longest_move = 1,
    .decide = decide,
    .search = search,
};
