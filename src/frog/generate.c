/* Random lanes of logs, made in the order that the frog meets them. Each is turned so that it does
 * not sweep the frog off, and gets a log where the frog will land. */
#include "frog/frog.h"

#include "support/sizes.h"

static void lay_logs(mazesolve_grid *board, spot first, size_t count) {
    for (size_t column = first.column; column < smaller(first.column + count, board->width);
         column++) {
        set_bit(&board->cells, first.row * board->stride + column, true);
    }
}

static void scatter_logs(mazesolve_grid *board, size_t row, random_source *random) {
    const size_t longest_log = random_between(random, 1, 4);
    const size_t longest_gap = random_between(random, 2, 5);
    bool log = random_chance(random, 40);
    for (size_t column = 0; column < board->width; log = !log) {
        const size_t length = random_between(random, 1, log ? longest_log : longest_gap);
        lay_logs(board, (spot){row, column}, log ? length : 0);
        column += length;
    }
}

static void lay_banks(mazesolve_grid *board, size_t start_column) {
    board->start = (spot){board->height - 1, start_column};
    lay_logs(board, (spot){0, 0}, board->width);
    lay_logs(board, (spot){board->height - 1, 0}, board->width);
}

/* Logs that have wrapped around get only as far from an edge as there are lanes. */
static size_t choose_start(const puzzle_sketch *sketch) {
    const size_t last = sketch->grid->width - 1;
    const size_t furthest = sketch->tricky ? smaller(last, (sketch->grid->height - 3) / 2) : last;
    const size_t from_edge = random_between(sketch->random, 0, furthest);
    return random_chance(sketch->random, 50) ? from_edge : last - from_edge;
}

bool mazesolve_frog_sketch(const puzzle_sketch *sketch) {
    mazesolve_grid *board = sketch->grid;
    const size_t width = board->width;
    size_t column = choose_start(sketch);
    lay_banks(board, column);
    for (size_t row = board->height - 2; row > 0; row--) {
        const size_t lane = row * board->stride;
        const bool rightwards =
            column == 0 || (column < width - 1 && random_chance(sketch->random, 50));
        set_bit(&board->cells, lane + width, rightwards);
        const spot landing = original_spot(board, (spot){row, column}, turn_of(board, row));
        scatter_logs(board, row, sketch->random);
        lay_logs(board, landing, 1);
        if (mazesolve_bits_find(&board->cells, false, lane) >= lane + width) {
            flip_bit(&board->cells, lane + (landing.column + 1) % width);
        }
        column = rightwards ? column + 1 : column - 1;
    }
    return true;
}

void mazesolve_frog_scatter(mazesolve_grid *board, random_source *random) {
    const size_t logs = random_between(random, 50, 130);
    lay_banks(board, random_between(random, 0, board->width - 1));
    for (spot at = {1, 0}; is_lane(board, at.row); at.row++) {
        for (at.column = 0; at.column <= board->width; at.column++) {
            set_bit(&board->cells, index_of(board, at),
                    random_chance(random, at.column < board->width ? logs : 50));
        }
    }
}

/* Changes the cell that the frog would land on in the nearest lane, or reverses that lane. */
mazesolve_edit mazesolve_frog_random_edit(const mazesolve_grid *board, spot at,
                                          random_source *random) {
    at.row = smaller(larger(at.row, 1), board->height - 2);
    return flip_of(random_chance(random, 50) ? original_spot(board, at, turn_of(board, at.row))
                                             : (spot){at.row, board->width});
}
