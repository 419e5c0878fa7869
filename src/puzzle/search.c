#include "puzzle/search.h"

#include "support/sizes.h"

#include <stdlib.h>

/* A position's half byte is 0 until it is reached, and then the move that led there plus this. */
enum { ARRIVAL_BIAS = 8 };

static int arrival_at(const uint8_t *arrivals, size_t position) {
    return arrivals[position / 2] >> position % 2 * 4 & 0xf;
}

static bool arrive(mazesolve_solution *solution, index_queue *queue, size_t position, int move) {
    solution->arrivals[position / 2] |= (uint8_t)((move + ARRIVAL_BIAS) << position % 2 * 4);
    if (!solution->solvable) {
        solution->solvable = is_goal(solution->grid, position);
        solution->end = solution->solvable ? position : larger(solution->end, position);
    }
    return mazesolve_queue_push(queue, position);
}

bool mazesolve_search_reached(const mazesolve_solution *solution, size_t position) {
    return arrival_at(solution->arrivals, position) != 0;
}

/* Sets `solvable` and `arrivals`, and `end` to the goal that it came to or else the highest
 * position that it reached. */
static mazesolve_status flood(mazesolve_solution *solution, move_rule *rule) {
    const mazesolve_grid *grid = solution->grid;
    const int longest = mazesolve_rules_of(grid->kind)->longest_move;
    index_queue queue = {0};
    solution->arrivals = calloc(grid->cells.length / 2 + 1, 1);
    bool has_memory = solution->arrivals != NULL && arrive(solution, &queue, grid->start, 0);
    while (has_memory && !solution->solvable && !queue_is_empty(&queue)) {
        const size_t from = queue_pop(&queue);
        for (int move = longest; has_memory && move >= -longest; move--) {
            size_t to = 0;
            if (rule(grid, from, move, &to) == NULL && !mazesolve_search_reached(solution, to)) {
                has_memory = arrive(solution, &queue, to, move);
            }
        }
    }
    free(queue.items);
    return has_memory ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
}

mazesolve_status mazesolve_search_decide(const mazesolve_grid *grid, move_rule *rule,
                                         bool *solvable) {
    mazesolve_solution solution = {.grid = grid};
    const mazesolve_status status = flood(&solution, rule);
    *solvable = solution.solvable;
    mazesolve_solution_clear(&solution);
    return status;
}

/* Walks back from the goal and counts the moves. If there is room for them, it also stores them. */
static size_t retrace(mazesolve_solution *solution, move_rule *rule) {
    const mazesolve_grid *grid = solution->grid;
    size_t count = 0;
    for (size_t position = solution->end; position != grid->start;) {
        const int move = arrival_at(solution->arrivals, position) - ARRIVAL_BIAS;
        count++;
        if (solution->moves != NULL) {
            solution->moves[solution->move_count - count] = (int8_t)move;
        }
        /* The start is the one place that may be left but not entered. */
        if (rule(grid, position, -move, &position) != NULL) {
            position = grid->start;
        }
    }
    return count;
}

mazesolve_status mazesolve_search_route(mazesolve_solution *solution) {
    move_rule *rule = mazesolve_rules_of(solution->grid->kind)->move;
    const mazesolve_status status = flood(solution, rule);
    if (status != MAZESOLVE_OK || !solution->solvable) {
        return status;
    }
    solution->move_count = retrace(solution, rule);
    solution->moves = malloc(solution->move_count + 1);
    if (solution->moves == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    retrace(solution, rule);
    return MAZESOLVE_OK;
}
