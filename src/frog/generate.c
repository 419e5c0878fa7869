/* Random lanes of logs, made in the order that the frog meets them. Each is turned so that it does
 * not sweep the frog off, and gets a log where the frog will land. */
#include "author/generate.h"

#include "frog/frog.h"
#include "support/sizes.h"

#include <string.h>

static void scatter_logs(char *lane, size_t width, random_source *random) {
    const size_t longest_log = random_between(random, 1, 4);
    const size_t longest_gap = random_between(random, 2, 5);
    bool log = random_chance(random, 40);
    for (size_t column = 0; column < width; log = !log) {
        const size_t length = random_between(random, 1, log ? longest_log : longest_gap);
        memset(lane + column, log ? '1' : '0', smaller(length, width - column));
        column += length;
    }
}

/* Logs that have wrapped around get only as far from an edge as there are lanes. */
static size_t choose_start(const puzzle_sketch *sketch) {
    const size_t last = sketch->width - 1;
    const size_t furthest = sketch->tricky ? smaller(last, (sketch->height - 3) / 2) : last;
    const size_t from_edge = random_between(sketch->random, 0, furthest);
    return random_chance(sketch->random, 50) ? from_edge : last - from_edge;
}

static bool sketch_board(const puzzle_sketch *sketch) {
    const size_t width = sketch->width;
    char *row = sketch->text + (sketch->height - 1) * sketch->stride;
    size_t column = choose_start(sketch);
    memset(sketch->text, '1', width);
    memset(row, '1', width);
    row[column] = 'F';
    for (size_t turn = 1; turn < sketch->height - 1; turn++) {
        row -= sketch->stride;
        const bool rightwards =
            column == 0 || (column < width - 1 && random_chance(sketch->random, 50));
        const size_t landing = original_column(width, column, rightwards, turn % width);
        scatter_logs(row, width, sketch->random);
        row[landing] = '1';
        if (memchr(row, '0', width) == NULL) {
            row[(landing + 1) % width] = '0';
        }
        row[width] = rightwards ? '>' : '<';
        column = rightwards ? column + 1 : column - 1;
    }
    return true;
}

/* As if what leaves a lane never came back in. */
static const char *move_without_wrapping(const mazesolve_grid *board, size_t from, int move,
                                         size_t *to) {
    const char *fault = mazesolve_frog_move(board, from, move, to);
    if (fault != NULL) {
        return fault;
    }
    const size_t row = row_of(board, *to);
    const ptrdiff_t moved = drift_of(board, row) * (ptrdiff_t)turn_of(board, row);
    return offset_by(column_of(board, *to), -moved) < board->width ? NULL : "wrapped around";
}

/* Takes away the log that the frog lands on, or reverses its lane. */
static puzzle_edit spoil(const mazesolve_grid *board, size_t position, random_source *random) {
    const size_t row = row_of(board, position);
    return flip_of(random_chance(random, 50)
                       ? cell_on_turn(board, row, column_of(board, position), turn_of(board, row))
                       : row * board->stride + board->width);
}

const puzzle_generator mazesolve_frog_generator = {
    .rules = &mazesolve_frog_rules,
    .smallest = {SMALLEST_BOARD, SMALLEST_BOARD},
    .usual = {12, 7},
    .greatest_height = SIZE_MAX,
    .sketch = sketch_board,
    .naive_move = move_without_wrapping,
    .spoil = spoil,
};
