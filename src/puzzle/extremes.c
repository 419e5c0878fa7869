/* Makes one extreme test, such as a puzzle with a very long route. Some mistakes show only on such
 * puzzles: a fixed number of passes, say, or a visited key that collides.
 *
 * It takes the best of a few random sketches, and then tries random edits, keeping each that leaves
 * the puzzle at least as extreme. For an unsolvable test, it finally cuts the route near the goal.
 */
#include "puzzle/puzzle.h"

#include "support/compiler.h"
#include "support/sizes.h"

enum {
    /* A small puzzle gets this many sketches and edits. */
    MOST_SKETCHES = 24,
    MOST_EDITS = 3000,
    /* A large puzzle gets these numbers divided by its cells, which keeps the time level. */
    SKETCHING_BUDGET = 60000,
    EDITING_BUDGET = 300000,
    /* A puzzle that is still solvable after this many cuts is given up. */
    MOST_CUTS = 32,
    /* In the score for MOST_SETBACKS, a setback is worth this many moves. */
    MOVES_PER_SETBACK = 8
};

typedef struct {
    extreme_test wanted;
    random_source *random;
    size_t uniform_row; /* the row whose cells must all be alike, or SIZE_MAX */
    bool out_of_memory;
} extreme_search;

static size_t count_set_bits(const mazesolve_grid *grid) {
    size_t count = 0;
    for (size_t row = 0; row < grid->height; row++) {
        for (size_t column = 0; column < grid->width; column += WORD_BITS) {
            const uint64_t word = word_at(grid->cells.words, index_of(grid, (spot){row, column}));
            count += count_ones(low_bits(word, grid->width - column));
        }
    }
    return count;
}

static void fill_row(mazesolve_grid *grid, size_t row, bool value) {
    for (size_t column = 0; column < grid->width; column++) {
        set_bit(&grid->cells, index_of(grid, (spot){row, column}), value);
    }
}

/* Returns a number that is higher for a more extreme puzzle. */
static uint64_t measure_of(extreme_search *search, const mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    size_t setbacks = 0;
    switch (search->wanted.measure) {
    case MOST_SETBACKS:
        search->out_of_memory |= mazesolve_setbacks(grid, &setbacks) != MAZESOLVE_OK;
        return (uint64_t)setbacks * MOVES_PER_SETBACK + solution->move_count;
    case MOST_SET_BITS:
        return count_set_bits(grid);
    case MOST_CLEAR_BITS:
        return grid->cells.length - count_set_bits(grid);
    case LAST_START: /* Among equal starts, the one with fewer set bits wins. */
        return (uint64_t)(grid->start.column + 1) * grid->cells.length - count_set_bits(grid);
    case AS_SKETCHED:
        return 0;
    default:
        return solution->move_count;
    }
}

/* Returns NULL for an unsolvable puzzle, or if memory ran out. */
static mazesolve_solution *route_of(extreme_search *search, const mazesolve_grid *grid) {
    mazesolve_solution *solution = NULL;
    search->out_of_memory |= mazesolve_solution_find(grid, &solution) != MAZESOLVE_OK;
    if (solution != NULL && !solution->solvable) {
        mazesolve_solution_free(solution);
        return NULL;
    }
    return solution;
}

/* An unsolvable puzzle scores 0, and any other more. */
static uint64_t score_of(extreme_search *search, const mazesolve_grid *grid) {
    mazesolve_solution *route = route_of(search, grid);
    const uint64_t score = route != NULL ? 1 + measure_of(search, route) : 0;
    mazesolve_solution_free(route);
    return score;
}

/* Picks between one and two times the number of setbacks that always fits in this size. Setbacks
 * also lengthen a route, so half of the sketches for a long route ask for them too. */
static size_t choose_setbacks(const extreme_search *search, puzzle_request request) {
    if (search->wanted.measure != MOST_SETBACKS &&
        (search->wanted.measure != LONGEST_ROUTE || random_chance(search->random, 50))) {
        return ANY_SETBACKS;
    }
    size_t fitting = 1;
    while (fitting < request.size.width * request.size.height &&
           request.kind->size_for(fitting + 1).width <= request.size.width &&
           request.kind->size_for(fitting + 1).height <= request.size.height) {
        fitting += 1 + fitting / 16; /* Growing steps keep this quick for a huge size. */
    }
    return at_most(random_between(search->random, fitting, 2 * fitting),
                   request.kind->most_extreme_setbacks);
}

