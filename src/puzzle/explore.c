#include "puzzle/puzzle.h"

#include <stdlib.h>

typedef struct {
    const mazesolve_grid *grid;
    move_test *is_counted;
    bit_array *reached;
    index_queue now;   /* spots that the moves counted so far lead to */
    index_queue later; /* and one more */
} flood;

static bool spread_from(flood *state, spot from) {
    const mazesolve_grid *grid = state->grid;
    const puzzle_kind *kind = kind_of(grid);
    for (int move = -kind->longest_move; move <= kind->longest_move; move++) {
        spot to;
        if (kind->move(grid, from, move, &to) != NULL ||
            bit_at(state->reached, index_of(grid, to))) {
            continue;
        }
        const bool counted = state->is_counted != NULL && state->is_counted(grid, from, move, to);
        if (!mazesolve_queue_push(counted ? &state->later : &state->now, index_of(grid, to))) {
            return false;
        }
    }
    return true;
}

bool mazesolve_explore(const mazesolve_grid *grid, move_test *is_counted, exploration *found) {
    *found = (exploration){.fewest = NO_ROUTE};
    flood state = {.grid = grid, .is_counted = is_counted, .reached = &found->reached};
    bool has_memory = mazesolve_bits_fill(&found->reached, false, grid->cells.length) &&
                      mazesolve_queue_push(&state.now, index_of(grid, grid->start));
    for (size_t count = 0;
         has_memory && found->fewest == NO_ROUTE && !queue_is_empty(&state.now);) {
        const size_t index = queue_pop(&state.now);
        const spot at = spot_at(grid, index);
        if (kind_of(grid)->is_goal(grid, at)) {
            found->fewest = count;
        } else if (!bit_at(&found->reached, index)) {
            flip_bit(&found->reached, index);
            has_memory = spread_from(&state, at);
        }
        if (queue_is_empty(&state.now)) {
            swap_queues(&state.now, &state.later);
            count++;
        }
    }
    free(state.now.items);
    free(state.later.items);
    return has_memory;
}
