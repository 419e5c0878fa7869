#include "frog/frog.h"

#include "support/sizes.h"

#include <mazesolve/frog.h>

#include <stdlib.h>

static const char *take_turn(const mazesolve_grid *board, spot from, int move, spot *to) {
    const size_t column = offset_by(from.column, drift_of(board, from.row));
    if (from.row == 0) {
        return "comes after the frog has crossed";
    }
    if (column >= board->width) {
        return "never happens: the lane sweeps the frog off the board";
    }
    if (move != drift_of(board, from.row)) {
        return is_lane(board, from.row)
                   ? "is not where the frog goes: it is carried by its lane, then jumps straight up"
                   : "is not where the frog goes: it jumps straight up from the bank";
    }
    *to = (spot){from.row - 1, column};
    return has_log(board, *to, turn_of(board, to->row)) ? NULL : "lands in the water";
}

static int lands_on_wrapped_log(const mazesolve_grid *board, spot from, spot to) {
    (void)from;
    const ptrdiff_t moved = drift_of(board, to.row) * (ptrdiff_t)turn_of(board, to.row);
    return offset_by(to.column, -moved) >= board->width;
}

static bool is_standing_place(const mazesolve_grid *board, spot at) {
    return at.column < board->width && has_log(board, at, turn_of(board, at.row));
}

static bool is_goal(const mazesolve_grid *board, spot at) {
    (void)board;
    return at.row == 0;
}

static int mark_at(const mazesolve_grid *board, spot at) {
    if (at.column == board->width && is_lane(board, at.row)) {
        return drift_of(board, at.row) > 0 ? RIGHT_SYMBOL : LEFT_SYMBOL;
    }
    return same_spot(at, board->start) ? FROG_SYMBOL : NO_SYMBOL;
}

typedef struct {
    mazesolve_fate fate;
    size_t last_turn;
} frog_run;

/* The same rule as take_turn, without its division. */
static frog_run simulate(const mazesolve_grid *board, spot start) {
    const size_t width = board->width;
    size_t row_start = start.row * board->stride;
    size_t column = start.column;
    size_t shift = turn_of(board, start.row) % width;
    ptrdiff_t drift = drift_of(board, start.row);
    for (size_t turn = turn_of(board, start.row) + 1; turn < board->height; turn++) {
        column = offset_by(column, drift);
        if (column >= width) {
            return (frog_run){MAZESOLVE_SWEPT, turn};
        }
        shift = shift + 1 < width ? shift + 1 : 0;
        row_start -= board->stride;
        const bool rightwards = bit_at(&board->cells, row_start + width);
        if (!bit_at(&board->cells, row_start + original_column(width, column, rightwards, shift))) {
            return (frog_run){MAZESOLVE_DROWNED, turn};
        }
        drift = rightwards ? 1 : -1;
    }
    return (frog_run){MAZESOLVE_CROSSED, board->height - 1};
}

bool mazesolve_frog_crosses_from(const mazesolve_grid *board, size_t column) {
    return simulate(board, (spot){board->height - 1, column}).fate == MAZESOLVE_CROSSED;
}

static mazesolve_status give_verdict(mazesolve_solution *solution) {
    const frog_run run = simulate(solution->grid, solution->start);
    const size_t turns = run.last_turn - turn_of(solution->grid, solution->start.row);
    solution->solvable = run.fate == MAZESOLVE_CROSSED;
    solution->progress = run.last_turn;
    solution->move_count = run.fate == MAZESOLVE_SWEPT ? turns - 1 : turns;
    return MAZESOLVE_OK;
}

static mazesolve_status find_route(mazesolve_solution *solution) {
    give_verdict(solution);
    solution->moves = malloc(solution->move_count + 1);
    for (size_t i = 0; i < solution->move_count && solution->moves != NULL; i++) {
        solution->moves[i] = (int8_t)drift_of(solution->grid, solution->start.row - i);
    }
    return solution->moves != NULL ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
}

mazesolve_fate mazesolve_frog_fate(const mazesolve_solution *solution) {
    if (kind_of(solution->grid) != &mazesolve_frog) {
        return MAZESOLVE_NO_FROG;
    }
    const size_t last_landing = turn_of(solution->grid, solution->start.row - solution->move_count);
    return solution->solvable                   ? MAZESOLVE_CROSSED
           : solution->progress == last_landing ? MAZESOLVE_DROWNED
                                                : MAZESOLVE_SWEPT;
}

const puzzle_kind mazesolve_frog = {
    .format = {.name = "frog",
               .symbols = "01F<>",
               .symbol_names = "water, log, frog, left and right",
               .set_symbol = LOG_SYMBOL,
               .cell_symbols = LEFT_SYMBOL,
               .longest_ending = 1,
               .has_margin = true,
               .read_rows = mazesolve_frog_read_rows,
               .mark_at = mark_at},
    .move = take_turn,
    .longest_move = 1,
    .route_words = "column numbers",
    .may_stand = is_standing_place,
    .is_goal = is_goal,
    .original_spot = original_spot,
    .fast_verdict = give_verdict,
    .find_route = find_route,
    .find_edits = mazesolve_frog_find_edits,
    .smallest_legal_size = {SMALLEST_BOARD, SMALLEST_BOARD},
    .smallest_generated_size = {SMALLEST_BOARD, SMALLEST_BOARD},
    .usual_size = {12, 7},
    .greatest_height = SIZE_MAX,
    .sketch = mazesolve_frog_sketch,
    .scatter = mazesolve_frog_scatter,
    .random_edit = mazesolve_frog_random_edit,
    .is_trick = lands_on_wrapped_log,
    .extremes = mazesolve_frog_extremes,
    .patterns = mazesolve_frog_patterns,
};
