/* A shortest path, in which entering an invalid position costs an edit. The edit opens the gaps on
 * both sides of one dot, so the cursor may go on across that dot at no further cost. The search
 * floods all that one number of edits reaches before it spends another. */
#include "cursor/cursor.h"

#include "support/sizes.h"

#include <stdlib.h>

/* A position's byte is 0 until it is reached. Then it holds the move that led there, and whether
 * the cursor went on across the dot on that move's left or right. */
enum { MOVE_BIAS = 3, MOVE_MASK = 7, ACROSS_LEFT = 8, ACROSS_RIGHT = 16 };

typedef struct {
    const mazesolve_grid *grid;
    uint8_t *arrivals;
    index_queue now;   /* reached with the edits spent so far */
    index_queue later; /* and with one more */
} edit_search;

static bool arrive(edit_search *search, size_t position, int arrival) {
    if (search->arrivals[position] != 0) {
        return true;
    }
    search->arrivals[position] = (uint8_t)arrival;
    return queue_push(is_beside_space(search->grid, position) ? &search->now : &search->later,
                      position);
}

/* A valid position beyond the dot is left alone, since it may yet be reached without the edit. */
static bool arrive_across(edit_search *search, size_t position, int arrival) {
    return is_beside_space(search->grid, position) || arrive(search, position, arrival);
}

static bool try_move(edit_search *search, size_t from, int move) {
    const mazesolve_grid *grid = search->grid;
    const size_t to = offset_by(from, cursor_step(grid, move));
    const int arrival = move + MOVE_BIAS;
    if (to >= grid->cells.length) {
        return true;
    }
    if (is_beside_space(grid, to)) {
        return arrive(search, to, arrival);
    }
    const size_t column = spot_at(grid, to).column;
    return arrive(search, to, arrival) &&
           (column == 0 || arrive_across(search, to - 1, arrival | ACROSS_LEFT)) &&
           (column == grid->width || arrive_across(search, to + 1, arrival | ACROSS_RIGHT));
}

static bool find_goal(edit_search *search, size_t *goal) {
    static const int moves[] = {CURSOR_DOWN, CURSOR_RIGHT, CURSOR_LEFT, CURSOR_UP};
    size_t position = 0;
    search->arrivals[position] = MOVE_BIAS;
    while (position < last_row_index(search->grid)) {
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            if (!try_move(search, position, moves[i])) {
                return false;
            }
        }
        if (queue_is_empty(&search->now)) {
            swap_queues(&search->now, &search->later);
        }
        position = queue_pop(&search->now);
    }
    *goal = position;
    return true;
}

static bool list_edits(const edit_search *search, size_t position, edit_list *edits) {
    const mazesolve_grid *grid = search->grid;
    while (position != 0) {
        const int arrival = search->arrivals[position];
        size_t entered = position;
        size_t dot = spot_at(grid, position).column < grid->width ? position : position - 1;
        if ((arrival & ACROSS_LEFT) != 0) {
            entered = position + 1;
        } else if ((arrival & ACROSS_RIGHT) != 0) {
            entered = dot = position - 1;
        }
        if (!is_beside_space(grid, position) &&
            !mazesolve_edits_add(edits, flip_of(spot_at(grid, dot)))) {
            return false;
        }
        position = offset_by(entered, cursor_step(grid, MOVE_BIAS - (arrival & MOVE_MASK)));
    }
    return true;
}

mazesolve_status mazesolve_cursor_find_edits(const mazesolve_grid *grid, edit_list *edits,
                                             mazesolve_error *error) {
    (void)error;
    edit_search search = {.grid = grid, .arrivals = calloc(grid->cells.length, 1)};
    size_t goal = 0;
    const bool done =
        search.arrivals != NULL && find_goal(&search, &goal) && list_edits(&search, goal, edits);
    free(search.arrivals);
    free(search.now.items);
    free(search.later.items);
    return done ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
}
