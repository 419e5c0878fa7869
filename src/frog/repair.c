/* Dynamic programming from lane to lane: the fewest edits that bring the frog to each column. Each
 * lane is tried moving either way, and one bit per cell records the better way to have come. */
#include "frog/frog.h"

#include "support/sizes.h"

#include <stdlib.h>

#define UNREACHED (SIZE_MAX / 2)

/* The edits that let the frog land in a lane at a column and be carried one way. */
static size_t edits_to_ride(const mazesolve_grid *board, size_t row, size_t column, bool rightwards,
                            spot flips[2]) {
    const size_t shift = turn_of(board, row) % board->width;
    const size_t landing = original_column(board->width, column, rightwards, shift);
    size_t count = 0;
    if (!cell_at(board, row, landing)) {
        flips[count++] = (spot){row, landing};
    }
    if (cell_at(board, row, board->width) != rightwards) {
        flips[count++] = (spot){row, board->width};
    }
    return count;
}

static size_t cost_from(const mazesolve_grid *board, size_t row, const size_t *costs, size_t column,
                        bool rightwards) {
    spot flips[2];
    return column < board->width && costs[column] < UNREACHED
               ? costs[column] + edits_to_ride(board, row, column, rightwards, flips)
               : UNREACHED;
}

/* Returns the best column to leave the last lane from. `costs` has room for two rows. */
static size_t choose_ways(const mazesolve_grid *board, size_t *costs, bit_array *came_rightwards) {
    size_t *next = costs + board->width;
    for (size_t column = 0; column < board->width; column++) {
        costs[column] = column == board->start.column ? 0 : UNREACHED;
    }
    for (size_t row = board->height - 2; row > 0; row--) {
        for (size_t column = 0; column < board->width; column++) {
            const size_t rightwards = cost_from(board, row, costs, column - 1, true);
            const size_t leftwards = cost_from(board, row, costs, column + 1, false);
            next[column] = smaller(rightwards, leftwards);
            if (rightwards < leftwards) {
                flip_bit(came_rightwards, row * board->stride + column);
            }
        }
        size_t *spare = costs;
        costs = next;
        next = spare;
    }
    size_t best = 0;
    for (size_t column = 1; column < board->width; column++) {
        best = costs[column] < costs[best] ? column : best;
    }
    return best;
}

static bool list_edits(const mazesolve_grid *board, const bit_array *came_rightwards, size_t column,
                       edit_list *edits) {
    for (size_t row = 1; is_lane(board, row); row++) {
        const bool rightwards = bit_at(came_rightwards, row * board->stride + column);
        column = rightwards ? column - 1 : column + 1;
        spot needed[2];
        const size_t count = edits_to_ride(board, row, column, rightwards, needed);
        for (size_t i = 0; i < count; i++) {
            if (!mazesolve_edits_add(edits, flip_of(needed[i]))) {
                return false;
            }
        }
    }
    return true;
}

mazesolve_status mazesolve_frog_find_edits(const mazesolve_grid *board, edit_list *edits,
                                           mazesolve_error *error) {
    (void)error;
    bit_array came_rightwards = {0};
    size_t *costs = calloc(board->width, 2 * sizeof *costs);
    const bool done =
        costs != NULL && mazesolve_bits_fill(&came_rightwards, false, board->cells.length) &&
        list_edits(board, &came_rightwards, choose_ways(board, costs, &came_rightwards), edits);
    free(costs);
    free(came_rightwards.words);
    return done ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
}
