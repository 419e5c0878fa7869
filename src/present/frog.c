/* A frog's crossing in words, and played turn by turn. */
#include "present/presenter.h"

#include "frog/frog.h"
#include "support/sizes.h"

enum { WIDEST_BOARD = 200, TALLEST_BOARD = 40 };

#define NOWHERE SIZE_MAX

static void summarize(char summary[SUMMARY_SIZE], const mazesolve_solution *solution) {
    const size_t turn = mazesolve_frog_last_turn(solution);
    const mazesolve_place last = place_of(solution->grid, solution->end);
    if (solution->fate == MAZESOLVE_CROSSED) {
        (void)snprintf(summary, SUMMARY_SIZE, "The frog crossed in %zu turns.\n", turn);
    } else if (solution->fate == MAZESOLVE_DROWNED) {
        (void)snprintf(summary, SUMMARY_SIZE,
                       "The frog drowned on turn %zu, in row %zu, column %zu.\n", turn, last.row,
                       last.column);
    } else {
        (void)snprintf(summary, SUMMARY_SIZE,
                       "The frog was swept off the %s end of row %zu on turn %zu.\n",
                       last.column == 1 ? "left" : "right", last.row, turn);
    }
}

static void put_board(output *out, const mazesolve_grid *board, size_t turn, size_t frog,
                      bool drowned) {
    for (size_t row = 0; row < board->height; row++) {
        for (size_t column = 0; column < board->width; column++) {
            const bool log = bit_at(&board->cells, cell_on_turn(board, row, column, turn));
            const bool has_frog = row * board->stride + column == frog;
            const char *frog_symbol = drowned ? "X" : &board->symbols.start;
            const ink frog_color = drowned ? INK_BAD : INK_GOOD;
            mazesolve_put_ink(out, has_frog ? frog_color : log ? INK_PLAIN : INK_WATER);
            mazesolve_put_bytes(out, has_frog ? frog_symbol : &board->symbols.cell[log], 1);
        }
        mazesolve_put_ink(out, INK_PLAIN);
        mazesolve_put(out, "\n");
    }
    mazesolve_put(out, "\n");
}

/* A swept frog is carried NOWHERE. */
static void put_turn(output *out, const mazesolve_grid *board, size_t turn, size_t carried,
                     bool drowns) {
    if (board->width <= WIDEST_BOARD && board->height <= TALLEST_BOARD) {
        mazesolve_put_format(out, "Turn %zu:\n\n", turn);
        put_board(out, board, turn, carried, false);
        if (carried != NOWHERE) {
            put_board(out, board, turn, carried - board->stride, drowns);
        }
    } else if (carried == NOWHERE) {
        mazesolve_put_format(out, "Turn %zu: carried off the board\n", turn);
    } else {
        const mazesolve_place landing = place_of(board, carried - board->stride);
        mazesolve_put_format(out, "Turn %zu: lands in row %zu, column %zu%s\n", turn, landing.row,
                             landing.column, drowns ? ", in the water" : "");
    }
}

/* Tells how many there are. */
static size_t put_safe_starts(output *out, const mazesolve_grid *board, const char *lead,
                              const char *separator) {
    size_t count = 0;
    for (size_t column = 0; column < board->width; column++) {
        if (mazesolve_frog_crosses_from(board, column)) {
            mazesolve_put_format(out, "%s%zu", count++ == 0 ? lead : separator, column + 1);
        }
    }
    return count;
}

static bool explain(output *out, const presenter *kind, const mazesolve_solution *solution) {
    const mazesolve_grid *board = solution->grid;
    const size_t jumps = solution->move_count;
    size_t position = board->start;
    for (size_t turn = 1; turn <= jumps && !out->failed; turn++) {
        position = mazesolve_solution_step(solution, turn - 1, position);
        put_turn(out, board, turn, position + board->stride,
                 turn == jumps && solution->fate == MAZESOLVE_DROWNED);
    }
    if (solution->fate == MAZESOLVE_SWEPT) {
        put_turn(out, board, jumps + 1, NOWHERE, false);
    }
    mazesolve_put_summary(out, kind, solution);
    if (!solution->solvable) {
        const size_t count =
            put_safe_starts(out, board, "Starting columns from which it would cross: ", ", ");
        mazesolve_put(out, count > 0 ? "\n" : "It would cross from no starting column.\n");
    }
    return true;
}

static void put_fields(output *out, const mazesolve_solution *solution) {
    static const char *const fates[] = {
        [MAZESOLVE_CROSSED] = "crossed",
        [MAZESOLVE_DROWNED] = "drowned",
        [MAZESOLVE_SWEPT] = "swept",
    };
    mazesolve_put_format(out, ",\"fate\":\"%s\",\"turn\":%zu,\"safe_starts\":[",
                         fates[solution->fate], mazesolve_frog_last_turn(solution));
    put_safe_starts(out, solution->grid, "", ",");
    mazesolve_put(out, "]");
}

static void describe_edit(output *out, const mazesolve_grid *edited, puzzle_edit edit) {
    const bool on_cell = column_of(edited, edit.position) < edited->width;
    mazesolve_put(out, on_cell ? "made this water a log" : "reversed this lane");
}

const presenter mazesolve_frog_presenter = {
    .name = "frog",
    .question = "Does a frog that only jumps forward get across?",
    .rules_text = "'1' is a log, '0' water and 'F' the frog. The first and last rows are banks of\n"
                  "'1'. Every other row ends in '<' or '>'. Each turn those lanes move one cell,\n"
                  "wrapping around, and then the frog jumps one row up. It must not land in water\n"
                  "or be carried off the board.\n",
    .rules = &mazesolve_frog_rules,
    .generator = &mazesolve_frog_generator,
    .find_edits = mazesolve_frog_find_edits,
    .describe_edit = describe_edit,
    .summarize = summarize,
    .explain = explain,
    .paint = mazesolve_frog_paint,
    .put_fields = put_fields,
};