/* Returns NULL if no sketch is solvable. */
static mazesolve_grid *best_sketch(extreme_search *search, puzzle_request request) {
    const size_t cells = request.size.width * request.size.height;
    mazesolve_grid *best = NULL;
    uint64_t best_score = 0;
    for (size_t i = 0; i <= smaller(SKETCHING_BUDGET / cells, MOST_SKETCHES); i++) {
        const puzzle_sketch sketch = {
            mazesolve_grid_new(&request.kind->format, request.size.width, request.size.height),
            search->random, false, choose_setbacks(search, request),
            search->wanted.measure == LONGEST_ROUTE};
        search->out_of_memory |= sketch.grid == NULL || !request.kind->sketch(&sketch);
        if (!search->out_of_memory && search->wanted.has_uniform_row) {
            fill_row(sketch.grid, search->uniform_row, true);
        }
        const uint64_t score = search->out_of_memory ? 0 : score_of(search, sketch.grid);
        mazesolve_grid_free(score > best_score ? best : sketch.grid);
        best = score > best_score ? sketch.grid : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

/* Keeps each random edit that does not lower the score. The start and the uniform row stay. */
static void make_more_extreme(extreme_search *search, mazesolve_grid *grid) {
    uint64_t best = score_of(search, grid);
    const size_t edits = smaller(EDITING_BUDGET / grid->cells.length, MOST_EDITS);
    for (size_t i = 0; i < edits && !search->out_of_memory; i++) {
        const mazesolve_edit edit = mazesolve_edit_anywhere(grid, search->random);
        if (edit.from.row - 1 != search->uniform_row &&
            !(is_flip(edit) && same_spot(spot_of(edit.from), grid->start))) {
            mazesolve_edits_apply(grid, &edit, 1);
            const uint64_t score = score_of(search, grid);
            if (score < best) {
                mazesolve_edits_apply(grid, &edit, 1);
            }
            best = score > best ? score : best;
        }
    }
}

/* Edits the puzzle near the end of its route, a little further back as tries fail, until no route
 * is left. False if that takes too many tries. */
static bool cut_route(extreme_search *search, mazesolve_grid *grid) {
    for (size_t i = 0; i < MOST_CUTS; i++) {
        const size_t moves_left = random_between(search->random, 0, 1 + i / 4);
        mazesolve_solution *route = route_of(search, grid);
        if (route == NULL) {
            return true;
        }
        route_walk walk = walk_of(route);
        while (walk.count + moves_left < route->move_count) {
            mazesolve_walk_next(&walk);
        }
        const mazesolve_edit edit = kind_of(grid)->random_edit(grid, walk.to, search->random);
        mazesolve_solution_free(route);
        mazesolve_edits_apply(grid, &edit, 1);
    }
    return false;
}

bool mazesolve_make_extreme(puzzle_request request, extreme_test wanted, random_source *random,
                            mazesolve_grid **grid) {
    puzzle_size *size = &request.size;
    size->width = at_most(size->width, wanted.width);
    extreme_search search = {wanted, random, SIZE_MAX, false};
    if (wanted.has_uniform_row) {
        const bool is_first = wanted.solvable && random_chance(random, 40);
        search.uniform_row = is_first ? 0 : random_between(random, 1, size->height - 2);
    }
    *grid = best_sketch(&search, request);
    if (*grid == NULL) {
        return !search.out_of_memory;
    }
    if (wanted.measure != AS_SKETCHED) {
        make_more_extreme(&search, *grid);
    }
    if (wanted.has_uniform_row) {
        fill_row(*grid, search.uniform_row, wanted.solvable);
    }
    if ((!wanted.solvable && !cut_route(&search, *grid)) || search.out_of_memory) {
        mazesolve_grid_free(*grid);
        *grid = NULL;
    }
    return !search.out_of_memory;
}
